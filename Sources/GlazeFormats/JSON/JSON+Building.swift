import GlazeCore

extension JSON {
  package init(_ number: Double) { self.init(.number(number)) }
  package init(_ string: String) { self.init(.string(string)) }
  package init(_ vector: Vector) { self.init(array: [JSON(vector.x), JSON(vector.y)]) }
  package init(array items: [JSON]) { self.init(.array(items)) }

  /// An object in the given order, without the members that are nil.
  package init(object members: KeyValuePairs<String, JSON?>) {
    self.init(.object(members.compactMap { key, value in value.map { Member(key, $0) } }))
  }

  /// An array's items or an object's values; nil for anything else.
  var children: [JSON]? { array ?? members?.map(\.value) }

  /// Whether the two say the same thing, wherever they were read from.
  func matches(_ other: JSON) -> Bool {
    switch (content, other.content) {
    case (.null, .null): true
    case (.flag(let a), .flag(let b)): a == b
    case (.number(let a), .number(let b)): a == b
    case (.string(let a), .string(let b)): a == b
    case (.array(let a), .array(let b)): a.elementsEqual(b) { $0.matches($1) }
    case (.object(let a), .object(let b)):
      a.elementsEqual(b) { $0.key == $1.key && $0.value.matches($1.value) }
    default: false
    }
  }
}
