import GlazeCore

extension JSON {
  /// Reads JSON as people type it: comments and trailing commas are fine, a repeated key is not.
  package init(parsing source: SourceText, range: Range<Int>? = nil) throws {
    try source.requireUTF8()
    var reader = JSONReader(scanner: TextScanner(source, range: range))
    self = try reader.value(depth: 1)
    try reader.scanner.skipTrivia()
    guard reader.scanner.isAtEnd else { throw reader.scanner.expected("nothing more") }
  }
}

private struct JSONReader {
  var scanner: TextScanner

  mutating func value(depth: Int) throws -> JSON {
    try scanner.skipTrivia()
    let start = scanner.offset
    let content = try content(depth: depth)
    return JSON(content, range: start..<scanner.offset)
  }

  private mutating func content(depth: Int) throws -> JSON.Content {
    let start = scanner.offset
    if scanner.peek() == .ascii("\"") { return .string(try string()) }
    if scanner.take("[") {
      var items: [JSON] = []
      try sequence(until: "]", depth: depth) { items.append(try $0.value(depth: depth + 1)) }
      return .array(items)
    }
    if scanner.take("{") { return .object(try members(depth: depth)) }
    let sign: Double = scanner.take("-") ? -1 : 1
    if let number = scanner.takeNumber() {
      guard number.isFinite else {
        throw scanner.source.error("this number is too large", at: start)
      }
      return .number(sign * number)
    }
    switch scanner.source[scanner.take(while: \.continuesName)] {
    case "true" where sign > 0: return .flag(true)
    case "false" where sign > 0: return .flag(false)
    case "null" where sign > 0: return .null
    case let word where ["nan", "inf", "infinity"].contains(word.lowercased()):
      throw scanner.source.error("\(word) cannot be drawn; give a finite number", at: start)
    default:
      scanner.offset = start
      throw scanner.expected("a number, \"text in straight double quotes\", a list or an object")
    }
  }

  private mutating func members(depth: Int) throws -> [JSON.Member] {
    var members: [JSON.Member] = []
    var keys: Set<String> = []
    try sequence(until: "}", depth: depth) { reader in
      let start = reader.scanner.offset
      guard reader.scanner.peek() == .ascii("\"") else {
        throw reader.scanner.expected("a key in straight double quotes")
      }
      let key = try reader.string()
      guard keys.insert(key).inserted else {
        throw reader.scanner.source.error("the key '\(key)' is given twice; remove one", at: start)
      }
      try reader.scanner.skipTrivia()
      guard reader.scanner.take(":") else { throw reader.scanner.expected("':' after the key") }
      members.append(JSON.Member(key, try reader.value(depth: depth + 1), keyOffset: start))
    }
    return members
  }

  private mutating func sequence(
    until closer: Unicode.Scalar, depth: Int, item: (inout JSONReader) throws -> Void
  ) throws {
    try Limit.nesting.check(depth, at: scanner.source.location(at: scanner.offset - 1))
    while true {
      try scanner.skipTrivia()
      if scanner.take(closer) { return }
      try item(&self)
      try scanner.skipTrivia()
      guard scanner.take(",") || scanner.peek() == .ascii(closer) else {
        throw scanner.expected("',' or '\(closer)'")
      }
    }
  }

  private mutating func string() throws -> String {
    let start = scanner.offset
    scanner.offset += 1
    var text = ""
    while true {
      text +=
        scanner.source[scanner.take { $0 != .ascii("\"") && $0 != .ascii("\\") && !$0.endsLine }]
      if scanner.take("\"") { return text }
      guard scanner.peek() == .ascii("\\") else {
        throw scanner.source.error("this text never ends; add a closing \"", at: start)
      }
      text += try escape()
    }
  }

  private mutating func escape() throws -> String {
    // A character past U+FFFF is two escapes, so a run of them is decoded as one.
    var units: [UInt16] = []
    while scanner.take(word: "\\u") {
      let digits = String(decoding: (0..<4).map(scanner.peek), as: UTF8.self)
      guard let unit = UInt16(digits, radix: 16) else { throw scanner.expected("four hex digits") }
      units.append(unit)
      scanner.offset += 4
    }
    if !units.isEmpty { return String(decoding: units, as: UTF16.self) }
    scanner.offset += 1
    let escapes: KeyValuePairs<Unicode.Scalar, String> = [
      "\"": "\"", "\\": "\\", "/": "/", "n": "\n", "t": "\t", "r": "\r", "b": "\u{8}", "f": "\u{C}",
    ]
    for (letter, meaning) in escapes where scanner.take(letter) { return meaning }
    throw scanner.expected("an escape such as \\n, or \\\\ for a backslash")
  }
}
