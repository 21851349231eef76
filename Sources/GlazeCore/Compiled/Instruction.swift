import Glibc

/// One step in working out a frame's numbers from its inputs. They run in order, in place.
enum Instruction: Sendable {
  /// Restores the constants that later steps change in place.
  case reset(Slot)
  /// A result that is not a number counts as 0.
  case formula(Formula, offset: Int)
  case premultiply(offset: Int)
  /// Each key's numbers start at its entry in `keys`.
  case keyframes(Keyframes, keys: [Int], Slot)
  /// Blends toward a state's numbers by the number at `weight`.
  case state(values: Int, weight: Int, Slot)
  /// `points` holds one point a vertex, or five.
  case drift(points: Slot, width: Int, height: Int, amount: Int, period: Double)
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
    case .keyframes(let track, let keys, let slot):
      let (from, to, amount) = track.blend(at: inputs.time)
      for index in 0..<slot.count {
        let (start, end) = (values[keys[from] + index], values[keys[to] + index])
        values[slot.offset + index] = start + (end - start) * amount
      }
    case .state(let source, let weight, let slot):
      for index in 0..<slot.count {
        values[slot.offset + index] +=
          (values[source + index] - values[slot.offset + index]) * values[weight]
      }
    case .drift(let points, let width, let height, let amount, let period):
      let radius = values[amount] / Vector(Double(width - 1), Double(height - 1))
      let angle = 2 * .pi * inputs.time.wrapped(to: period) / period
      Self.drift(points, of: &values, width: width, height: height, radius: radius, angle: angle)
    case .clamp(let limits, let slot):
      for index in slot.range { values[index] = values[index].clamped(to: limits) }
    }
  }

  private static func drift(
    _ points: Slot, of values: inout [Double], width: Int, height: Int, radius: Vector,
    angle: Double
  ) {
    let numbersPerVertex = points.count / (width * height)
    for row in 1..<height - 1 {
      for vertex in row * width + 1..<(row + 1) * width - 1 {
        let step = radius * Vector(cos(angle + Double(vertex)), sin(angle + Double(vertex)))
        for index in 0..<numbersPerVertex {
          values[points.offset + vertex * numbersPerVertex + index] += step[index & 1]
        }
      }
    }
  }
}
