import Glibc

/// A damped spring, solved in closed form so that the frame rate changes nothing.
public struct Spring: Hashable, Sendable {
  /// The period it would have with no damping, in seconds.
  public var duration: Double
  /// 0 arrives without overshooting; up to 1 rings for longer; below 0 creeps.
  public var bounce: Double

  public init(duration: Double = 0.5, bounce: Double = 0) {
    self.duration = duration
    self.bounce = bounce
  }

  public init(response: Double, dampingRatio: Double) {
    self.init(
      duration: response, bounce: dampingRatio > 1 ? 1 / dampingRatio - 1 : 1 - dampingRatio)
  }

  /// Where something is, and how fast it moves, `time` after it left `displacement` from rest.
  package func motion(
    displacement d: Double, velocity v: Double, after time: Double
  ) -> (displacement: Double, velocity: Double) {
    guard duration > 1e-6 else { return (0, 0) }
    let omega = 2 * .pi / duration
    let ratio = bounce < 0 ? 1 / (1 + bounce) : 1 - bounce
    let decay = ratio * omega
    let beat = omega * (1 - ratio * ratio).magnitude.squareRoot()
    // Every solution is even·d + odd·(v + decay·d); only the two functions differ.
    let (even, odd): (Double, Double)
    if beat < 1e-6 {
      (even, odd) = (exp(-decay * time), time * exp(-decay * time))
    } else if ratio < 1 {
      let envelope = exp(-decay * time)
      (even, odd) = (envelope * cos(beat * time), envelope * sin(beat * time) / beat)
    } else {
      let (slow, fast) = (exp((beat - decay) * time), exp((-beat - decay) * time))
      (even, odd) = ((slow + fast) / 2, (slow - fast) / (2 * beat))
    }
    return (even * d + odd * (v + decay * d), even * v - odd * (decay * v + omega * omega * d))
  }
}
