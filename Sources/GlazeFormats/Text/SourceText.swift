import GlazeCore

/// The bytes of a text file, and the way from an offset in them to a line and column.
public struct SourceText: Hashable, Sendable {
  /// What messages call the file.
  public let name: String
  /// UTF-8, without a byte order mark.
  package let bytes: [UInt8]
  /// The offset of the first U+FFFD that stands for a byte which was not UTF-8.
  private var firstStrayByte: Int?

  public init(_ text: String, name: String) {
    self.name = name
    bytes = Array(text.utf8.dropFirst(text.unicodeScalars.first == "\u{FEFF}" ? 3 : 0))
  }

  /// Each byte that is not UTF-8 becomes U+FFFD. Whether that does harm is for a reader to say.
  package init(utf8 file: [UInt8], name: String) {
    self.init(String(decoding: file, as: UTF8.self), name: name)
    let original = file.dropFirst(file.starts(with: "\u{FEFF}".utf8) ? 3 : 0)
    guard !bytes.elementsEqual(original) else { return }
    firstStrayByte = zip(bytes, original).prefix { $0 == $1 }.count { _ in true }
  }

  /// Throws at the first byte that was not UTF-8, for text whose every character is kept or shown.
  package func requireUTF8() throws {
    if let firstStrayByte { throw strayByteError(at: firstStrayByte) }
  }

  package func strayByteError(at offset: Int) -> Diagnostic {
    error("the text here is not UTF-8; save the file as UTF-8", at: offset)
  }

  public var text: String { self[0..<bytes.count] }

  package subscript(range: Range<Int>) -> String { String(decoding: bytes[range], as: UTF8.self) }

  package func location(at offset: Int) -> Diagnostic.Location {
    let offset = offset.clamped(to: 0...bytes.count)
    let start = lineStart(at: offset)
    let end = bytes[offset...].firstIndex(where: \.endsLine) ?? bytes.count
    return Diagnostic.Location(
      file: name, line: lineBreakCount(in: 0..<start) + 1,
      column: self[start..<offset].unicodeScalars.count + 1,
      excerpt: self[start..<min(end, start + 400)])
  }

  /// Where the line that `offset` is on begins.
  func lineStart(at offset: Int) -> Int {
    bytes[..<offset].lastIndex(where: \.endsLine).map { $0 + 1 } ?? 0
  }

  package func lineBreakCount(in range: Range<Int>) -> Int {
    var scanner = TextScanner(self, range: range)
    var count = 0
    while true {
      scanner.take { !$0.endsLine }
      guard scanner.takeLineBreak() else { return count }
      count += 1
    }
  }

  package func error(_ message: String, at offset: Int) -> Diagnostic {
    Diagnostic(message, at: location(at: offset))
  }

  /// Runs `body`, and places at `offset` an error of its that has no place.
  package func locating<Result>(at offset: Int, _ body: () throws -> Result) throws -> Result {
    do {
      return try body()
    } catch var error as Diagnostic where error.location == nil {
      error.location = location(at: offset)
      throw error
    }
  }
}

extension UInt8 {
  @inlinable package static var newline: UInt8 { 0x0A }
  @inlinable package static func ascii(_ scalar: Unicode.Scalar) -> UInt8 { UInt8(ascii: scalar) }

  /// A line feed or a carriage return.
  @inlinable package var endsLine: Bool { self == 0x0A || self == 0x0D }
  @inlinable package var isDigit: Bool { self &- 0x30 < 10 }
  @inlinable package var isSpace: Bool { self == 0x20 || self &- 0x09 < 5 }
  /// A letter or an underscore.
  @inlinable package var startsName: Bool { (self | 0x20) &- 0x61 < 26 || self == 0x5F }
  @inlinable package var continuesName: Bool { startsName || isDigit }
}

extension ArraySlice<UInt8> {
  /// Without the white space at either end.
  package var trimmed: ArraySlice<UInt8> {
    var bytes = drop(while: \.isSpace)
    while bytes.last?.isSpace == true { bytes.removeLast() }
    return bytes
  }
}
