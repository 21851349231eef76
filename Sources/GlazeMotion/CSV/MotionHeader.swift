import GlazeCore
import GlazeFormats

/// The row of a CSV file that names its columns.
struct MotionHeader {
  /// Titles and notes can come first, but not without end.
  private static let rowsToSearch = 50
  private static let columnsToSearch = 1024
  /// Best first: spreadsheets round the long numbers of an epoch time, but not those of a count.
  private static let timeNames = ["secondselapsed", "elapsed", "time", "timestamp", "seconds", "t"]

  let roll: Column
  let pitch: Column
  let time: Column?
  let columns: [Column]
  /// x, y, z and w, or empty.
  let quaternion: [Column]
  let width: Int
  /// Stands at the first row of readings.
  let body: CSVScanner

  init(_ source: SourceText) throws {
    let candidates = Self.candidates(in: source)
    func score(_ columns: [Column]) -> Int {
      let angles = ["roll", "pitch"].flatMap { columns.matching($0).prefix(1) }
      let exact = ["roll", "pitch"].count { name in columns.contains { $0.isCalled(name) } }
      return 3 * Set(angles.map(\.index)).count + exact
    }
    guard let best = candidates.max(by: { score($0.columns) < score($1.columns) }) else {
      throw source.error("there are no rows; give columns 'time', 'roll' and 'pitch'", at: 0)
    }
    let columns = best.columns
    self.columns = columns
    func only(_ matches: [Column], _ name: String) throws -> Column {
      guard let first = matches.first else {
        let titles = columns.prefix(12).map { "'\($0.title)'" }.joined(separator: ", ")
        throw source.error(
          "there is no '\(name)' column; a row at the top must name 'roll' and 'pitch', "
            + "and this one has \(titles)", at: columns[0].offset)
      }
      guard matches.count == 1 else {
        throw source.error(
          "both '\(first.title)' and '\(matches[1].title)' could be the \(name); rename one",
          at: matches[1].offset)
      }
      return first
    }
    roll = try only(columns.matching("roll"), "roll")
    let rollIndex = roll.index
    pitch = try only(columns.matching("pitch").filter { $0.index != rollIndex }, "pitch")
    time = try Self.timeNames.map(columns.matching).first { !$0.isEmpty }.map {
      try only($0, "time")
    }
    // A degree or micro sign from another encoding would be lost, and the unit with it.
    for column in [roll, pitch] + [time].compactMap({ $0 }) where column.title.contains("\u{FFFD}")
    {
      throw source.strayByteError(at: column.offset)
    }
    let parts = ["qx", "qy", "qz", "qw"].compactMap { columns.matching($0).first }
    quaternion = parts.count == 4 ? parts : []
    width = best.width
    body = best.rest
  }

  /// The first rows, as each separator would split them.
  private static func candidates(
    in source: SourceText
  ) -> [(columns: [Column], width: Int, rest: CSVScanner)] {
    ",;\t|".utf8.flatMap { separator in
      var scanner = CSVScanner(source, separator: separator)
      var rows: [([Column], Int, CSVScanner)] = []
      while rows.count < rowsToSearch, let row = try? scanner.row() {
        let cells = row.cells.prefix(row.filledWidth)
        let columns = cells.prefix(columnsToSearch).enumerated().map { Column($1, index: $0) }
        rows.append((columns, cells.count, scanner))
        if columns.contains(where: { $0.isCalled("roll") }) { break }
      }
      return rows
    }
  }
}
