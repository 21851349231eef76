import GlazeCore

/// What JSON text holds besides its values.
extension SourceText {
  package func comments(in range: Range<Int>) -> [String] {
    pieces(in: range).filter { bytes[$0.lowerBound] == .ascii("/") }.map { self[$0] }
  }

  /// Splits valid JSON into whole comments, whole strings and single bytes.
  func pieces(in range: Range<Int>) -> [Range<Int>] {
    var scanner = TextScanner(self, range: range)
    var pieces: [Range<Int>] = []
    while !scanner.isAtEnd {
      let start = scanner.offset
      if scanner.take(word: "//") {
        scanner.take { !$0.endsLine }
      } else if scanner.take(word: "/*") {
        while !scanner.isAtEnd, !scanner.take(word: "*/") { scanner.offset += 1 }
      } else if scanner.take("\"") {
        while !scanner.isAtEnd, !scanner.take("\"") {
          scanner.offset += scanner.peek() == .ascii("\\") ? 2 : 1
        }
      } else {
        scanner.offset += 1
      }
      pieces.append(start..<scanner.offset)
    }
    return pieces
  }

  /// The white space that starts the line which `offset` is on.
  func indent(at offset: Int) -> String {
    var scanner = TextScanner(self, range: lineStart(at: offset)..<offset)
    return self[scanner.take { $0 == .ascii(" ") || $0 == .ascii("\t") }]
  }
}
