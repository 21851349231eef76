import GlazeCore

/// A cursor over source text, with what JSON, formulas, Swift and GLSL all need of one.
package struct TextScanner {
  package let source: SourceText
  package var offset: Int
  @usableFromInline let bytes: [UInt8]
  @usableFromInline let end: Int

  package init(_ source: SourceText, range: Range<Int>? = nil) {
    self.source = source
    bytes = source.bytes
    offset = range?.lowerBound ?? 0
    end = range?.upperBound ?? bytes.count
  }

  @inlinable package var isAtEnd: Bool { offset >= end }

  /// The byte `distance` ahead, or 0 past the end.
  @inlinable package func peek(_ distance: Int = 0) -> UInt8 {
    offset + distance < end ? bytes[offset + distance] : 0
  }

  /// Steps over `scalar` if it comes next.
  @inlinable package mutating func take(_ scalar: Unicode.Scalar) -> Bool {
    guard peek() == UInt8(ascii: scalar) else { return false }
    offset += 1
    return true
  }

  /// Steps over `word` if it comes next.
  package mutating func take(word: String) -> Bool {
    guard bytes[min(offset, end)..<end].starts(with: word.utf8) else { return false }
    offset += word.utf8.count
    return true
  }

  @discardableResult
  @inlinable package mutating func take(while matches: (UInt8) -> Bool) -> Range<Int> {
    let start = offset
    while offset < end, matches(bytes[offset]) { offset += 1 }
    return start..<offset
  }

  /// Steps over one line break: a line feed, a carriage return, or the two together.
  package mutating func takeLineBreak() -> Bool {
    let first = peek()
    guard first.endsLine else { return false }
    offset += peek(1).endsLine && peek(1) != first ? 2 : 1
    return true
  }

  /// Steps over a decimal number with no sign, such as `12`, `.5` or `1e-3`.
  package mutating func takeNumber() -> Double? {
    guard peek().isDigit || peek() == .ascii(".") && peek(1).isDigit else { return nil }
    let start = offset
    take { $0.isDigit }
    if take(".") { take { $0.isDigit } }
    let sign = peek(1) == .ascii("+") || peek(1) == .ascii("-") ? 1 : 0
    if peek() | 0x20 == .ascii("e"), peek(1 + sign).isDigit {
      offset += 1 + sign
      take { $0.isDigit }
    }
    return Double(source[start..<offset])
  }

  /// Steps over white space and comments.
  package mutating func skipTrivia(nestingComments: Bool = false) throws {
    repeat {
      take { $0.isSpace }
    } while try takeComment(nesting: nestingComments)
  }

  /// Steps over a `//` or `/* */` comment if one comes next. Only Swift's block comments nest.
  package mutating func takeComment(nesting: Bool = false) throws -> Bool {
    guard peek() == .ascii("/"), peek(1) == .ascii("/") || peek(1) == .ascii("*") else {
      return false
    }
    if peek(1) == .ascii("/") {
      take { !$0.endsLine }
    } else {
      try skipBlockComment(nesting: nesting)
    }
    return true
  }

  private mutating func skipBlockComment(nesting: Bool) throws {
    let start = offset
    var depth = 0
    repeat {
      guard !isAtEnd else { throw source.error("this comment never ends; add */", at: start) }
      let opens = peek() == .ascii("/") && peek(1) == .ascii("*") && (nesting || depth == 0)
      let closes = peek() == .ascii("*") && peek(1) == .ascii("/")
      depth += opens ? 1 : closes ? -1 : 0
      offset += opens || closes ? 2 : 1
    } while depth > 0
  }

  /// An error here that says what was wanted and what came instead.
  package func expected(_ wanted: String) -> Diagnostic {
    guard !isAtEnd else {
      return source.error("expected \(wanted), but the text ends", at: offset)
    }
    var ahead = self
    let word = ahead.take { $0.continuesName }.prefix(30)
    let found =
      word.isEmpty ? String(source[offset..<min(offset + 4, end)].prefix(1)) : source[word]
    return source.error("expected \(wanted), but found \(found.debugDescription)", at: offset)
  }
}
