import GlazeCore
import GlazeFormats

/// Splits Swift source into tokens. It accepts anything, since most of a file does not matter.
struct Lexer {
  private var scanner: TextScanner
  private var tokens: [Token] = []
  private var conditions = PlatformConditions()

  /// The last token is always of the kind `end`.
  static func tokens(of source: SourceText) -> [Token] {
    var lexer = Lexer(scanner: TextScanner(source))
    // Pages that stay unused cost nothing, where growing would touch them all twice.
    lexer.tokens.reserveCapacity(source.bytes.count / 2)
    while lexer.tokens.last?.kind != .end { lexer.readToken() }
    lexer.pairBrackets()
    return lexer.tokens
  }

  private mutating func readToken() {
    let gapStart = scanner.offset
    // A comment that never ends takes the rest of the file.
    try? scanner.skipTrivia(nestingComments: true)
    let (start, firstByte) = (scanner.offset, scanner.peek())
    let kind = skipToken()
    if firstByte == .ascii("#"), readDirective(at: start) { return }
    if scanner.offset - start == 12, scanner.source[start..<scanner.offset] == "MeshGradient" {
      conditions.lastMesh = tokens.count
    }
    let startsLine = (gapStart..<start).contains { scanner.source.bytes[$0].endsLine }
    tokens.append(
      Token(
        kind: kind, firstByte: firstByte, followsSpace: start > gapStart || tokens.isEmpty,
        startsLine: startsLine || tokens.isEmpty, start: Int32(start), end: Int32(scanner.offset)))
  }

  private mutating func readDirective(at start: Int) -> Bool {
    guard
      let directive = PlatformConditions.Directive(rawValue: scanner.source[start..<scanner.offset])
    else { return false }
    let condition = scanner.source[scanner.take { !$0.endsLine }]
    conditions.apply(directive, condition: condition, to: &tokens)
    return true
  }

  private mutating func skipToken() -> Token.Kind {
    let byte = scanner.peek()
    if scanner.isAtEnd { return .end }
    if byte.isDigit {
      skipNumber()
      return .number
    }
    if byte == .ascii("\"") || byte == .ascii("#"), skipString() { return .string }
    let hasDots = byte == .ascii(".") && scanner.peek(1) == byte
    scanner.offset += 1
    if byte.isInName || byte == .ascii("$") || byte == .ascii("@") || byte == .ascii("#") {
      scanner.take { $0.isInName }
      return .name
    }
    if byte == .ascii("`"), !scanner.take(while: \.isInName).isEmpty {
      _ = scanner.take("`")
      return .name
    }
    guard byte.isInOperator || hasDots else { return .punctuation }
    // A `?` or `!` that unwraps is a token by itself, whatever comes next.
    if byte == .ascii("?") && scanner.peek() != byte { return .operator }
    while scanner.peek().isInOperator || hasDots && scanner.peek() == byte, !startsComment {
      scanner.offset += 1
    }
    return .operator
  }

  private var startsComment: Bool {
    scanner.peek() == .ascii("/")
      && (scanner.peek(1) == .ascii("/") || scanner.peek(1) == .ascii("*"))
  }

  private mutating func skipNumber() {
    let isHex = scanner.peek(1) == .ascii("x")
    let isTupleIndex = tokens.last?.is(".") == true
    scanner.take { $0.continuesName }
    if !isTupleIndex, scanner.peek(1).isDigit, scanner.take(".") {
      scanner.take { $0.continuesName }
    }
    let endsInExponent = !isHex && scanner.peek(-1) | 0x20 == .ascii("e")
    if endsInExponent, scanner.take("-") || scanner.take("+") { scanner.take { $0.isDigit } }
  }

  /// Steps over a string of any style, or a regular expression in `#/ /#`, if one comes next.
  private mutating func skipString(depth: Int = 0) -> Bool {
    let start = scanner.offset
    let hashes = String(repeating: "#", count: scanner.take(upTo: 8, of: "#"))
    let quotes = hashes.isEmpty ? [#"""""#, #"""#] : [#"""""#, #"""#, "/"]
    guard let quote = quotes.first(where: { scanner.take(word: $0) }) else {
      scanner.offset = start
      return false
    }
    let (closer, escape) = (quote + hashes, "\\" + hashes)
    while true {
      scanner.take { $0 != .ascii("\\") && $0 != quote.utf8.first && $0 != .newline }
      let isCutOff = scanner.isAtEnd || scanner.peek() == .newline && quote == #"""#
      if isCutOff || scanner.take(word: closer) { return true }
      if scanner.take(word: escape), depth < Limit.nesting.maximum, scanner.take("(") {
        skipInterpolation(depth: depth + 1)
      } else if !scanner.isAtEnd {
        scanner.offset += 1
      }
    }
  }

  private mutating func skipInterpolation(depth: Int) {
    var open = 1
    while open > 0, !scanner.isAtEnd, scanner.peek() != .newline {
      let byte = scanner.peek()
      if byte == .ascii("\""), skipString(depth: depth) { continue }
      open += byte == .ascii("(") ? 1 : byte == .ascii(")") ? -1 : 0
      scanner.offset += 1
    }
  }

  /// A stray bracket spoils no more than the braces that it is in.
  private mutating func pairBrackets() {
    var braces: [(index: Int, outer: Int)] = []
    var others: [Int] = []
    for index in tokens.indices where tokens[index].kind == .punctuation {
      let token = tokens[index]
      if token.is("{") {
        braces.append((index, others.count))
      } else if token.opens {
        others.append(index)
      } else if token.is("}"), let brace = braces.popLast() {
        tokens[brace.index].span = Int32(index - brace.index)
        others.removeSubrange(brace.outer...)
      } else if token.is(")") || token.is("]") {
        let candidates = others[(braces.last?.outer ?? 0)...].suffix(3)
        guard let match = candidates.lastIndex(where: { tokens[$0].is(token.is(")") ? "(" : "[") })
        else { continue }
        tokens[others[match]].span = Int32(index - others[match])
        others.removeSubrange(match...)
      }
    }
    // A snippet often stops short of its last braces.
    for brace in braces { tokens[brace.index].span = Int32(tokens.count - 1 - brace.index) }
  }
}

extension TextScanner {
  fileprivate mutating func take(upTo most: Int, of scalar: Unicode.Scalar) -> Int {
    var count = 0
    while count < most, take(scalar) { count += 1 }
    return count
  }
}

extension UInt8 {
  fileprivate var isInName: Bool { continuesName || self >= 0x80 }

  fileprivate var isInOperator: Bool {
    switch Unicode.Scalar(self) {
    case "+", "-", "*", "/", "%", "=", "<", ">", "!", "&", "|", "^", "~", "?": true
    default: false
    }
  }
}
