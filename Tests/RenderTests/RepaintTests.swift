import Glaze
import GlazeGL
import TestSupport
import Testing

/// A window's picture, brought up to date frame by frame, is the one that a fresh renderer draws.
struct RepaintTests {
  private static let size = PixelSize(width: 400, height: 300)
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
    let framebuffer = try picture.update(to: frame, size: Self.size, scale: 1, repaintsAll: false)
    var bytes = [UInt8](repeating: 0, count: Self.size.area * 4)
    bytes.withUnsafeMutableBytes { framebuffer.read(rows: Self.size.height, into: $0) }
    return bytes
  }

  @Test(arguments: 1...8)
  func damageAndCheckpointsChangeNothing(seed: Int) throws {
    try TestRenderer.run(tuning: seed % 2 == 0 ? .software : .gpu) { test in
      var simulation = try test.simulation(
        of: scene(seed: seed), width: Self.size.width, height: Self.size.height)
      let picture = WindowPicture(test.renderer)
      let forgetful = try Renderer(tuning: seed % 2 == 0 ? .software : .gpu, cacheBudget: 0)
      for step in 0..<48 {
        simulation.advance(to: Double(step) / 3)
        let repainted = try bytes(of: simulation.frame, on: picture)
        guard step % 4 == 3 else { continue }
        let isSame = try repainted == bytes(of: simulation.frame, on: WindowPicture(forgetful))
        try #require(isSame, "at step \(step)")
      }
      try test.checkMessages()
    }
  }
}
