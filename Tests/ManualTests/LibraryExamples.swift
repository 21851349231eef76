import Foundation
import Glaze
import GlazeExport
import GlazeGL
import GlazeMedia
import GlazeStudio
import GlazeSwiftUI
import Testing

/// The examples of docs/library.md, which `DocumentationTests` compares with this file. This target
/// has no package access, so it sees the library as a user's program does.
@Suite final class LibraryExamples {
  private let folder = NSTemporaryDirectory() + "/glaze-manual-\(UUID())"
  private let size = PixelSize(width: 32, height: 16)

  init() throws {
    try FileManager.default.createDirectory(atPath: folder, withIntermediateDirectories: true)
  }

  deinit { try? FileManager.default.removeItem(atPath: folder) }

  private func pixel(_ x: Int, _ y: Int, of bitmap: Bitmap) -> [UInt8] {
    Array(bitmap.bytes[(4 * (y * bitmap.size.width + x))...].prefix(4))
  }

  @Test func aBuiltSceneDrawsToMemoryAndToAContext() throws {
    let scene = Scene(background: .white) {
      VStack(spacing: 20) {
        Tiles(columns: 4, rows: 2, size: 40)
          .fill(LinearGradient(colors: [.pink, .orange]))
          .grain()
          .roundNearPointer()
        RoundedRectangle(cornerRadius: 12)
          .fill(Color.blue.gradient)
          .frame(width: 160, height: 60)
          .shadow(radius: 6, x: 20 * Formula.roll)
          .draggable()
      }
    }
    let bitmap = try scene.pixels(size: PixelSize(width: 320, height: 240), time: 0.5)
    #expect(pixel(160, 195, of: bitmap) == [0, 122, 255, 255])

    let (x, y, isDown, time, size, scale) = (160.0, 170.0, true, 0.0, bitmap.size, 1.0)
    let context = try HeadlessContext()
    try context.run {
      // This context has no window, so the draw goes nowhere.
      let player = try Player(scene)
      player.send(InputEvent(time: time, pointer: [x, y], isDown: isDown))
      try player.draw(at: time, into: RenderTarget(size: size, scale: scale))
      #expect(player.simulation.frame.isPointerDown)
    }
  }

  @Test func keyframesAndStatesChangeThePicture() throws {
    let pulse = Keyframes(
      [.init(time: 0, value: 0), .init(time: 1, value: 8, curve: .linear)], period: 2)
    let pressed = State(
      "pressed", animation: .spring(Spring(duration: 0.3, bounce: 0.2)),
      values: [ValuePath(.layer("button"), "opacity"): 0.5])
    let scene = Scene(states: [pressed]) {
      Capsule().fill(.blue).id("button")
        .effect(Part(Blur.kind, ["radius": .keyframes(pulse)]))
        .onTapGesture(toggle: "pressed")
    }
    #expect(try pixel(16, 8, of: scene.pixels(size: size)) == [0, 122, 255, 255])
    #expect(try pixel(16, 8, of: scene.pixels(size: size, time: 1))[3] < 200)
  }

  @Test func aShaderFromAStringDimsABitmap() throws {
    let dim = Shader(
      source: """
        uniform float amount;
        vec4 colorEffect(vec2 position, vec4 color) { return vec4(color.rgb * amount, color.a); }
        """,
      name: "dim.glsl", arguments: ["amount": 0.2])
    let dot = Bitmap(size: PixelSize(width: 1, height: 1), bytes: [255, 100, 0, 255])
    let scene = Scene { Image(dot).colorEffect(dim) }
    #expect(try pixel(3, 3, of: scene.pixels(size: size)) == [51, 20, 0, 255])
  }

  @Test func filesOpen() throws {
    var loaded = try SceneRequest("tiles").load().scene
    try loaded.set("tiles.shape.columns", to: "12")
    #expect(loaded.layers[0].shape?.values["columns"] == 12)
    let reread = try Scene(json: SourceText(loaded.jsonText, name: "tiles.json"))
    #expect(reread.layers == loaded.layers)

    let path = folder + "/View.swift"
    let source =
      "MeshGradient(width: 2, height: 2, points: [[0, 0], [1, 0], [0, 1], [1, 1]], "
      + "colors: [.black, .black, .black, .black])"
    try source.write(toFile: path, atomically: false, encoding: .utf8)
    let view = try SceneRequest(path).load(importer: .swiftUI).scene
    #expect(try pixel(3, 3, of: view.pixels(size: size)) == [0, 0, 0, 255])
  }

  @Test func bandsGoToAPNG() throws {
    let scene = Scene { Color(hex: 0x336699) }
    let path = folder + "/deep.png"
    let context = try HeadlessContext()
    try context.run {
      let offscreen = try Offscreen(Renderer(), size: size, depth: .sixteen)
      var simulation = try Simulation(scene, canvas: offscreen.canvas)
      simulation.advance(to: 0.5)
      let png = try PNGWriter(OutputFile(path), size: size, bits: 16, isOpaque: false)
      try offscreen.render(simulation.frame) { try png.write(rows: $0) }
      try png.finish()
    }
    let reread = try Scene { Image(file: path) }.pixels(size: size, artwork: ArtworkLibrary())
    #expect(pixel(3, 3, of: reread) == [0x33, 0x66, 0x99, 255])
  }

  @Test func anExportWritesEachFrame() throws {
    let scene = Scene { Color.white }
    let path = folder + "/frames.raw"
    let context = try HeadlessContext()
    try context.run {
      var export = try Export(to: path, size: size, scale: 1)
      export.timeline = try Timeline(duration: 0.1, fps: 30)
      let warnings = try export.run(Simulation(scene, canvas: [32, 16]))
      #expect(warnings.isEmpty)
    }
    #expect(
      try Data(contentsOf: URL(filePath: path)) == Data(repeating: 255, count: 3 * 32 * 16 * 4))
  }

  @Test func aProviderOfOnesOwnSuppliesAPicture() throws {
    let bitmap = try Scene { Image(file: "any") }.pixels(size: size, artwork: GreenProvider())
    #expect(pixel(3, 3, of: bitmap) == [0, 255, 0, 255])
  }

  /// This is only compiled, since it would wait for someone to close the window.
  private func openTheWindow() throws {
    try Studio.run(StudioOptions(request: SceneRequest("mesh")))
  }
}

private final class GreenProvider: ArtworkProvider {
  func size(of artwork: Artwork) -> Vector { .one }

  func mask(of artwork: Artwork, region: Rect, pixels: PixelSize, stroke: StrokeStyle?) -> Bitmap {
    Bitmap(size: pixels, bytes: Array(repeating: 255, count: pixels.width * pixels.height))
  }

  func info(ofImageAt path: String) -> ImageInfo { ImageInfo(size: .one) }

  func image(at path: String, for use: ImageUse, resolution: ImageResolution) -> Bitmap {
    Bitmap(size: resolution.pixels, bytes: [0, 255, 0, 255])
  }
}
