import GlazeCore
import GlazeFormats

/// A heading such as `Roll`, `motionRoll(rad)` or `Time (ms)`, and where it stands.
struct Column {
  private static let radiansPerUnit = [
    "rad": 1, "radian": 1, "radians": 1, "deg": degree, "degree": degree, "degrees": degree,
  ]
  private static let degree = Double.pi / 180
  private static let secondsPerUnit = [
    "s": 1, "sec": 1, "secs": 1, "seconds": 1, "ms": 1e-3, "millis": 1e-3, "milliseconds": 1e-3,
    "us": 1e-6, "micros": 1e-6, "microseconds": 1e-6, "ns": 1e-9, "nanos": 1e-9,
    "nanoseconds": 1e-9,
  ]

  let index: Int
  let offset: Int
  let title: String
  /// In lower case.
  private let words: [String]

  init(_ cell: CSVScanner.Cell, index: Int) {
    self.index = index
    offset = cell.startIndex
    title = String(decoding: cell.prefix(80), as: UTF8.self)
    var spaced = ""
    for (previous, character) in zip(" " + title, title) {
      if previous.isLowercase, character.isUppercase { spaced += " " }
      spaced += character == "°" ? " deg" : "µμ".contains(character) ? "u" : String(character)
    }
    words = spaced.lowercased().split { !$0.isLetter && !$0.isNumber }.map(String.init)
  }

  var radiansPerUnit: Double? { words.lazy.compactMap { Self.radiansPerUnit[$0] }.first }
  var secondsPerUnit: Double? { words.reversed().compactMap { Self.secondsPerUnit[$0] }.first }

  /// Whether the heading is `name` and at most a unit.
  func isCalled(_ name: String) -> Bool {
    let bare = words.filter { Self.radiansPerUnit[$0] == nil && Self.secondsPerUnit[$0] == nil }
    return words.joined() == name || bare.joined() == name
  }

  /// Whether `name` is among its words, and it is not that quantity's rate of change.
  func mentions(_ name: String) -> Bool {
    words.contains(name) && !words.contains { ["rate", "speed", "velocity"].contains($0) }
  }
}

extension Column {
  func number(in cell: CSVScanner.Cell, of source: SourceText) throws -> Double {
    if let number = Double(cell: cell), number.magnitude < 1e20 { return number }
    throw error(needing: "a plain number", in: cell, of: source)
  }

  func error(needing wanted: String, in cell: CSVScanner.Cell, of source: SourceText) -> Diagnostic
  {
    let text = String(decoding: cell.prefix(40), as: UTF8.self)
    return source.error(
      "'\(title)' needs \(wanted), but this row has "
        + (text.isEmpty ? "none" : text.debugDescription),
      at: cell.startIndex)
  }
}

extension [Column] {
  /// The columns that are called `name`, or failing that those which mention it.
  func matching(_ name: String) -> [Column] {
    let exact = filter { $0.isCalled(name) }
    return exact.isEmpty ? filter { $0.mentions(name) } : exact
  }
}
