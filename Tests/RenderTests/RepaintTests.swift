import Glaze
import GlazeGL
import GlazeMedia
import TestSupport
import Testing

@testable import GlazeRender

/// A window's picture, brought up to date frame by frame, is the one that a fresh renderer draws.
struct RepaintTests {
  private static let size = PixelSize(width: 400, height: 300)
  private static let seeds = Array(1...8)
  private static let kinds = [
    #""shape": "circle", "paint": "blue/0.6""#,
    #""shape": "roundedRectangle", "paint": {"gradient": "red"}, "effects": ["shadow"]"#,
    #""shape": "ellipse", "paint": "green", "effects": [{"blur": 5}]"#,
    #""paint": "orange""#,
    #""shape": {"text": "Ag"}, "rotation": 20"#,
    #""shape": "capsule", "paint": "mint", "blendMode": "difference""#,
    #""shape": {"tiles": {"columns": 4, "rows": 4, "roundness": "0.1 * min(time, 4)"}}, "paint": {"gradient": "pink"}"#,
    #""layers": [{"paint": "purple"}, {"shape": "circle", "paint": "white"}]"#,
  ]

  /// Layers that each start and stop moving or fading at their own times.
  private func scene(seed: Int) throws -> Scene {
    var random = SeededGenerator(seed: UInt64(seed))
    func number(_ range: ClosedRange<Int>) -> Int { Int.random(in: range, using: &random) }
    var layers = (0..<9).map { _ in
      let clock = "min(max(time - \(number(0...12)), 0), \(number(1...4)))"
      let motion = number(0...3)
      let side = number(0...2) == 0 ? 290 : number(20...120)
      return """
        {\(Self.kinds[number(0...Self.kinds.count - 1)]), "size": [\(side), \(side)],
         "offset": [\(motion == 0 ? "\"17.3 * \(clock)\"" : "\(number(-150...150))"), \(number(-99...99))],
         "opacity": \(motion == 1 ? "\"max(1 - \(clock) / 2, 0)\"" : "1")}
        """
    }
    if seed % 4 == 0 { layers.insert(#"{"size": [99, 99], "paint": {"backdrop": 9}}"#, at: 5) }
    let background = seed % 3 == 0 ? "clear" : "white"
    return try Scene(
      json: #"{"background": "\#(background)", "layers": [\#(layers.joined(separator: ","))]}"#)
  }

  private func bytes(of frame: Frame, on picture: WindowPicture) throws -> [UInt8] {
    let size = PixelSize(width: Int(frame.canvas.x), height: Int(frame.canvas.y))
    let framebuffer = try picture.update(to: frame, size: size, scale: 1, repaintsAll: false)
    var bytes = [UInt8](repeating: 0, count: size.area * 4)
    bytes.withUnsafeMutableBytes { framebuffer.read(rows: size.height, into: $0) }
    return bytes
  }

  /// The scene plays, loses a layer as in an edit, and is then resized.
  private func frames(seed: Int) throws -> [Frame] {
    var scene = try scene(seed: seed)
    let artwork = ArtworkLibrary()
    var simulation = try Simulation(scene, canvas: Self.size.vector, artwork: artwork)
    return try (0..<48).map { step in
      if step == 18 { scene.layers.remove(at: 6) }
      if step == 18 || step == 34 {
        let canvas = Self.size.vector - (step == 34 ? 20 : 0)
        simulation = try Simulation(scene, canvas: canvas, artwork: artwork)
      }
      simulation.advance(to: Double(step) / 3)
      return simulation.frame
    }
  }

  @Test(arguments: seeds)
  func damageAndCheckpointsChangeNothing(seed: Int) throws {
    let tuning: Renderer.Tuning = seed % 2 == 0 ? .software : .gpu
    try TestRenderer.run(tuning: tuning) { test in
      let picture = WindowPicture(test.renderer)
      let forgetful = try Renderer(tuning: tuning, cacheBudget: 0)
      for (step, frame) in try frames(seed: seed).enumerated() {
        let repainted = try bytes(of: frame, on: picture)
        // Pixels that go stale stay so, and a later comparison finds them.
        guard step % 4 == 3 else { continue }
        let isSame = try repainted == bytes(of: frame, on: WindowPicture(forgetful))
        try #require(isSame, "at step \(step)")
      }
      try test.checkMessages()
    }
  }

  @Test func theSeedsRestoreCheckpointsWithinTheirDamage() throws {
    let capabilities = Capabilities(maximumSide: 4096, textureUnits: 16, favorsSoftware: true)
    var output = Output(size: Self.size, scale: 1)
    output.holdsLastFrame = true
    let counts = try Self.seeds.map { seed in
      let lowering = Lowering(library: ShaderLibrary(files: Files(), capabilities: capabilities))
      return try frames(seed: seed).prefix(34).count { frame in
        let graph = try lowering.lower(frame, for: output)
        guard case .copy = graph.passes.first?.work else { return false }
        return graph.damage != nil
      }
    }
    #expect(counts.reduce(0, +) > 20)
  }
}
