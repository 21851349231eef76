import Glaze

/// The times of one scene's frames, and what they were measured on.
package struct Measurement: Sendable {
  /// One frame's times, in milliseconds.
  package struct Sample: Sendable {
    /// From its input to `glFinish`.
    package var frame: Double
    /// From its input until the last GL call has returned.
    package var cpu: Double
    /// The part of `cpu` before the renderer is called, which is Swift alone.
    package var simulation: Double
    /// Between timer queries around its GL calls.
    package var gpu: Double

    /// By the names that JSON and CSV give them.
    static var columns: [(name: String, value: KeyPath<Sample, Double>)] {
      [
        ("frame_ms", \.frame), ("cpu_ms", \.cpu), ("simulation_ms", \.simulation),
        ("gpu_ms", \.gpu),
      ]
    }
  }

  /// A reason not to take the times at face value.
  package enum Flag: String, CaseIterable, Sendable {
    case debug, software, noisy

    package var meaning: String {
      switch self {
      case .debug: "this is a debug build, which is many times slower; time a release build"
      case .software: "the renderer is software, so these are not a GPU's times"
      case .noisy: "p95 is over 1.5 times the median; the machine is busy, or frames differ in cost"
      }
    }
  }

  package var scene: String
  package var size: PixelSize
  package var scale: Double
  package var renderer: String
  package var isSoftware: Bool
  package var isInWindow: Bool
  package var samples: [Sample]
  /// What to compare it with.
  package var baseline: Baseline.Entry?

  package subscript(column: KeyPath<Sample, Double>) -> Distribution {
    Distribution(samples.lazy.map { $0[keyPath: column] })
  }

  package var flags: [Flag] {
    let frames = self[\.frame]
    return Flag.allCases.filter { flag in
      switch flag {
      case .debug: Self.isDebugBuild
      case .software: isSoftware
      case .noisy: frames.p95 > 1.5 * frames.median
      }
    }
  }

  #if DEBUG
    private static let isDebugBuild = true
  #else
    private static let isDebugBuild = false
  #endif
}
