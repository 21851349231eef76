import GlazeCore
import GlazeFormats
import Glibc

/// The readings in a CSV file, as phone apps and spreadsheets save them.
struct MotionTable {
  private struct Reading {
    /// Nil where there is no such column.
    var time: CSVScanner.Cell?
    var tilt: Tilt
    /// What the row's quaternion, if it has one, makes the pitch.
    var quaternionPitch: Double?
  }

  private let source: SourceText
  private let header: MotionHeader
  /// The one that is named so, or else the first that holds clock times, whatever it is called.
  private var timeColumn: Column?
  private var readings: [Reading] = []
  /// Where a quoted cell begins whose further lines look like readings.
  private var swallowingQuote: Int?
  /// Where each row begins that has something in it, but ends before both angles.
  private var shortRows: [Int] = []

  init(_ source: SourceText) throws {
    self.source = source
    header = try MotionHeader(source)
    var scanner = header.body
    while let row = try scanner.row() { try add(row) }
    guard !readings.isEmpty else {
      throw source.error("there are no readings under these headings", at: header.roll.offset)
    }
  }

  /// What may be a note or may be damaged readings is skipped, but not in silence.
  var warnings: [Diagnostic] {
    let others = shortRows.count > 1 ? ", as are \(shortRows.count - 1) more like it" : ""
    let findings = [
      (shortRows.first, "this row ends before its roll and pitch, so it is skipped\(others)"),
      (
        swallowingQuote,
        "this quoted cell runs over lines that look like readings, which are not read"
      ),
    ]
    return findings.compactMap { offset, message in
      offset.map { Diagnostic(message, at: source.location(at: $0), severity: .warning) }
    }
  }

  /// In order, from time 0. With no column of times, rows are `interval` apart.
  func samples(interval: Double) throws -> [MotionTrack.Sample] {
    let times =
      try timeColumn.map {
        try TimeColumn(column: $0, cells: readings.compactMap(\.time), source: source).seconds()
      }
      ?? readings.indices.map { Double($0) * interval }
    let sign: Double = isPitchNegated ? -1 : 1
    return zip(times, readings).map { time, reading in
      MotionTrack.Sample(
        time: time, tilt: Tilt(roll: reading.tilt.roll, pitch: sign * reading.tilt.pitch))
    }.sorted { $0.time < $1.time }
  }

  private mutating func add(_ row: CSVScanner.Row) throws {
    let isHeadings = row[header.roll].elementsEqual(header.roll.title.utf8)
    guard !row.isComment, !isHeadings else { return }
    guard row.filledWidth <= header.width else {
      let advice = header.body.separator == .ascii(",") ? "; decimal commas need ';' between" : ""
      throw source.error(
        "this row has \(row.filledWidth) cells under \(header.width) headings\(advice)",
        at: row.cells[header.width].startIndex)
    }
    swallowingQuote = swallowingQuote ?? row.cells.first(where: looksLikeRows)?.startIndex
    guard !row[header.roll].isEmpty || !row[header.pitch].isEmpty else {
      // A row that only another sensor filled still has the cells for these.
      let isShort = row.cells.count <= max(header.roll.index, header.pitch.index)
      if isShort { shortRows.append(row.cells[0].startIndex) }
      return
    }
    if readings.isEmpty {
      timeColumn = header.time ?? header.columns.first { ClockTime(cell: row[$0]) != nil }
    }
    let q = header.quaternion.compactMap { Double(cell: row[$0]) }
    readings.append(
      Reading(
        time: timeColumn.map { row[$0] },
        tilt: Tilt(roll: try angle(header.roll, in: row), pitch: try angle(header.pitch, in: row)),
        quaternionPitch: q.count == 4
          ? asin((2 * (q[3] * q[0] + q[1] * q[2])).clamped(to: -1...1)) : nil))
  }

  private func looksLikeRows(_ cell: CSVScanner.Cell) -> Bool {
    guard cell.contains(where: \.endsLine) else { return false }
    return cell.split(whereSeparator: \.endsLine).dropFirst().contains { line in
      line.split(separator: header.body.separator).count { Double(cell: $0) != nil } >= 2
    }
  }

  private func angle(_ column: Column, in row: CSVScanner.Row) throws -> Double {
    let number = try column.number(in: row[column], of: source)
    guard column.radiansPerUnit != nil || number.magnitude <= 2 * .pi + 0.01 else {
      throw source.error(
        "\(number.shortText) is more than a turn in radians; if these are degrees, "
          + "call the column '\(column.title) (deg)'", at: row[column].startIndex)
    }
    return number * (column.radiansPerUnit ?? 1)
  }

  /// Sensor Logger on Android negates the pitch, which shows against the quaternion beside it.
  private var isPitchNegated: Bool {
    let size = readings.reduce(0) { $0 + $1.tilt.pitch.magnitude }
    let mismatch = readings.reduce(0) { $0 + ($1.tilt.pitch + ($1.quaternionPitch ?? 0)).magnitude }
    return mismatch < size / 10
  }
}
