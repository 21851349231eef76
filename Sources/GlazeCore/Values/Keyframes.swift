/// Values at given times, blended in between.
public struct Keyframes: Hashable, Sendable {
  public struct Key: Hashable, Sendable {
    public var time: Double
    public var value: Value
    /// Shapes the blend from this key to the next.
    public var curve: TimingCurve

    public init(time: Double, value: Value, curve: TimingCurve = .easeInOut) {
      self.time = time
      self.value = value
      self.curve = curve
    }
  }

  /// In order of time.
  public var keys: [Key]
  /// With a period, the last key blends back into the first, and they repeat.
  public var period: Double?

  public init(_ keys: [Key], period: Double? = nil) {
    self.keys = keys
    self.period = period
  }

  /// The two keys that `time` lies between, and how far the blend has gone.
  package func blend(at time: Double) -> (from: Int, to: Int, amount: Double) {
    let start = keys[0].time
    let time = period.map { start + (time - start).wrapped(to: $0) } ?? time
    guard let from = keys.lastIndex(where: { $0.time <= time }) else { return (0, 0, 0) }
    let to = (from + 1) % keys.count
    guard let end = to > 0 ? keys[to].time : period.map({ start + $0 }), end > keys[from].time
    else { return (from, from, 0) }
    return (
      from, to, keys[from].curve.value(at: (time - keys[from].time) / (end - keys[from].time))
    )
  }

  func validateTimes() throws {
    guard let first = keys.first, let last = keys.last else {
      throw Diagnostic("keyframes need at least one key")
    }
    guard keys.allSatisfy(\.time.isFinite),
      zip(keys, keys.dropFirst()).allSatisfy({ $0.time <= $1.time })
    else { throw Diagnostic("the times of keyframes must be in rising order") }
    if let period, !(period.isFinite && period > 0 && period >= last.time - first.time) {
      throw Diagnostic(
        "the period \(period.shortText) must be above 0, and no shorter than the keyframes")
    }
    for key in keys { try key.curve.validate() }
  }
}
