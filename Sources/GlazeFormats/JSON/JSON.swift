/// A JSON value that knows where in its file it stands, for messages and for edits in place.
package struct JSON: Sendable {
  package enum Content: Sendable {
    case null
    case flag(Bool)
    case number(Double)
    case string(String)
    case array([JSON])
    /// In the file's order.
    case object([Member])
  }

  package struct Member: Sendable {
    package var key: String
    package var keyOffset: Int
    package var value: JSON

    package init(_ key: String, _ value: JSON, keyOffset: Int = 0) {
      self.key = key
      self.value = value
      self.keyOffset = keyOffset
    }
  }

  package var content: Content
  /// Its bytes in the source; empty for a value that was not read from one.
  package var range: Range<Int>

  package init(_ content: Content, range: Range<Int> = 0..<0) {
    self.content = content
    self.range = range
  }

  package var offset: Int { range.lowerBound }
  package var flag: Bool? { if case .flag(let flag) = content { flag } else { nil } }
  package var number: Double? { if case .number(let number) = content { number } else { nil } }
  package var string: String? { if case .string(let string) = content { string } else { nil } }
  package var array: [JSON]? { if case .array(let items) = content { items } else { nil } }
  package var members: [Member]? { if case .object(let members) = content { members } else { nil } }

  package subscript(key: String) -> JSON? { members?.first { $0.key == key }?.value }
}
