import Glaze
import TestSupport
import Testing

/// Each shortcut draws what the long way does.
struct ShortcutPixelTests {
  private static let mesh =
    #"{"mesh": {"width": 2, "height": 2, "colors": ["red", "blue/0.6", "black", "green"]}}"#

  /// In 8-bit levels, but drawn with 16 bits, so that no rounding can hide a missed pixel.
  private func picture(_ layers: String, background: String, isCut: Bool = false) throws -> [Double]
  {
    let scene = try Scene(json: #"{"background": "\#(background)", "layers": [\#(layers)]}"#)
    return try TestRenderer.run { test in
      let size = PixelSize(width: 420, height: 330)
      let frame = try test.simulation(of: scene, width: size.width, height: size.height).frame
      #expect(try test.renderer.explanation(of: frame, scale: 1).contains("cutout") == isCut)
      let bitmap = try Offscreen(test.renderer, size: size, depth: .sixteen).pixels(of: frame)
      return bitmap.bytes.withUnsafeBytes {
        $0.bindMemory(to: UInt16.self).map { Double($0) / 257 }
      }
    }
  }

  /// A layer beneath, even a clear one, leaves no flat colour to put back.
  @Test(arguments: 1...10)
  func aCutoutIsItsShape(seed: Int) throws {
    var random = SeededGenerator(seed: UInt64(seed))
    let style = seed % 2 == 0 ? "circular" : "continuous"
    let roundness = [0, 0.5, Double.random(in: 0...0.5, using: &random)][min(seed % 5, 2)]
    let spacing = seed == 3 ? 0 : Double.random(in: 0...9, using: &random)
    let shape =
      seed > 7
      ? #""size": [301.3, 250], "shape": {"roundedRectangle": {"cornerRadius": \#(250 * roundness), "style": "\#(style)"}}"#
      : #""shape": {"tiles": {"columns": 6, "rows": 3, "size": 77.7, "spacing": \#(spacing), "roundness": \#(roundness), "style": "\#(style)"}}"#
    let layer =
      #"{\#(shape), "paint": \#(Self.mesh), "offset": [\#(Double.random(in: -9...9, using: &random)), 0.3]}"#
    let background = seed % 3 == 0 ? "yellow/0.8" : "yellow"
    let cut = try picture(layer, background: background, isCut: true)
    let plain = try picture(
      #"{"shape": "ellipse", "paint": "clear"}, "# + layer, background: background)
    let worst = zip(cut, plain).reduce(0) { max($0, abs($1.0 - $1.1)) }
    #expect(worst < 0.5)
  }

  @Test func stackedFaintShadowsEndInNoEdge() throws {
    let shadows = Array(repeating: #"{"shadow": {"radius": 20, "color": "black/0.03"}}"#, count: 8)
    let levels = try picture(
      #"{"size": [200, 200], "paint": "white", "effects": [\#(shadows.joined(separator: ","))]}"#,
      background: "white")
    // From the left of the picture to 2.5 deviations from the box, where the slope is 0.05 a pixel.
    let row = (0..<60).map { levels[4 * (165 * 420 + $0)] }
    #expect(zip(row, row.dropFirst()).allSatisfy { abs($0 - $1) < 0.15 })
  }

  /// Stripes that are far finer than the pixels must come out as their average.
  @Test(
    arguments: [
      #""scaleX": 0.9, "scaleY": 0.25"#, #""scaleY": 0.25, "rotation": 45"#,
      #""scaleY": 0.1, "rotation": 45"#, #""scale": 0.25"#,
    ])
  func aSqueezedImageDoesNotAlias(transform: String) throws {
    let folder = try ScratchFolder()
    try folder.convert(
      "-size 1x1 xc:black xc:white -append -write mpr:pair +delete -size 200x200 tile:mpr:pair a.png"
    )
    var scene = try Scene(
      json: #"{"layers": [{"size": [200, 200], "paint": {"image": "a.png"}, \#(transform)}]}"#)
    scene.folder = folder.path
    let errors = try render(scene, width: 10, height: 10).errors { _, _ in grey(127.5) }
    #expect(errors.worst < 16, "\(errors)")
  }

  @Test(arguments: ["depth", "card", "tiles"])
  func aOneOffPictureIsTheSameAsAFrameOfAVideo(name: String) throws {
    try TestRenderer.run { test in
      let scene = try SceneRequest(name).load().scene
      let frame = try test.simulation(of: scene, width: 720, height: 720, scale: 2).frame
      let pictures = try [false, true].map { isOneOff in
        let offscreen = try Offscreen(
          test.renderer, size: PixelSize(width: 720, height: 720), scale: 2)
        offscreen.isOneOff = isOneOff
        return Pixels(try offscreen.pixels(of: frame))
      }
      #expect(pictures[0].errors(from: pictures[1]).worst == 0)
    }
  }
}
