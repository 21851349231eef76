import Glaze

/// An earlier run's `bench --json`, to compare with.
package struct Baseline: Sendable {
  package struct Entry: Sendable {
    package var scene: String
    package var size: String
    package var renderer: String
    /// Milliseconds a frame.
    package var median: Double
  }

  private let name: String
  private var entries: [Entry] = []

  package init(jsonLines source: SourceText) throws {
    name = source.name
    var scanner = TextScanner(source)
    try scanner.skipTrivia()
    while !scanner.isAtEnd {
      let json = try JSON(parsing: source, range: scanner.take { !$0.endsLine })
      guard let scene = json["scene"]?.string, let size = json["size"]?.string,
        let renderer = json["renderer"]?.string, let median = json["frame_ms"]?["median"]?.number,
        median > 0
      else {
        throw source.error(
          "a baseline's line needs 'scene', 'size', 'renderer' and a median 'frame_ms' above 0, "
            + "as 'glaze bench --json' prints them", at: json.offset)
      }
      entries.append(Entry(scene: scene, size: size, renderer: renderer, median: median))
      try scanner.skipTrivia()
    }
  }

  /// The latest entry for a scene at a size. Having none is an error, or a check could pass idly.
  package func entry(for scene: String, at size: PixelSize) throws -> Entry {
    guard let entry = entries.last(where: { $0.scene == scene && $0.size == size.description })
    else {
      throw Diagnostic(
        "it has no time for '\(scene)' at \(size); add one with 'glaze bench --json'", file: name)
    }
    return entry
  }
}

extension Measurement {
  /// How much slower than its baseline the median frame is, in percent.
  package var change: Double? { baseline.map { (self[\.frame].median / $0.median - 1) * 100 } }

  /// An error if it is slower than its baseline by more than `threshold` percent, and a warning
  /// if the two had different renderers.
  package func judge(threshold: Double) -> [Diagnostic] {
    guard let baseline, let change else { return [] }
    let mismatch = Diagnostic(
      "the baseline of '\(scene)' was timed on another renderer: \(baseline.renderer)",
      severity: .warning)
    let regression = Diagnostic(
      "'\(scene)' went from \(baseline.median.shortText) to "
        + "\(self[\.frame].median.fixed(places: 3)) ms a frame, \(change.fixed(places: 1))% "
        + "slower; the threshold is \(threshold.shortText)%")
    return (baseline.renderer == renderer ? [] : [mismatch])
      + (change > threshold ? [regression] : [])
  }
}
