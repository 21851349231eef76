import Glaze
import TestSupport
import Testing

/// Shaders as people save them.
struct ShaderTextTests {
  let folder: ScratchFolder

  init() throws { folder = try ScratchFolder() }

  private static let clean = """
    // Green.
    #define ADD(a) color += a;
    // 0...4 = 2
    uniform float gain;
    vec4 paint(vec2 p) { vec4 color; ADD(gain) /* two */ return color; }

    """

  private func module(_ bytes: some Sequence<UInt8>) throws -> ShaderModule {
    try ShaderModule(path: folder.write("a.glsl", bytes: bytes), files: Files())
  }

  private func code(of module: ShaderModule) -> [String] {
    module.tokens.filter { $0.sort != .comment }.map(\.text)
  }

  @Test(arguments: ["\r", "\r\n", "\n\r"]) func anyLineBreakIsOneLineBreak(lineBreak: String) throws
  {
    let read = try module(Self.clean.replacing("\n", with: lineBreak).utf8)
    #expect(try code(of: read) == code(of: module(Self.clean.utf8)))
    #expect(try read.parameters().first?.defaultValue == 2)
    let last = try #require(read.tokens.last { $0.text == "return" })
    #expect(read.location(of: last).line == 5)
  }

  @Test(arguments: ["\\\n", "\\\r\n", "\\\r"]) func aLineCanBeContinuedAnywhere(splice: String)
    throws
  {
    let expected = try code(of: module(Self.clean.utf8))
    for place in 0..<Self.clean.utf8.count
    where splice != "\\\r" || Array(Self.clean.utf8)[place] != .newline {
      var bytes = Array(Self.clean.utf8)
      bytes.insert(contentsOf: splice.utf8, at: place)
      #expect(try code(of: module(bytes)) == expected, "at \(place)")
    }
  }

  @Test func aBackslashContinuesACommentOnlyAtTheVeryEndOfItsLine() throws {
    #expect(try !code(of: module("// \\\nfloat a;".utf8)).contains("a"))
    #expect(try code(of: module("// \\ \nfloat a;".utf8)).contains("a"))
  }

  @Test func aPlaceAfterAContinuedLineIsWhereItsAuthorSeesIt() {
    let error = diagnostic { try module("flo\\\nat a\\\n= 1;\n  /* open".utf8) }
    #expect(error?.location?.line == 4 && error?.location?.column == 3)
  }

  @Test func aStrayByteHarmsOnlyCode() throws {
    let latin1 =
      Array("// Gr".utf8) + [0xF6, 0xDF] + Array("e\n/*".utf8) + [0xE2] + Array("*/".utf8)
    let ascii = latin1.map { min($0, .ascii("z")) }
    #expect(
      try code(of: module(latin1 + Self.clean.utf8)) == code(of: module(ascii + Self.clean.utf8)))
    let error = diagnostic { try module(Array("\nfloat gr".utf8) + [0xF6]) }
    #expect(error?.message.contains("UTF-8") == true && error?.location?.line == 2)
  }

  @Test func aShiftJISCharacterDoesNotContinueItsComment() throws {
    let comment: [UInt8] = [0x2F, 0x2F, 0x95, 0x5C, 0x0A]
    #expect(try code(of: module(comment + Array("float a;".utf8))).contains("a"))
  }

  @Test func spacesFromAWebPageAreSpaces() throws {
    let pasted = Self.clean.replacing("vec4 ", with: "vec4\u{A0}")
    #expect(try code(of: module(pasted.utf8)) == code(of: module(Self.clean.utf8)))
  }
}
