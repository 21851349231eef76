extension Value {
  /// Whether the two give the same numbers, however they are written. With a `delay`, `other` is
  /// read that much later. Formulas are compared at a few unremarkable moments.
  package func movesLike(_ other: Value, delay: Double = 0) -> Bool {
    switch (self, other) {
    case (.number(let a), .number(let b)):
      abs(a - b) < 1e-9
    case (.list(let a), .list(let b)):
      a.elementsEqual(b) { $0.movesLike($1, delay: delay) }
    case (.keyframes(let a), .keyframes(let b)):
      a.period == b.period
        && a.keys.elementsEqual(b.keys) {
          ($0.time, $0.curve) == ($1.time, $1.curve) && $0.value.movesLike($1.value, delay: delay)
        }
    case (.formula(let a), .formula(let b)):
      [0.377, 1.131, 2.903, 7.717, 31.417].allSatisfy { time in
        var inputs = Formula.Inputs(
          time: time, pointer: Vector(7, 3) * time, tilt: Tilt(roll: 1 / time, pitch: 0.3))
        let first = a.value(for: inputs)
        inputs.time += delay
        return !(abs(first - b.value(for: inputs)) > 1e-6)
      }
    default:
      self == other
    }
  }
}
