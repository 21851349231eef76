/// What a parameter is set to: a constant, keyframes, or a formula. They nest, so one coordinate
/// of one mesh point can follow the time while the rest stand still.
public enum Value: Hashable, Sendable {
  case number(Double)
  case flag(Bool)
  /// Text, a choice's name or a file's path.
  case text(String)
  case color(Color)
  /// A list, a vector's numbers, or a colour's three or four straight components.
  case list([Value])
  case formula(Formula)
  indirect case keyframes(Keyframes)
  indirect case animation(Animation)

  public init(_ vector: Vector) { self = .list([.number(vector.x), .number(vector.y)]) }

  /// A plain number where the formula is constant.
  public init(_ formula: Formula) { self = formula.constant.map(Value.number) ?? .formula(formula) }

  public var number: Double? { if case .number(let number) = self { number } else { nil } }
  public var integer: Int? { number.flatMap { Int(exactly: $0) } }
  public var flag: Bool? { if case .flag(let flag) = self { flag } else { nil } }
  public var text: String? { if case .text(let text) = self { text } else { nil } }
  public var color: Color? { if case .color(let color) = self { color } else { nil } }
  public var list: [Value]? { if case .list(let list) = self { list } else { nil } }
  package var animation: Animation? { if case .animation(let value) = self { value } else { nil } }

  public var vector: Vector? {
    guard let list, list.count == 2, let x = list[0].number, let y = list[1].number else {
      return nil
    }
    return Vector(x, y)
  }

  /// The length of a list, or of the lists that keyframes hold.
  package var count: Int? {
    if case .keyframes(let track) = self { track.keys.first?.value.count } else { list?.count }
  }

  package var isConstant: Bool {
    switch self {
    case .formula, .keyframes: false
    case .list(let items): items.allSatisfy(\.isConstant)
    default: true
    }
  }

  /// The item reached by indexing nested lists. In keyframes, an index picks a key's value.
  package func item(at indices: some Collection<Int>) -> Value? {
    guard let index = indices.first else { return self }
    return items.indices.contains(index) ? items[index].item(at: indices.dropFirst()) : nil
  }

  /// A copy with the item at `indices` replaced, or nil if there is no such item.
  package func replacing(at indices: ArraySlice<Int>, with item: Value) -> Value? {
    guard let index = indices.first else { return item }
    var items = items
    guard items.indices.contains(index),
      let replaced = items[index].replacing(at: indices.dropFirst(), with: item)
    else { return nil }
    if case .keyframes(var track) = self {
      track.keys[index].value = replaced
      return .keyframes(track)
    }
    items[index] = replaced
    return .list(items)
  }

  private var items: [Value] {
    if case .keyframes(let track) = self { track.keys.map(\.value) } else { list ?? [] }
  }
}

extension Value: ExpressibleByIntegerLiteral, ExpressibleByFloatLiteral,
  ExpressibleByBooleanLiteral, ExpressibleByStringLiteral, ExpressibleByArrayLiteral
{
  public init(integerLiteral value: Int) { self = .number(Double(value)) }
  public init(floatLiteral value: Double) { self = .number(value) }
  public init(booleanLiteral value: Bool) { self = .flag(value) }
  public init(stringLiteral value: String) { self = .text(value) }
  public init(arrayLiteral items: Value...) { self = .list(items) }
}
