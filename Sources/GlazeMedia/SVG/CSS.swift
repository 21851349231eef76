import GlazeFormats

/// As much reading of CSS as it takes to find declarations and function calls.
enum CSS {
  /// A call such as `var(--ink, black)`.
  struct Call {
    /// In lower case.
    let name: String
    let arguments: String
  }

  /// Each `name: value` of a style attribute, or of every rule in a style sheet.
  static func declarations(in text: String) -> [(name: String, value: String)] {
    text.utf8.split { $0 == .ascii(";") || $0 == .ascii("{") || $0 == .ascii("}") }.compactMap {
      let halves = $0.split(separator: .ascii(":"), maxSplits: 1)
      // A comment can come before the name.
      guard halves.count == 2, let name = halves[0].split(whereSeparator: endsName).last else {
        return nil
      }
      return (String(decoding: name, as: UTF8.self), trimmed(halves[1]))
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
      var depth = 1
      let arguments = scanner.take { byte in
        depth += byte == .ascii("(") ? 1 : byte == .ascii(")") ? -1 : 0
        return depth > 0
      }
      guard scanner.take(")"),
        let new = try replacement(
          Call(name: source[name].lowercased(), arguments: source[arguments]))
      else { continue }
      result += source[copied..<name.lowerBound] + new
      copied = scanner.offset
    }
    return result + source[copied..<source.bytes.count]
  }

  static func trimmed(_ bytes: some BidirectionalCollection<UInt8>) -> String {
    let rest = bytes.drop(while: \.isSpace)
    return String(
      decoding: rest.dropLast(rest.reversed().prefix(while: \.isSpace).count), as: UTF8.self)
  }

  private static func endsName(_ byte: UInt8) -> Bool {
    !byte.continuesName && byte != .ascii("-") && byte < 0x80
  }
}
