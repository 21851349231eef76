import Glibc

extension Formula {
  /// An operator or function, by the name that a formula's text gives it.
  package enum Operation: String, CaseIterable, Sendable {
    case add = "+"
    case subtract = "-"
    case multiply = "*"
    case divide = "/"
    /// The remainder with the dividend's sign, as in Swift.
    case remainder = "%"
    /// Comparisons give 1 or 0.
    case less = "<"
    case lessOrEqual = "<="
    case greater = ">"
    case greaterOrEqual = ">="
    case equal = "=="
    case notEqual = "!="
    case negate
    case sin, cos, tan, asin, acos, atan, tanh, sqrt, exp, log, abs, floor, ceil, round, trunc
    case atan2, pow, min, max
    /// The remainder with the divisor's sign, as in GLSL.
    case mod
    case clamp, mix
    /// `select(condition, a, b)` is a where the condition is not 0, and b elsewhere.
    case select

    package var arity: Int {
      switch self {
      case .negate, .sin, .cos, .tan, .asin, .acos, .atan, .tanh, .sqrt, .exp, .log, .abs, .floor,
        .ceil, .round, .trunc:
        1
      case .clamp, .mix, .select: 3
      default: 2
      }
    }

    /// How tightly an infix operator binds; nil for a function.
    package var precedence: Int? {
      switch self {
      case .less, .lessOrEqual, .greater, .greaterOrEqual, .equal, .notEqual: 1
      case .add, .subtract: 2
      case .multiply, .divide, .remainder: 3
      default: nil
      }
    }

    func apply(_ a: Double, _ b: Double, _ c: Double) -> Double {
      switch self {
      case .add: a + b
      case .subtract: a - b
      case .multiply: a * b
      case .divide: a / b
      case .remainder: a.truncatingRemainder(dividingBy: b)
      case .less: a < b ? 1 : 0
      case .lessOrEqual: a <= b ? 1 : 0
      case .greater: a > b ? 1 : 0
      case .greaterOrEqual: a >= b ? 1 : 0
      case .equal: a == b ? 1 : 0
      case .notEqual: a != b ? 1 : 0
      case .negate: -a
      case .sin: Glibc.sin(a)
      case .cos: Glibc.cos(a)
      case .tan: Glibc.tan(a)
      case .asin: Glibc.asin(a)
      case .acos: Glibc.acos(a)
      case .atan: Glibc.atan(a)
      case .tanh: Glibc.tanh(a)
      case .sqrt: a.squareRoot()
      case .exp: Glibc.exp(a)
      case .log: Glibc.log(a)
      case .abs: a.magnitude
      case .floor: a.rounded(.down)
      case .ceil: a.rounded(.up)
      case .round: a.rounded()
      case .trunc: a.rounded(.towardZero)
      case .atan2: Glibc.atan2(a, b)
      case .pow: Glibc.pow(a, b)
      case .min: Swift.min(a, b)
      case .max: Swift.max(a, b)
      case .mod: a.wrapped(to: b)
      case .clamp: Swift.min(Swift.max(a, b), c)
      case .mix: a + (b - a) * c
      case .select: a != 0 ? b : c
      }
    }
  }
}

extension Formula: CustomStringConvertible {
  /// The formula as a scene file spells it.
  public var description: String {
    let tightest = 4
    let result: (text: String, precedence: Int) = reduce { term, operands in
      func operand(_ index: Int, atLeast precedence: Int) -> String {
        operands[index].precedence < precedence ? "(\(operands[index].text))" : operands[index].text
      }
      switch term {
      case .number(let number): return (number.shortText, tightest)
      case .variable(let variable): return (variable.rawValue, tightest)
      case .operation(.negate): return ("-" + operand(0, atLeast: tightest), tightest)
      case .operation(let operation):
        guard let level = operation.precedence else {
          let arguments = operands.map(\.text).joined(separator: ", ")
          return ("\(operation.rawValue)(\(arguments))", tightest)
        }
        let (left, right) = (operand(0, atLeast: level), operand(1, atLeast: level + 1))
        return ("\(left) \(operation.rawValue) \(right)", level)
      }
    }
    return result.text
  }
}
