/// A number that follows the time, the pointer or the tilt, such as `50 * roll`.
///
/// The terms are in postfix order, so that evaluation neither recurses nor allocates.
public struct Formula: Hashable, Sendable {
  package enum Variable: String, CaseIterable, Sendable {
    /// Seconds.
    case time
    /// Points from the canvas's centre, where layers' offsets start too.
    case pointerX, pointerY
    /// Radians.
    case roll, pitch
  }

  package enum Term: Hashable, Sendable {
    case number(Double)
    case variable(Variable)
    case operation(Operation)
  }

  /// What the variables stand for.
  package struct Inputs: Hashable, Sendable {
    package var time: Double
    package var pointer: Vector
    package var tilt: Tilt

    package init(time: Double, pointer: Vector = .zero, tilt: Tilt = .level) {
      self.time = time
      self.pointer = pointer
      self.tilt = tilt
    }

    subscript(variable: Variable) -> Double {
      switch variable {
      case .time: time
      case .pointerX: pointer.x
      case .pointerY: pointer.y
      case .roll: tilt.roll
      case .pitch: tilt.pitch
      }
    }
  }

  package private(set) var terms: [Term]

  public init(_ number: Double) { terms = [.number(number)] }
  package init(_ variable: Variable) { terms = [.variable(variable)] }

  /// Applies an operation to exactly `operation.arity` operands, folding constants.
  package init(_ operation: Operation, _ operands: [Formula]) {
    precondition(operands.count == operation.arity)
    func constant(_ index: Int) -> Double? { index < operands.count ? operands[index].constant : 0 }
    if let a = constant(0), let b = constant(1), let c = constant(2) {
      terms = [.number(operation.apply(a, b, c))]
    } else {
      terms = operands.flatMap(\.terms) + [.operation(operation)]
    }
  }

  package var constant: Double? {
    if terms.count == 1, case .number(let number) = terms[0] { number } else { nil }
  }

  package var variables: Set<Variable> {
    Set(terms.compactMap { if case .variable(let variable) = $0 { variable } else { nil } })
  }

  package func value(for inputs: Inputs) -> Double {
    withUnsafeTemporaryAllocation(of: Double.self, capacity: terms.count + 2) { stack in
      stack.initialize(repeating: 0)
      var depth = 0
      for term in terms {
        switch term {
        case .number(let number): stack[depth] = number
        case .variable(let variable): stack[depth] = inputs[variable]
        case .operation(let operation):
          depth -= operation.arity
          stack[depth] = operation.apply(stack[depth], stack[depth + 1], stack[depth + 2])
        }
        depth += 1
      }
      return stack[0]
    }
  }

  /// Builds a result from the leaves up, such as the formula's text in some language.
  package func reduce<Result>(_ combine: (Term, _ operands: [Result]) -> Result) -> Result {
    var stack: [Result] = []
    for term in terms {
      let arity = if case .operation(let operation) = term { operation.arity } else { 0 }
      let result = combine(term, Array(stack.suffix(arity)))
      stack.removeLast(arity)
      stack.append(result)
    }
    return stack[0]
  }
}

extension Formula: ExpressibleByIntegerLiteral, ExpressibleByFloatLiteral {
  public init(integerLiteral value: Int) { self.init(Double(value)) }
  public init(floatLiteral value: Double) { self.init(value) }

  public static func + (a: Formula, b: Formula) -> Formula { Formula(.add, [a, b]) }
  public static func - (a: Formula, b: Formula) -> Formula { Formula(.subtract, [a, b]) }
  public static func * (a: Formula, b: Formula) -> Formula { Formula(.multiply, [a, b]) }
  public static func / (a: Formula, b: Formula) -> Formula { Formula(.divide, [a, b]) }
  public static prefix func - (a: Formula) -> Formula { Formula(.negate, [a]) }
}
