import GlazeFormats

/// As much reading of CSS as it takes to find declarations and function calls.
enum CSS {
  /// A call such as `var(--ink, black)`.
  struct Call {
    /// In lower case.
    let name: String
    let arguments: String
  }

  struct Declaration {
    let name: String
    let value: String
  }

  /// Each `name: value` of a style attribute, or of a rule's body.
  static func declarations(in text: String) -> [Declaration] {
    Array(text.utf8).split(separator: .ascii(";")).compactMap {
      let halves = $0.split(separator: .ascii(":"), maxSplits: 1)
      // A comment can come before the name.
      guard halves.count == 2, let name = halves[0].split(whereSeparator: endsName).last else {
        return nil
      }
      return Declaration(
        name: String(decoding: name, as: UTF8.self),
        value: String(decoding: halves[1].trimmed, as: UTF8.self))
    }
  }

  /// `text`, with what `replacement` gives in place of each outermost call. Nil keeps a call.
  static func replacingCalls(in text: String, with replacement: (Call) throws -> String?) rethrows
    -> String
  {
    let source = SourceText(text, name: "")
    var scanner = TextScanner(source)
    var result = ""
    var copied = 0
    while !scanner.isAtEnd {
      scanner.take(while: endsName)
      let name = scanner.take { !endsName($0) }
      guard scanner.take("(") else { continue }
      let arguments = scanner.take(until: ")", after: "(")
      guard scanner.take(")"),
        let new = try replacement(
          Call(name: source[name].lowercased(), arguments: source[arguments]))
      else { continue }
      result += source[copied..<name.lowerBound] + new
      copied = scanner.offset
    }
    return result + source[copied..<source.bytes.count]
  }

  private static func endsName(_ byte: UInt8) -> Bool {
    !byte.continuesName && byte != .ascii("-") && byte < 0x80
  }
}

extension TextScanner {
  /// Steps up to the bracket that closes an `opener` which has just been taken.
  mutating func take(until closer: Unicode.Scalar, after opener: Unicode.Scalar) -> Range<Int> {
    var depth = 1
    return take { byte in
      depth += byte == .ascii(opener) ? 1 : byte == .ascii(closer) ? -1 : 0
      return depth > 0
    }
  }
}
