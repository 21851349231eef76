import GlazeCore

/// What a Swift expression evaluates to. Every number in it is a formula of the scene's time.
enum Datum {
  case none
  case number(Number)
  /// 1 or 0.
  case bool(Formula)
  case string(String)
  /// A `SIMD2`, `CGPoint` or the like.
  case vector([Formula])
  indirect case color(FormulaColor)
  indirect case array(List)
  indirect case tuple(List)
  /// Each item is a tuple of key and value.
  indirect case dictionary(List)
  indirect case range(Number, Number, isClosed: Bool)
  indirect case symbol(Symbol)
  case function((List) throws -> Datum)
  case type(TypeDefinition)
  /// An instance of a struct or class.
  case object(Scope)
  case unknown(Fault)

  static func real(_ formula: Formula) -> Datum { .number(Number(real: formula)) }
  static func integer(_ value: Int) -> Datum { .number(Number(integer: Formula(Double(value)))) }
  static func flag(_ value: Bool) -> Datum { .bool(value ? 1 : 0) }

  var isNone: Bool { if case .none = self { true } else { false } }
  var isUnknown: Bool { if case .unknown = self { true } else { false } }
  var number: Number? { if case .number(let number) = self { number } else { nil } }
  var symbol: Symbol? { if case .symbol(let symbol) = self { symbol } else { nil } }

  /// Its type, as far as that is settled.
  var type: TypeName? {
    switch self {
    case .number(let number): number.isLiteral ? nil : number.real == nil ? .integer : .real
    case .bool: .bool
    case .string: .string
    case .vector: .vector
    case .color: .color
    case .array(let list): (list.element ?? list.items.first?.type).map(TypeName.array)
    case .symbol(let symbol): symbol.type.map { .named($0.name) }
    case .object(let scope): scope.owner.map { .named($0.name) }
    default: nil
    }
  }

  /// Whether it can be passed as `type`, as far as overloads usually differ.
  func suits(_ type: TypeName?) -> Bool {
    switch self {
    case .number(let number):
      type != .string && type != .vector && (type != .integer || number.integer != nil)
    case .string, .vector, .color: type != .integer && type != .real
    default: true
    }
  }

  /// What a message calls it.
  var noun: String {
    switch self {
    case .none: "nil"
    case .number: "a number"
    case .bool: "a Bool"
    case .string: "a string"
    case .vector: "a point"
    case .color: "a colour"
    case .array(let list): "an array of \(list.count)"
    case .tuple: "a tuple"
    case .dictionary: "a dictionary"
    case .range: "a range"
    case .symbol(let symbol): "'.\(symbol.name)'"
    case .function: "a function"
    case .type(let type): "the type \(type.name)"
    case .object(let scope): "a \(scope.owner?.name ?? "value")"
    case .unknown: "an unknown value"
    }
  }

  fileprivate var depth: Int {
    switch self {
    case .array(let list), .tuple(let list), .dictionary(let list): list.depth
    case .symbol(let symbol): symbol.links.reduce(0) { max($0, $1.arguments?.depth ?? 0) }
    default: 0
    }
  }
}

/// An expression of integer literals has two values until its context picks one: `18 / 255` is 0
/// as an `Int`, and 0.07 as a `Double`.
struct Number {
  /// Integers are held in a `Double`, which has every one below this.
  static let exactIntegers = 0x1p53

  var integer: Formula?
  var real: Formula?

  init(integer: Formula? = nil, real: Formula? = nil) {
    self.integer = integer
    self.real = real
  }

  init(_ literal: Double, isInteger: Bool) {
    real = Formula(literal)
    integer = isInteger ? real : nil
  }

  var isLiteral: Bool { integer != nil && real != nil }
  /// Its value where a floating-point number is wanted.
  var asReal: Formula { real ?? integer ?? 0 }
  /// Its value where nothing says what is wanted.
  var asDefault: Formula { integer ?? asReal }

  /// Applies an operation in each type that both operands can have.
  func combined(
    with other: Number, _ combine: (Formula, Formula, _ isInteger: Bool) throws -> Formula
  ) rethrows -> Number {
    guard let a = integer, let b = other.integer else {
      return Number(real: try combine(asReal, other.asReal, false))
    }
    let isLiteral = isLiteral && other.isLiteral
    return Number(
      integer: try combine(a, b, true),
      real: isLiteral ? try combine(asReal, other.asReal, false) : nil)
  }
}

/// The items of an array or tuple, or the arguments of a call.
struct List {
  private(set) var items: [Datum]
  /// Empty for an array.
  var labels: [String?]
  /// The type that the items have been given.
  var element: TypeName?
  /// The array literal's elements, while the items still correspond to them.
  var origins: [Expression]?
  /// How many lists deep it goes, itself included.
  private(set) var depth: Int

  init(_ items: [Datum] = [], labels: [String?] = []) {
    self.items = items
    self.labels = labels
    depth = 1 + items.reduce(0) { max($0, $1.depth) }
  }

  var count: Int { items.count }

  func label(_ index: Int) -> String? { labels.indices.contains(index) ? labels[index] : nil }

  subscript(label: String) -> Datum? { labels.firstIndex(of: label).map { items[$0] } }

  mutating func replace(_ range: Range<Int>, with new: [Datum]) {
    items.replaceSubrange(range, with: new)
    depth = new.reduce(depth) { max($0, 1 + $1.depth) }
    origins = nil
  }
}

/// A chain such as `.red.opacity(0.5)` whose type is not yet known, or a value that is known only
/// by how it is written: an enum's case, an animation or a shape.
struct Symbol {
  struct Link {
    var name: String
    var arguments: List?
    var token: Int
  }

  var links: [Link]
  /// The enum that it is a case of.
  var type: TypeDefinition?

  init(_ name: String, _ arguments: List? = nil, at token: Int, type: TypeDefinition? = nil) {
    links = [Link(name: name, arguments: arguments, token: token)]
    self.type = type
  }

  var name: String { links[0].name }
  /// Whether it reads as `.init(x, y)`.
  var isPoint: Bool { name == "init" && arguments.count == 2 && arguments["white"] == nil }
  var arguments: List { links[0].arguments ?? List() }
}
