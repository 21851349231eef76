import GlazeCore
import GlazeFormats
import Glibc

/// A cell that holds a time of day, with or without a date and a time zone.
///
/// `2025-03-01T10:00:00.250+01:00`, `01.03.2025 10:00:00,250`, `Mar 1, 2025 1:00:00 PM` and
/// `10:00:00:250` are all read, and so is `00:00.2`, which is what a spreadsheet leaves of them.
struct ClockTime {
  /// The three numbers of a date, in the order written.
  struct WrittenDate: Hashable {
    var numbers: SIMD3<Int>
    var separator: UInt8
  }

  enum DateOrder: CaseIterable { case yearFirst, dayFirst, monthFirst }

  private(set) var date: WrittenDate?
  /// Since midnight in UTC, so it can lie outside one day.
  private(set) var seconds = 0.0
  /// After how many seconds a time with no date starts again from 0.
  private(set) var period = 86400.0

  init?(cell: CSVScanner.Cell) {
    guard cell.count <= 64 else { return nil }
    let text = String(decoding: cell, as: UTF8.self).uppercased()
    var scanner = TextScanner(SourceText(text, name: ""))
    date = scanner.takeDate()
    if date != nil { scanner.take { " T_,".utf8.contains($0) } }
    guard readTimeOfDay(&scanner), readZone(&scanner), scanner.isAtEnd else { return nil }
  }

  private mutating func readTimeOfDay(_ scanner: inout TextScanner) -> Bool {
    guard let first = scanner.takeInteger(), scanner.take(":"), let second = scanner.takeInteger(),
      second < 60
    else { return false }
    guard scanner.take(":") else {
      // Without a fraction, these could be hours and minutes.
      guard date == nil, let fraction = scanner.takeFraction(after: ".,") else { return false }
      seconds = Double(60 * first + second) + fraction
      period = 3600
      return true
    }
    guard let third = scanner.takeInteger(), third <= 60 else { return false }
    // After a colon comes a count of milliseconds, which some apps do not pad.
    let fraction =
      scanner.take(":")
      ? scanner.takeInteger().map { Double($0) / 1000 } : scanner.takeFraction(after: ".,") ?? 0
    guard let fraction, fraction < 1 else { return false }

    scanner.take { $0 == .ascii(" ") }
    // Apple's systems put a narrow no-break space before AM and PM.
    _ = scanner.take(word: "\u{202F}")
    var hour = first
    if scanner.take(word: "AM") {
      hour %= 12
    } else if scanner.take(word: "PM") {
      hour = hour % 12 + 12
    }
    seconds = Double(3600 * hour + 60 * second + third) + fraction
    return true
  }

  private mutating func readZone(_ scanner: inout TextScanner) -> Bool {
    scanner.take { $0 == .ascii(" ") }
    _ = ["Z", "UTC", "GMT"].contains { scanner.take(word: $0) }
    let sign = scanner.take("+") ? 1 : scanner.take("-") ? -1 : 0
    guard sign != 0 else { return true }
    let start = scanner.offset
    guard var hours = scanner.takeInteger() else { return false }
    var minutes = 0
    if scanner.offset - start > 2 {
      (hours, minutes) = hours.quotientAndRemainder(dividingBy: 100)
    } else if scanner.take(":") {
      minutes = scanner.takeInteger() ?? 60
    }
    seconds -= Double(sign * (3600 * hours + 60 * minutes))
    return hours < 24 && minutes < 60
  }
}

extension ClockTime.WrittenDate {
  /// Days since 1970, or nil if there is no such date when it is read in `order`.
  func day(readAs order: ClockTime.DateOrder) -> Int? {
    // No country that writes dates with dots puts the month first.
    guard order != .monthFirst || separator != .ascii(".") else { return nil }
    let (year, month, day) =
      switch order {
      case .yearFirst: (numbers.x, numbers.y, numbers.z)
      case .dayFirst: (numbers.z, numbers.y, numbers.x)
      case .monthFirst: (numbers.z, numbers.x, numbers.y)
      }
    var date = tm()
    date.tm_year = Int32(year < 100 ? year + 100 : year - 1900)
    date.tm_mon = Int32(month - 1)
    date.tm_mday = Int32(day)
    let seconds = timegm(&date)
    // timegm carries an impossible date over into the next month.
    return date.tm_mon == month - 1 && date.tm_mday == day ? seconds / 86400 : nil
  }
}

extension TextScanner {
  fileprivate mutating func takeInteger() -> Int? {
    let digits = take(while: \.isDigit)
    return digits.count <= 4 ? Int(source[digits]) : nil
  }

  fileprivate mutating func takeFraction(after marks: String) -> Double? {
    guard marks.utf8.contains(peek()), peek(1).isDigit else { return nil }
    offset += 1
    return Double("0." + source[take(while: \.isDigit)])
  }

  /// Moves on only if a date comes next. One that names its month is put year first.
  fileprivate mutating func takeDate() -> ClockTime.WrittenDate? {
    var ahead = self
    var numbers: [Int] = []
    var namedMonth: Int?
    var separator: UInt8 = 0
    for place in 0..<3 {
      if place > 0 {
        separator = ahead.peek()
        guard !ahead.take(while: "-/., ".utf8.contains).isEmpty else { return nil }
      }
      if place < 2, let month = ahead.takeMonthName() {
        namedMonth = month
      } else if let number = ahead.takeInteger() {
        numbers.append(number)
      }
    }
    guard numbers.count == (namedMonth == nil ? 3 : 2) else { return nil }
    self = ahead
    guard let namedMonth else {
      return ClockTime.WrittenDate(numbers: SIMD3(numbers), separator: separator)
    }
    let (day, year) = numbers[0] > 31 ? (numbers[1], numbers[0]) : (numbers[0], numbers[1])
    return ClockTime.WrittenDate(
      numbers: [year < 100 ? 2000 + year : year, namedMonth, day], separator: separator)
  }

  /// In English, whole or cut short.
  private mutating func takeMonthName() -> Int? {
    let names = [
      "JAN", "FEB", "MAR", "APR", "MAY", "JUN", "JUL", "AUG", "SEP", "OCT", "NOV", "DEC",
    ]
    guard let index = names.firstIndex(where: { take(word: $0) }) else { return nil }
    take(while: \.startsName)
    return index + 1
  }
}
