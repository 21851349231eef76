import GlazeCore
import GlazeFormats

/// Turns the cells of a column of times into seconds from the earliest. They are all plain numbers
/// or all clock times, as most of them are.
struct TimeColumn {
  let column: Column
  let cells: [CSVScanner.Cell]
  let source: SourceText

  /// In the order of the cells.
  func seconds() throws -> [Double] {
    let isClock = 2 * cells.count { $0.contains(.ascii(":")) } > cells.count
    let times =
      isClock ? try clockSeconds() : try cells.map { try column.number(in: $0, of: source) }
    let (first, last) = (times.min() ?? 0, times.max() ?? 0)
    guard times.count == 1 || last > first else {
      throw source.error(
        "every row has the same '\(column.title)'; a spreadsheet may have rounded it",
        at: cells[1].startIndex)
    }
    guard !isClock else { return Self.spreadingRepeats(times.map { $0 - first }) }
    let unit = try secondsPerUnit(
      first: first, step: (last - first) / Double(max(times.count - 1, 1)))
    return times.map { ($0 - first) * unit }
  }

  private func secondsPerUnit(first: Double, step: Double) throws -> Double {
    if let unit = column.secondsPerUnit { return unit }
    // A date since 1970 gives its unit away: only one puts it between 2001 and 2096.
    if let unit = [1, 1e-3, 1e-6, 1e-9].first(where: { (1e9...4e9).contains(first * $0) }) {
      return unit
    }
    // A spreadsheet counts days, since 1900 or since midnight, and no sensor is this fast in seconds.
    if step > 0, step < 1e-4, (1e-3..<1e5).contains(first) { return 86400 }
    guard step < (cells.count < 20 ? 100 : 2) else {
      throw source.error(
        "rows are \(step.rounded(places: 2).shortText) apart in '\(column.title)', which may not "
          + "be seconds; add its unit to the heading: (s), (ms), (us) or (ns)", at: column.offset)
    }
    return 1
  }

  private func clockSeconds() throws -> [Double] {
    let times = try cells.map { cell in
      guard let time = ClockTime(cell: cell) else {
        throw column.error(
          needing: "a time with its seconds, such as 2025-03-01 10:00:00.250", in: cell, of: source)
      }
      return time
    }
    if let odd = times.firstIndex(where: { ($0.date == nil) != (times[0].date == nil) }) {
      throw column.error(needing: "a date in every row or in none", in: cells[odd], of: source)
    }
    guard times[0].date == nil else {
      return zip(try days(of: times.compactMap(\.date)), times).map {
        Double($0) * 86400 + $1.seconds
      }
    }
    // With no date, each time is the one nearest to the row before, so midnight is no jump.
    var previous = times[0].seconds
    return times.map {
      previous += ($0.seconds - previous).remainder(dividingBy: $0.period)
      return previous
    }
  }

  /// From the first date. Whether the day or the month comes first matters only if they differ.
  private func days(of dates: [ClockTime.WrittenDate]) throws -> [Int] {
    let distinct = Set(dates)
    let readings = ClockTime.DateOrder.allCases.map { order in
      Dictionary(
        uniqueKeysWithValues: distinct.compactMap { date in
          date.day(readAs: order).map { (date, $0) }
        })
    }
    let whole = readings.filter { $0.count == distinct.count }.map { days in
      dates.map { days[$0, default: 0] - days[dates[0], default: 0] }
    }
    guard let days = whole.first else {
      let best = readings.max { $0.count < $1.count } ?? [:]
      let row = dates.firstIndex { best[$0] == nil } ?? 0
      throw column.error(needing: "a date that exists", in: cells[row], of: source)
    }
    guard let row = days.indices.first(where: { row in whole.contains { $0[row] != days[row] } })
    else { return days }
    // A log that runs past midnight moves on by one day, and not by a month or a year.
    let unbroken = Set(whole.filter { zip($0, $0.dropFirst()).allSatisfy { abs($0 - $1) <= 1 } })
    guard unbroken.count == 1, let days = unbroken.first else {
      throw source.error(
        "this date could have its day or its month first; write dates as 2025-03-01",
        at: cells[row].startIndex)
    }
    return days
  }

  /// A clock is often coarser than the readings. Rows that share its time are spread evenly up to
  /// its next tick, or all but one of them would be lost.
  private static func spreadingRepeats(_ times: [Double]) -> [Double] {
    let counts = Dictionary(times.map { ($0, 1) }, uniquingKeysWith: +)
    let ticks = counts.keys.sorted()
    let tick = zip(ticks.dropFirst(), ticks).map(-).min() ?? 0
    var seen: [Double: Int] = [:]
    return times.map { time in
      defer { seen[time, default: 0] += 1 }
      return time + tick * Double(seen[time, default: 0]) / Double(counts[time, default: 1])
    }
  }
}
