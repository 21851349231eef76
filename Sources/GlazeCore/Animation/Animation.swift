/// How a value travels to a new target.
public enum Animation: Hashable, Sendable {
  case spring(Spring)
  case curve(TimingCurve, duration: Double)

  public static let `default` = spring(Spring())
  /// SwiftUI's duration for a timing curve that is given none.
  package static let defaultCurveDuration = 0.35

  package var duration: Double {
    switch self {
    case .spring(let spring): spring.duration
    case .curve(_, let duration): duration
    }
  }

  /// How much of the way a value that left from rest has come.
  func progress(after time: Double) -> Double {
    switch self {
    case .spring(let spring):
      1 - spring.motion(displacement: 1, velocity: 0, after: time).displacement
    case .curve(let curve, let duration): duration > 0 ? curve.value(at: time / duration) : 1
    }
  }

  /// When `progress` is too near 1 to see. A spring that rings for longer is cut short at 10 s.
  var settlingTime: Double {
    guard case .spring(let spring) = self else { return duration }
    return min(2 * duration / max(1 - spring.bounce.magnitude, 0.01), 10)
  }

  func validate() throws {
    guard (0...60).contains(duration) else {
      throw Diagnostic("an animation lasts from 0 to 60 seconds, not \(duration.shortText)")
    }
    switch self {
    case .curve(let curve, _):
      try curve.validate()
    case .spring(let spring):
      guard spring.bounce > -1, spring.bounce <= 1 else {
        throw Diagnostic("a spring's bounce is above -1 and at most 1; its damping is 0 or more")
      }
    }
  }
}
