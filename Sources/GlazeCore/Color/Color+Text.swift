extension Color {
  /// Reads `blue`, `#f80`, `#ff8800` or `#ff880080` in any case, and an opacity as in `black/0.2`.
  public init(parsing text: String) throws {
    let pieces = text.lowercased().filter { $0 != " " }
      .split(separator: "/", maxSplits: 1, omittingEmptySubsequences: false)
    if let name = Name(rawValue: pieces[0] == "grey" ? "gray" : String(pieces[0])) {
      self.init(name)
    } else if pieces[0].first == "#" || pieces[0].count >= 6 && pieces[0].allSatisfy(\.isHexDigit) {
      try self.init(hexDigits: pieces[0].trimmingPrefix("#"))
    } else {
      throw Diagnostic.unknown("colour", text, among: Name.allCases.map(\.rawValue) + ["#rrggbb"])
    }
    guard pieces.count == 2 else { return }
    guard let opacity = Double(pieces[1]), (0...1).contains(opacity) else {
      throw Diagnostic("the opacity after '/' in '\(text)' must be a number from 0 to 1")
    }
    alpha *= opacity
  }

  private init(hexDigits: Substring) throws {
    var digits = hexDigits.count <= 4 ? hexDigits.flatMap { [$0, $0] } : Array(hexDigits)
    if digits.count == 6 { digits += "ff" }
    guard digits.count == 8, digits.allSatisfy(\.isHexDigit),
      let bits = UInt32(String(digits), radix: 16)
    else {
      throw Diagnostic("'#\(hexDigits.prefix(20))' is not a hex colour; write #rrggbb or #rrggbbaa")
    }
    self.init(hex: bits >> 8, opacity: Double(bits & 0xFF) / 255)
  }

  /// Text that reads back as exactly this colour, or nil if only components can say it.
  package var text: String? {
    let opacity = alpha == 1 ? "" : "/\(alpha.shortText)"
    switch base {
    case .named(let name):
      return name.rawValue + opacity
    case .components(let rgb):
      let levels = (rgb * 255).rounded(.toNearestOrEven)
      guard levels / 255 == rgb, rgb.min() >= 0, rgb.max() <= 1 else { return nil }
      let bits = 1 << 24 | Int(levels.x) << 16 | Int(levels.y) << 8 | Int(levels.z)
      return "#" + String(bits, radix: 16).dropFirst() + opacity
    }
  }
}
