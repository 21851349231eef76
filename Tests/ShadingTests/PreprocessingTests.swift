import Glaze
import TestSupport
import Testing

@Suite struct PreprocessingTests {
  private func text(of path: String, prefix: String = "p_") throws -> ShaderText {
    var text = ShaderText()
    text.append(line: "#version 330 core")
    text.append(try ShaderModule(path: path, files: Files()), prefix: prefix) {
      "uniform \($0.type) \($1);"
    }
    return text
  }

  @Test func includesResolveFromTheIncludingFileAndAreWatchedEvenIfAbsent() throws {
    let folder = try ScratchFolder()
    try folder.write("my lib/é.glsl", "#include \"../shared.glsl\"\n#include \"later.glsl\"")
    try folder.write("shared.glsl", "float shade;")
    let path = try folder.write(
      "a.glsl", "#include \"shared.glsl\"\n  # include \"my lib/é.glsl\" // why")
    let files = Files()
    let error = try #require(diagnostic { try ShaderModule(path: path, files: files) })
    #expect(error.location?.file == folder["my lib/é.glsl"] && error.location?.line == 2)
    #expect(files.paths.contains(folder["my lib/later.glsl"]))
    try folder.write("my lib/later.glsl", "")
    #expect(try text(of: path).text.ranges(of: "p_shade").count == 1)
  }

  @Test func anIncludeInABranchThatIsOffDoesNotUseUpItsTurn() throws {
    let folder = try ScratchFolder()
    try folder.write("b.glsl", "float shade;")
    let path = try folder.write(
      "a.glsl", "#ifdef FANCY\n#include \"b.glsl\"\n#endif\n#include \"b.glsl\"")
    #expect(try text(of: path).text.contains("#endif\nfloat p_shade;"))
  }

  @Test func cyclesAndDeepIncludesAreRefused() throws {
    let folder = try ScratchFolder()
    for level in 0..<40 { try folder.write("\(level).glsl", "#include \"\(level + 1).glsl\"") }
    #expect(
      diagnostic { try text(of: folder["0.glsl"]) }?.message.contains(
        "limit of 32 levels of #include") == true)
    try folder.write("2.glsl", "\n#include \"./0.glsl\"")
    let error = try #require(diagnostic { try text(of: folder["0.glsl"]) })
    #expect(error.message.contains("include one another") && error.location?.line == 2)
  }

  @Test(arguments: [
    "0:LINE(14): error: `oops' undeclared", "0(LINE) : error C1008: undefined variable \"oops\"",
    "ERROR: 0:LINE: 'oops' : undeclared identifier",
    "0:1(1): warning: `error' used uninitialized\n0:LINE(1): error: `p_oops' undeclared\n0:99(1): error: more",
    "Fragment info\n-------------\n0(LINE) : error C3002: call to undefined function \"oops\"",
    "error: unresolved reference to function `oops'",
  ])
  func eachDriversLogLeadsToTheAuthorsPlace(_ log: String) throws {
    let folder = try ScratchFolder()
    try folder.write("b.glsl", "// one\nfloat b;\n")
    let source =
      "\u{FEFF}#version 100\r\n#include \"b.glsl\"\r\n/* two\r\nlines */\r\n#define A \\\r\n  1\r\n\tfloat   c = 1.0 + oops;"
    let text = try text(of: folder.write("a.glsl", source))
    let line = try #require(
      text.text.split(separator: "\n", omittingEmptySubsequences: false).firstIndex {
        $0.contains("oops")
      })
    let error = text.diagnostic(fromLog: log.replacing("LINE", with: "\(line + 1)"))
    #expect(
      error.location
        == Diagnostic.Location(
          file: folder["a.glsl"], line: 7, column: 20, excerpt: "\tfloat   c = 1.0 + oops;"))
    #expect(
      error.message.contains("oops") && !error.message.contains("error")
        && !error.message.contains("p_"))
  }

  @Test func aHugeShaderIsRefused() throws {
    let folder = try ScratchFolder()
    let many = (0..<300).map { "uniform float u\($0);" }.joined()
    #expect(
      diagnostic { try folder.load(shader: many) }?.message.contains("limit of 256 uniforms")
        == true)
    let deep = String(repeating: "#if 1\n", count: 100)
    #expect(
      diagnostic { try folder.load(shader: deep) }?.message.contains("levels of nesting") == true)
  }

  @Test func mutatedShadersAreReadOrRefused() throws {
    let folder = try ScratchFolder()
    try folder.write("b.glsl", "#ifndef B\n#define B 2\nuniform vec3 tint; // color = red\n#endif")
    let foreign = [
      """
      #version 300 es
      #extension GL_OES_standard_derivatives : enable
      precision highp float;
      #include "b.glsl"
      #if defined(B) && (B > 1 || !HW_PERFORMANCE)
      uniform vec3 u_resolution, wind = vec3(1, vec2(2.));
      #elif 0
      #else
      #endif
      uniform sampler2D texture; uniform vec2 textureResolution;
      in vec2 uv; layout(location = 0) out vec4 color;
      void main() { float filter, a[2]; gl_FragData[0] = texture2D(texture, uv) * dFdy(filter); }
      """,
      """
      #define T(x) \\
        sin(x * iTime)
      struct Ray { vec3 from, to; } ray;
      uniform float gains[2] = float[](1., 2.); /* 0...4 */
      uniform mat2 turn; uniform int mode; // a | b = b
      void mainImage(out vec4 O, vec2 U) { for (float i, j; i < 3.; i++) O += texture(iChannel0, U); }
      """,
    ]
    let words =
      "uniform|in|out|struct|const|float|vec3|mat4|sampler2D|main|mainImage|glaze|iMouse|\n#if |\n#else\n|\n#endif\n|\n#define |\n#undef |\n#include |\n#version|\n#extension|defined|&&|=|...|#|\\\n|\n"
    let examples = try ShaderExample.all.map { try Files().text(at: $0.path).text }
    let fuzzer = Fuzzer(
      samples: examples + repeatElement(foreign, count: 5).joined(),
      words: words.split(separator: "|").map(String.init))
    let accepted = try fuzzer.run("glsl", rounds: 300) { source in
      let path = try folder.write("a.glsl", source)
      _ = try text(of: path).diagnostic(
        fromLog: "0:\(source.utf8.count % 50)(9): error: " + source.suffix(40))
      _ = try Simulation(
        Scene(layers: [Layer(paint: folder.load(shader: source).scene.layers[0].paint)]),
        canvas: .one)
    }
    #expect(accepted > 50)
  }
}
