import GlazeCore

/// A scene's numbers at several times. Values that are written differently but move alike, such as
/// a formula and the same formula read back, have the same samples.
struct Samples {
  private let scene: Scene
  private let frames: [Frame]

  static let tolerance = 1e-7

  init(_ scene: Scene, at times: [Double]) throws {
    self.scene = scene
    var simulation = try Simulation(scene, canvas: Vector(100, 100))
    frames = times.map { time in
      simulation.advance(to: time)
      return simulation.frame
    }
  }

  /// Some unremarkable moments, and each key of the scene's keyframes with a moment just after it.
  static func times(for scene: Scene) -> [Double] {
    func keyTimes(_ value: Value) -> [Double] {
      guard case .keyframes(let track) = value else { return value.list?.flatMap(keyTimes) ?? [] }
      return track.keys.flatMap { [$0.time + 1e-4, $0.time + 0.1] + keyTimes($0.value) }
    }
    let values = scene.parts.flatMap(\.part.values.values)
    guard !values.allSatisfy(\.isConstant) else { return [0] }
    return [0, 0.377, 1.131, 2.903, 7.717, 31.417]
      + Set(values.flatMap(keyTimes)).sorted().prefix(64)
  }

  /// For each of a list's `count` entries, its numbers at one time after another.
  func entries(at path: ValuePath, count: Int) -> [[Double]] {
    let lists = frames.map { $0.numbers(at: path) ?? [] }
    return (0..<count).map { index in
      lists.flatMap { $0[index * $0.count / count..<(index + 1) * $0.count / count] }
    }
  }

  /// Whether the two scenes draw the same.
  func matches(_ other: Samples) -> Bool {
    let (mine, theirs) = (scene.parts, other.scene.parts)
    let hasOnePalette = scene.palette == other.scene.palette
    return mine.count == theirs.count
      && zip(mine, theirs).allSatisfy { a, b in
        a.part.kind == b.part.kind
          && a.part.kind.parameters.allSatisfy { parameter in
            if parameter == Scene.duration || parameter == Scene.systemColors { return true }
            // One name is two colours in two palettes.
            let meansTheSame = parameter.type.leaf != .color || hasOnePalette
            if meansTheSame, a.part[parameter] == b.part[parameter] { return true }
            let first = entries(at: ValuePath(a.owner, parameter.name), count: 1)[0]
            let second = other.entries(at: ValuePath(b.owner, parameter.name), count: 1)[0]
            return parameter.isAnimatable && Self.areClose(first, second)
          }
      }
  }

  static func areClose(_ a: [Double], _ b: [Double]) -> Bool {
    a.count == b.count && zip(a, b).allSatisfy { abs($0 - $1) < tolerance }
  }
}
