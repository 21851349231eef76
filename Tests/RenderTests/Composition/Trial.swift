import Compositor
import Foundation
import Glaze
import GlazeMedia
import TestSupport
import Testing

/// One check of one seed's sketch, in a context of its own.
struct Trial {
  private static let chosenSeeds: [Int]? = {
    guard let text = ProcessInfo.processInfo.environment["GLAZE_SEEDS"] else { return nil }
    let ends = text.split(separator: "-").compactMap { Int($0) }
    return Array((ends.min() ?? 1)...(ends.max() ?? 1))
  }()

  /// Each theme three times, and each blend mode at least once.
  static let usualSeeds = Array(1...3 * Sketch.themeCount)
  static let seeds = chosenSeeds ?? usualSeeds
  /// The number of themes is no multiple of 3, so these still have them all.
  static let everyThirdSeed = seeds.filter { (seeds[seeds.count - 1] - $0) % 3 == 0 }

  private let seed: Int
  private let folder: ScratchFolder
  private let artwork = ArtworkLibrary()

  /// `check` gives what a picture should be, and what it is.
  static func run(
    seed: Int, named name: String,
    check: (Trial, Sketch) throws -> (expected: ExpectedPicture, actual: [UInt8])
  ) throws {
    let trial = Trial(seed: seed, folder: try ScratchFolder())
    try trial.folder.writeAssets()
    try TestRenderer.run { context in
      func mismatch(_ sketch: Sketch) throws -> Mismatch? {
        let (expected, actual) = try check(trial, sketch)
        try context.checkMessages()
        return expected.mismatch(with: actual)
      }
      let whole = try sketch(seed: seed)
      guard let first = try mismatch(whole) else { return }
      Issue.record("\(first). To save this scene, set GLAZE_SEEDS=\(seed).")
      guard chosenSeeds != nil else { return }

      // A simpler sketch that is only a little wrong may be wrong for another reason.
      let small = try whole.reduced { try (mismatch($0)?.excess ?? 0) > first.excess / 2 }
      let (expected, actual) = try check(trial, small)
      try trial.folder.write("whole.json", whole.json)
      try trial.folder.write("scene.json", small.json)
      try trial.folder.writePNG("expected.png", rgba: expected.bytes, size: Sketch.size)
      try trial.folder.writePNG("actual.png", rgba: actual, size: Sketch.size)
      let path = projectRoot + "/.build/composition/\(name)-\(seed)"
      try trial.folder.copy(to: path)
      Issue.record("In \(path)/scene.json, \(expected.mismatch(with: actual) ?? first).")
    }
  }

  static func sketch(seed: Int) throws -> Sketch {
    Sketch(seed: seed, lettering: try lettering.get())
  }

  /// The number of themes is odd, so each takes the two tunings in turn.
  func renderer(cacheBudget: Int = 256 << 20) throws -> Renderer {
    try Renderer(tuning: seed % 2 == 0 ? .software : .gpu, cacheBudget: cacheBudget)
  }

  /// Glaze's picture of a sketch. The renderer first draws the scene at the `earlier` times.
  func draw(
    _ sketch: Sketch, with renderer: Renderer, scale: Int = 1, bandRows: Int? = nil,
    after earlier: [Double] = []
  ) throws -> [UInt8] {
    let scene = try SceneRequest(folder.write("scene.json", sketch.json)).load().scene
    let size = PixelSize(width: Sketch.size.x * scale, height: Sketch.size.y * scale)
    let offscreen = try Offscreen(
      renderer, size: size, scale: Double(scale), depth: .eight, bandRows: bandRows ?? size.height)
    var simulation = try Simulation(scene, canvas: offscreen.canvas, artwork: artwork)
    var bytes: [UInt8] = []
    for time in earlier + [Sketch.time] {
      simulation.advance(to: time)
      bytes = try offscreen.pixels(of: simulation.frame).bytes
    }
    return bytes
  }

  /// Pango's outline of the text, at three pixels a point.
  private static let lettering = Result {
    let shape = Part(
      Text.kind, ["string": .text(Lettering.string), "size": .number(Lettering.fontSize)])
    let text = Artwork.text(Artwork.Lettering(shape))
    let library = ArtworkLibrary()
    let size = try library.size(of: text)
    let pixels = PixelSize(width: Int(3 * size.x), height: Int(3 * size.y))
    let mask = try library.mask(of: text, region: Rect(size: size), pixels: pixels, stroke: nil)
    return Lettering(size: size, pixels: [pixels.width, pixels.height], coverage: mask.bytes)
  }
}
