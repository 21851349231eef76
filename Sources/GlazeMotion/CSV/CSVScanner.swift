import GlazeCore
import GlazeFormats

/// Splits text into rows of cells, as RFC 4180 has them but with any separator and line ending.
struct CSVScanner {
  /// A cell's bytes, without its quotes or the space around it. Indices are offsets in the source.
  typealias Cell = ArraySlice<UInt8>

  /// The cells of one line, of which at least one has something in it.
  struct Row {
    let cells: [Cell]

    /// Without the empty cells at its end.
    var filledWidth: Int { cells.lastIndex { !$0.isEmpty }.map { $0 + 1 } ?? 0 }

    /// A spreadsheet's `#N/A`, `#VALUE!` or `####` starts like a comment, but is a damaged cell.
    var isComment: Bool {
      guard cells[0].first == .ascii("#") else { return false }
      let first = String(decoding: cells[0], as: UTF8.self)
      let isErrorValue =
        first == "#N/A" || first.count > 2 && first.allSatisfy { $0 == "#" }
        || "!?".contains(first.last ?? " ") && first == first.uppercased() && !first.contains(" ")
      return !isErrorValue || filledWidth == 1
    }

    /// Empty, at the end of the row, for a column that the row does not reach.
    subscript(column: Column) -> Cell {
      column.index < cells.count ? cells[column.index] : cells[cells.count - 1].suffix(0)
    }
  }

  /// As many as a spreadsheet has.
  private static let columns = Limit(maximum: 16384, name: "columns")

  private var scanner: TextScanner
  let separator: UInt8

  init(_ source: SourceText, separator: UInt8) {
    scanner = TextScanner(source)
    self.separator = separator
  }

  /// The next row that has something in it.
  mutating func row() throws -> Row? {
    while !scanner.isAtEnd {
      var cells = [try cell()]
      while scanner.peek() == separator {
        scanner.offset += 1
        cells.append(try cell())
        try Self.columns.check(cells.count, at: scanner.source.location(at: scanner.offset))
      }
      scanner.take(while: \.endsLine)
      if cells.contains(where: { !$0.isEmpty }) { return Row(cells: cells) }
    }
    return nil
  }

  private mutating func cell() throws -> Cell {
    let separator = separator
    scanner.take { $0 == .ascii(" ") }
    let start = scanner.offset
    let isQuoted = scanner.peek() == .ascii("\"")
    // A doubled quote inside reads as one quoted run straight after another.
    while scanner.take("\"") {
      scanner.take { $0 != .ascii("\"") }
      guard scanner.take("\"") else {
        throw scanner.source.error("this quote never ends; add a closing \"", at: start)
      }
    }
    let quoted = scanner.source.bytes[start..<scanner.offset]
    let tail = scanner.source.bytes[scanner.take { $0 != separator && !$0.endsLine }]
    // A stray quote, closed by one in a later row, would swallow the rows between.
    guard tail.trimmed.isEmpty || !quoted.contains(where: \.endsLine) else {
      throw scanner.source.error("this quote runs into a later row; add a closing \"", at: start)
    }
    let cell = scanner.source.bytes[start..<scanner.offset].trimmed
    return isQuoted && cell.last == .ascii("\"") ? cell.dropFirst().dropLast().trimmed : cell
  }
}

extension Double {
  /// Reads a finite number with a decimal point or a decimal comma, and either kind of minus.
  init?(cell: ArraySlice<UInt8>) {
    let minus = "\u{2212}".utf8
    let bytes = cell.starts(with: minus) ? [.ascii("-")] + cell.dropFirst(minus.count) : cell
    let text = String(decoding: bytes.map { $0 == .ascii(",") ? .ascii(".") : $0 }, as: UTF8.self)
    guard !cell.contains(0), let number = Double(text), number.isFinite else { return nil }
    self = number
  }
}
