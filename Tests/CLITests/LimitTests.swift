import TestSupport
import Testing

/// Input past a limit is refused by name, in 2 GB of address space and a few seconds of CPU time.
struct LimitTests {
  private static func scene(_ layers: String) -> String { #"{"layers": [\#(layers)]}"# }

  private static let cases: [String: @Sendable () -> String] = [
    "16777216 bytes": { String(repeating: " ", count: 16 << 20) + scene("") },
    "64 levels": { scene(String(repeating: #"{"layers": ["#, count: 100_000)) },
    "1024 layers": { scene(String(repeating: "{},", count: 1025)) },
    "2 to 256": { scene(#"{"paint": {"mesh": {"width": 257, "height": 2, "colors": []}}}"#) },
    "1000000 tiles": { scene(#"{"shape": {"tiles": {"columns": 1e6, "rows": 1e6}}}"#) },
    "tiles in a scene": {
      scene(
        String(repeating: #"{"shape": {"tiles": {"columns": 1000, "rows": 1000}}},"#, count: 1000))
    },
    "pixels in a scene's pictures": {
      scene((0..<3).map { #"{"paint": {"image": "\#($0).jpg"}}"# }.joined(separator: ","))
    },
    "characters in a scene": {
      let text = String(repeating: "a", count: 9000)
      return scene(String(repeating: #"{"shape": {"text": "\#(text)"}},"#, count: 23))
    },
    "each 'use' expanded": { scene(#"{"shape": {"svg": "uses.svg"}}"#) },
    "seconds to draw an SVG": { scene(#"{"paint": {"image": "noise.svg"}}"#) },
    "nested translucent groups": {
      scene(#"{"paint": {"image": "groups.svg"}, "size": [3000, 3000]}"#)
    },
    "32 levels": { scene(#"{"paint": {"shader": "0.glsl"}}"#) },
    "10000 characters": {
      scene(#"{"shape": {"text": "\#(String(repeating: "a", count: 10_001))"}}"#)
    },
    "16384 pixels": { scene(#"{"shape": {"png": "wide.png"}}"#) },
  ]

  private static let svgBodies: [String: String] = [
    "uses.svg": #"<circle id="a0" r="9"/>"#
      + (1...30).map { "<g id='a\($0)'><use href='#a\($0 - 1)'/><use href='#a\($0 - 1)'/></g>" }
      .joined(),
    "noise.svg": #"<filter id="f"><feTurbulence baseFrequency="1" numOctaves="9"/></filter>"#
      + String(repeating: #"<rect width="9" height="9" filter="url(#f)"/>"#, count: 500),
    "groups.svg": "<style>g { opacity: .9 }</style>" + String(repeating: "<g>", count: 45)
      + String(repeating: "</g>", count: 45),
  ]

  /// JPEGs that say they are 16,384 pixels square. Their pixels must never be asked for.
  private func writeHugeHeaders(in folder: ScratchFolder) throws {
    try folder.convert("-size 8x8 xc:red small.jpg")
    let bytes = try folder.bytes(of: "small.jpg").replacing(
      [8, 0, 8, 0, 8], with: [8, 64, 0, 64, 0])
    for index in 0..<3 { try folder.write("\(index).jpg", bytes: bytes) }
  }

  @Test(arguments: cases.keys.sorted()) func aSceneIsRefused(limit: String) throws {
    let workspace = try Workspace()
    let text = try #require(Self.cases[limit])
    try workspace.folder.write("a.json", text())
    if limit == "32 levels" {
      for depth in 0...40 {
        try workspace.folder.write("\(depth).glsl", "#include \"\(depth + 1).glsl\"")
      }
    } else if limit == "16384 pixels" {
      try workspace.succeed("ffmpeg -v error -f lavfi -i color=s=16386x2 -frames 1 wide.png")
    }
    if limit == "pixels in a scene's pictures" { try writeHugeHeaders(in: workspace.folder) }
    for (name, body) in Self.svgBodies {
      try workspace.folder.write(
        name, #"<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9">\#(body)</svg>"#)
    }
    try workspace.expectFailure(
      "ulimit -v 2000000 -t 5; glaze render a.json -o a.png", saying: limit)
  }

  @Test(arguments: ["/dev/zero", "."]) func whatIsNotAFileIsNotRead(path: String) throws {
    try Workspace().expectFailure("glaze render \(path) -o a.png", saying: "not a regular file")
  }
}
