import GlazeCore
import GlazeFormats

extension Datum {
  /// Reads the value in `--set NAME=VALUE`: a number or formula, a colour, `true`, `false`, `nil`,
  /// an enum's case, a quoted string, or a list of them with commas between.
  init(supplied text: String, for name: String, at token: Int, palette: Palette) {
    var reader = SuppliedReader(
      scanner: TextScanner(SourceText(text, name: name)), token: token, palette: palette)
    do {
      let items = try reader.items(depth: 1)
      guard reader.scanner.isAtEnd else { throw reader.scanner.expected("','") }
      self = items.count == 1 ? items[0] : .array(List(items))
    } catch {
      self = .unknown(
        Fault("in the value given for '\(name)': \(Diagnostic(error).message)", at: token))
    }
  }
}

private struct SuppliedReader {
  var scanner: TextScanner
  let token: Int
  let palette: Palette

  mutating func items(depth: Int) throws -> [Datum] {
    try Limit.nesting.check(depth)
    var items: [Datum] = []
    repeat {
      scanner.take { $0.isSpace }
      if scanner.take("[") {
        items.append(.array(List(try self.items(depth: depth + 1))))
        guard scanner.take("]") else { throw scanner.expected("']'") }
      } else {
        let range = scanner.take { $0 != .ascii(",") && $0 != .ascii("]") }
        items.append(try item(scanner.source[range].split(separator: " ").joined(separator: " ")))
      }
      scanner.take { $0.isSpace }
    } while scanner.take(",")
    return items
  }

  private func item(_ word: String) throws -> Datum {
    if word == "true" || word == "false" { return .flag(word == "true") }
    if word == "nil" { return .none }
    if word.count >= 2, word.first == "\"", word.last == "\"" {
      return .string(String(word.dropFirst().dropLast()))
    }
    if let whole = Int(word) { return .number(Number(Double(whole), isInteger: true)) }
    if let formula = try? Formula(parsing: word) { return .real(formula) }
    let name = String(word.trimmingPrefix("Color.").trimmingPrefix("."))
    // The context says whether `red` is a colour or the case of an enum.
    let isName = name.utf8.first?.startsName == true && name.utf8.allSatisfy(\.continuesName)
    if isName, Color.Name(rawValue: name) != nil || (try? Color(parsing: name)) == nil {
      return .symbol(Symbol(name, at: token))
    }
    return .color(FormulaColor(try Color(parsing: name), in: palette))
  }
}
