/// One step in working out a frame's numbers from its inputs. They run in order, in place.
enum Instruction: Sendable {
  /// Restores the constants that later steps change in place.
  case reset(Slot)
  /// A result that is not a number counts as 0.
  case formula(Formula, offset: Int)
  case premultiply(offset: Int)
  /// Each key's numbers start at its entry in `keys`.
  case keyframes(Keyframes, keys: [Int], Slot, Interpolation)
  /// Blends toward a state's numbers by the number at `weight`.
  case state(values: Int, weight: Int, Slot, Interpolation)
  /// What a behaviour does to the frame's numbers.
  case behavior(@Sendable (inout [Double], Formula.Inputs) -> Void)
  case clamp(ClosedRange<Double>, Slot)

  func run(on values: inout [Double], constants: [Double], inputs: Formula.Inputs) {
    switch self {
    case .reset(let slot):
      for index in slot.range { values[index] = constants[index] }
    case .formula(let formula, let offset):
      let value = formula.value(for: inputs)
      values[offset] = value.isNaN ? 0 : value.clamped(to: Parameter.anyNumber)
    case .premultiply(let offset):
      let alpha = values[offset + 3].clamped(to: 0...1)
      for index in offset..<offset + 3 { values[index] = values[index].clamped(to: 0...1) * alpha }
    case .keyframes(let track, let keys, let slot, let interpolation):
      let (from, to, amount) = track.blend(at: inputs.time)
      interpolation.blend(&values, from: keys[from], to: keys[to], by: amount, into: slot)
    case .state(let source, let weight, let slot, let interpolation):
      interpolation.blend(&values, from: slot.offset, to: source, by: values[weight], into: slot)
    case .behavior(let change):
      change(&values, inputs)
    case .clamp(let limits, let slot):
      for index in slot.range { values[index] = values[index].clamped(to: limits) }
    }
  }
}
