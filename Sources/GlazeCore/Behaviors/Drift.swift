import Glibc

public enum Drift: Behavior {
  package static let amount = Parameter(
    "amount", .number, .value(0.15), limits: 0...10, slider: 0...0.5,
    summary: "The circles' radius, as a share of the even distance between vertices")
  package static let period = Parameter(
    "period", .number, .value(.number(2 * .pi)), limits: 0.001...1e6, slider: 1...30,
    isAnimatable: false, summary: "Seconds a turn")

  public static let kind = Kind(
    "drift", summary: "A mesh's inner vertices move in circles", parameters: [amount, period],
    inputs: { _ in [.time] })

  static func validate(on layer: Layer) throws {
    guard layer.paint?.kind != MeshGradient.kind else { return }
    throw Diagnostic("drift moves a mesh; give this layer a mesh paint")
  }

  static func period(of behavior: Part) -> Double? { behavior.number(period) }

  /// `points` holds one point a vertex, or five.
  static func instructions(
    of behavior: CompiledPart, for parameter: Parameter, of mesh: Part, at points: Slot
  ) -> [Instruction] {
    guard [MeshGradient.points, MeshGradient.bezierPoints].contains(parameter) else { return [] }
    let width = mesh.integer(MeshGradient.width)
    let height = mesh.integer(MeshGradient.height)
    let numbersPerVertex = points.count / (width * height)
    let amount = behavior[amount]
    let period = behavior.part.number(period)
    let instruction = Instruction.behavior { values, inputs in
      let radius = values[amount.offset] / Vector(Double(width - 1), Double(height - 1))
      let angle = 2 * .pi * inputs.time.wrapped(to: period) / period
      for row in 1..<height - 1 {
        for vertex in row * width + 1..<(row + 1) * width - 1 {
          let step = radius * Vector(cos(angle + Double(vertex)), sin(angle + Double(vertex)))
          for index in 0..<numbersPerVertex {
            values[points.offset + vertex * numbersPerVertex + index] += step[index & 1]
          }
        }
      }
    }
    return [instruction]
  }
}
