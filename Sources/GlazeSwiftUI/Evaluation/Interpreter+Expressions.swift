import GlazeCore

extension Interpreter {
  func evaluate(_ expression: Expression, in scope: Scope) throws -> Datum {
    position = expression.tokens.lowerBound
    if case .number(let value, let isInteger) = expression.form {
      return .number(Number(value, isInteger: isInteger))
    }
    return try nested { try evaluateCompound(expression, in: scope) }
  }

  func evaluate(_ arguments: [Expression.Argument], in scope: Scope) throws -> List {
    let items = try arguments.map { argument in
      try tolerating { try evaluate(argument.value, in: scope) }
    }
    return try list(items, labels: arguments.map(\.label))
  }

  private func evaluateCompound(_ expression: Expression, in scope: Scope) throws -> Datum {
    func value(_ inner: Expression) throws -> Datum { try evaluate(inner, in: scope) }
    switch expression.form {
    case .number, .binding: throw fault("a pattern has no value")
    case .invalid(let fault): throw fault
    case .string(let text): return .string(text)
    case .name(let name): return try self.value(named: name, in: scope)
    case .member(nil, let name): return .symbol(Symbol(name, at: position))
    case .member(let base?, let name):
      let base = try value(base)
      position = expression.tokens.upperBound - 1
      return try member(name, of: base)
    case .call(let callee, let arguments):
      return try call(callee, evaluate(arguments, in: scope), at: expression, in: scope)
    case .reference(let callee, let labels):
      return .function { [unowned self] in
        guard $0.count == labels.count else { throw mismatch(.tuple($0), "\(labels.count) values") }
        return try call(callee, List($0.items, labels: labels), at: expression, in: scope)
      }
    case .index(let base, let index): return try item(of: value(base), at: value(index))
    case .array(let elements): return try array(elements, in: scope)
    case .dictionary(let pairs): return .dictionary(try list(pairs.map(value)))
    case .tuple(let elements):
      if elements.count == 1, elements[0].label == nil { return try value(elements[0].value) }
      return .tuple(try evaluate(elements, in: scope))
    case .prefix(let symbol, let operand): return try operate(symbol, on: value(operand), in: scope)
    case .postfix("...", let start):
      return .range(try number(value(start)), Number(real: Formula(.infinity)), isClosed: false)
    case .postfix(let symbol, let operand):
      let wrapped = try value(operand)
      guard symbol == "?" || !wrapped.isNone else { throw fault("this is nil, and '!' would trap") }
      return wrapped
    case .infix(let symbol, let left, let right): return try infix(symbol, left, right, in: scope)
    case .ternary(let condition, let first, let second):
      return try choose(
        truth(value(condition)), { try arm(first, beside: second, in: scope) },
        { try arm(second, beside: first, in: scope) })
    case .cast(let operand, let type): return try coerce(value(operand), to: type, in: scope)
    case .closure(let function):
      return .function { [unowned self] in try apply(function, to: $0.items, in: scope) }
    case .keyPath(let names):
      return .function { [unowned self] in
        try names.reduce($0.items.first ?? .none) { try member($1, of: $0) }
      }
    case .operator(let symbol):
      return .function { [unowned self] in
        guard $0.count == 2 else { throw mismatch(.tuple($0), "two operands") }
        return try operate(symbol, $0.items[0], $0.items[1], in: scope)
      }
    case .statement(let statement):
      return try result { try execute(statement, in: scope, isResult: true) }
    }
  }

  private func infix(
    _ symbol: String, _ left: Expression, _ right: Expression, in scope: Scope
  ) throws -> Datum {
    func second() throws -> Datum { try evaluate(right, in: scope) }
    if Self.assigns(symbol) {
      try assign(symbol, to: left, second(), in: scope)
      return .none
    }
    let first = try evaluate(left, in: scope)
    switch symbol {
    case "&&": return try choose(truth(first), second, { .flag(false) })
    case "||": return try choose(truth(first), { .flag(true) }, second)
    case "??": return try first.isNone ? second() : first
    default:
      let second = try second()
      position = left.tokens.upperBound
      return try operate(symbol, first, second, in: scope)
    }
  }

  /// One side of a ternary. An integer literal takes its type from the other side.
  private func arm(_ arm: Expression, beside other: Expression, in scope: Scope) throws -> Datum {
    let value = try evaluate(arm, in: scope)
    guard value.number?.isLiteral == true else { return value }
    let sibling = try attempt { try typedLeaf(of: other, in: scope) }
    return try coerce(value, to: sibling?.type, in: scope)
  }

  /// An operand that shows the type of some arithmetic. It calls nothing, which might recurse.
  private func typedLeaf(of expression: Expression, in scope: Scope) throws -> Datum? {
    switch expression.form {
    case .number, .name:
      let value = try evaluate(expression, in: scope)
      return value.type == nil ? nil : value
    case .infix, .prefix, .tuple:
      for child in expression.children {
        if let leaf = try nested({ try typedLeaf(of: child, in: scope) }) { return leaf }
      }
      return nil
    default:
      return nil
    }
  }

  private func array(_ elements: [Expression], in scope: Scope) throws -> Datum {
    var array = try list(
      elements.map { element in try tolerating { try evaluate(element, in: scope) } })
    array.origins = elements
    // In `[Color.red, .blue]` and `[0.5, 1]`, one element says what the others are.
    guard let typed = array.items.first(where: { $0.type != nil })?.type,
      array.items.contains(where: { $0.type == nil })
    else { return .array(array) }
    // Beside `.init(0, 1)`, an inner array literal is a point.
    if case .array = typed, array.items.contains(where: { $0.symbol != nil }) {
      return .array(array)
    }
    return try coerce(.array(array), to: .array(typed), in: scope)
  }

  /// One of two values, or where the condition follows the time, a formula of both.
  func choose(
    _ condition: Formula, _ first: () throws -> Datum, _ second: () throws -> Datum
  ) throws -> Datum {
    if let constant = condition.constant { return try constant != 0 ? first() : second() }
    return try select(condition, first(), second())
  }

  func select(_ condition: Formula, _ first: Datum, _ second: Datum) throws -> Datum {
    func pick(_ a: Formula, _ b: Formula) throws -> Formula {
      a == b ? a : try checked(Formula(.select, [condition, a, b]))
    }
    func pick(_ a: List, _ b: List) throws -> List {
      try list(zip(a.items, b.items).map { try select(condition, $0, $1) }, labels: a.labels)
    }
    try spend()
    switch (first, second) {
    case (.unknown, _), (_, .unknown):
      return try tolerating { throw mismatch(first.isUnknown ? first : second, "a value") }
    case (.number(let a), .number(let b)):
      return .number(try a.combined(with: b) { a, b, _ in try pick(a, b) })
    case (.bool(let a), .bool(let b)): return .bool(try pick(a, b))
    case (.array(let a), .array(let b)) where a.count == b.count: return .array(try pick(a, b))
    case (.tuple(let a), .tuple(let b)) where a.count == b.count: return .tuple(try pick(a, b))
    case (.none, .none): return .none
    case (.vector, _), (_, .vector),
      (.symbol, _) where first.symbol?.isPoint == true:
      return .vector(try zip(vector(first), vector(second)).map(pick))
    case (.color, _), (.symbol, _):
      let (a, b) = (try color(first), try color(second))
      return .color(FormulaColor(try zip(a.channels, b.channels).map(pick), gap: a.gap ?? b.gap))
    default:
      throw fault("only numbers, points and colours can change with the time, not \(first.noun)")
    }
  }
}
