import Foundation
import Glaze
import GlazeMedia
import TestSupport
import Testing

struct SVGStyleTests {
  let library = ArtworkLibrary()
  let folder: ScratchFolder

  init() throws { folder = try ScratchFolder() }

  /// Each is a square of (51, 102, 153), in a group that would leave it unfilled.
  private static let squares = [
    ##"<rect fill="var(--fill-0, #336699)" SIZE/>"##,
    #"<rect style="fill: var(--a, var(--b, rgb(51, 102, 153)))" SIZE/>"#,
    #"<g style="--ink: red"><rect style="--ink: #369; fill: VAR(--ink, red)" SIZE/></g>"#,
    #"<style>:root { /* brand */ --ink: #369 } g > .a { fill: var(--ink) }</style><rect class="a" SIZE/>"#,
    #"<style>@media (prefers-color-scheme: dark) { :root { --c: white } }</style><rect fill="var(--c, #369)" SIZE/>"#,
    #"<rect style="--c: var(--c, #369); fill: var(--c)" SIZE/>"#,
    #"<rect fill="oklch(49.93% 0.0987 250.4deg)" SIZE/>"#,
    #"<rect fill="oklab(0.4993 -0.0330 -0.0930 / 100%)" SIZE/>"#,
    #"<rect fill="color(display-p3 0.2499 0.3952 0.5840)" SIZE/>"#,
    #"<rect style="--c: color(srgb 0.2 0.4 0.6); fill: var(--c)" SIZE/>"#,
  ].map { #"<g fill="none">\#($0.replacing("SIZE", with: #"width="100" height="100""#))</g>"# }

  private func image(_ body: String) throws -> Bitmap {
    _ = try folder.svg(body)
    return try library.wholeImage(at: folder["art.svg"])
  }

  @Test(arguments: squares) func newerCSSHasItsColour(body: String) throws {
    #expect(try image(body).isNear([51, 102, 153, 255], x: 50, y: 50, within: 1))
    #expect(library.takeWarnings() == [])
  }

  @Test(arguments: [
    (#"<rect fill="lab(50 20 20)" width="9" height="9"/>"#, "lab(50 20 20)"),
    (#"<rect fill="var(--brand)" width="9" height="9"/>"#, "var(--brand)"),
    ("<foreignObject/>", "foreignObject"),
    (#"<rect width="9" height="9"/><image href="photo.png" width="9" height="9"/>"#, "'photo.png'"),
  ])
  func whatCannotBeDrawnIsNamedWithItsLine(body: String, cause: String) throws {
    _ = try image("\n" + body)
    let warning = try #require(library.takeWarnings().first)
    #expect(warning.message.contains(cause) && warning.location?.line == 3)
  }

  @Test func aVariableWithSeveralValuesIsNamed() throws {
    _ = try image("<style>.a { --c: red } .b { --c: blue }</style><rect width='9' height='9'/>")
    #expect(library.takeWarnings().first?.message.contains("--c several values") == true)
  }

  @Test func onlyAFilterThatIsUsedLowersTheResolution() throws {
    for (name, style, isLowered) in [
      ("a.svg", "", false), ("b.svg", ".soft { filter: url(#f) }", true),
    ] {
      let art = try folder.svg(
        "<style>\(style)</style><filter id='f'><feOffset/></filter><rect class='soft' width='9' height='9'/>",
        named: name)
      _ = try library.mask(
        of: art, region: Rect(size: [1, 1]), pixels: PixelSize(width: 40, height: 40), stroke: nil)
      #expect(library.takeWarnings().isEmpty != isLowered)
    }
  }

  @Test func aPictureInsideAnEmbeddedSVGCountsTowardTheLimit() throws {
    try folder.convert("-size 8x8 xc:red a.jpg")
    let huge = try folder.bytes(of: "a.jpg").replacing([8, 0, 8, 0, 8], with: [8, 64, 0, 64, 0])
    func element(_ type: String, _ bytes: [UInt8]) -> String {
      "<image href='data:image/\(type);base64,\(Data(bytes).base64EncodedString())'/>"
    }
    let inner = "<svg xmlns='http://www.w3.org/2000/svg'>\(element("jpeg", huge))</svg>"
    let error = diagnostic { try image(element("svg+xml", Array(inner.utf8))) }
    #expect(error?.message.contains("pictures inside an SVG") == true)
  }

  @Test func variablesThatMultiplyAreRefused() throws {
    let chain = (1...40).map { "--v\($0): var(--v\($0 - 1)) var(--v\($0 - 1));" }.joined()
    let filler = String(repeating: "a", count: 50_000)
    let error = diagnostic { try image(#"<g style="--v0: \#(filler); \#(chain)"/>"#) }
    #expect(error?.message.contains("past the limit") == true)
  }

  @Test func damagedStylesGiveAPictureOrAMessage() throws {
    let words = [
      "var(", "--ink", "oklch(", "color(", "none", "%", "turn", "url(#a)",
      "<use href='#a' id='a'/>",
    ]
    let accepted = try Fuzzer(samples: Self.squares, words: words).run("svg", rounds: 200) { body in
      _ = try folder.svg(body)
      #expect(try ArtworkLibrary().info(ofImageAt: folder["art.svg"]).isScalable)
    }
    #expect(accepted > 20)
  }
}
