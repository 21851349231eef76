import GlazeFormats

/// The rules of an SVG's `style` elements, read just closely enough to tell what they may affect.
struct StyleSheet {
  struct Rule {
    /// The names, classes and ids in its selector, and `*`.
    var words: Set<String>
    var declarations: [CSS.Declaration]
  }

  /// Without those inside an at-rule such as `@media`, which librsvg ignores.
  private(set) var rules: [Rule] = []

  init(of root: XMLElement) {
    root.visit { if $0.name == "style" { read(SourceText($0.text, name: "")) } }
  }

  /// The words of the selectors whose rules give any of `properties` an effect.
  func selectorWords(setting properties: [String]) -> Set<String> {
    Set(rules.filter { $0.declarations.contains { $0.sets(properties) } }.flatMap(\.words))
  }

  private mutating func read(_ source: SourceText) {
    var scanner = TextScanner(source)
    while (try? scanner.skipTrivia()) != nil, !scanner.isAtEnd {
      let selector = source[scanner.take { $0 != .ascii("{") && $0 != .ascii(";") }]
      guard !scanner.take(";"), scanner.take("{") else { continue }
      let body = source[scanner.take(until: "}", after: "{")]
      _ = scanner.take("}")
      guard !selector.hasPrefix("@") else { continue }
      let words = selector.split { !$0.isLetter && !$0.isNumber && !"-_*".contains($0) }
      rules.append(
        Rule(words: Set(words.map(String.init)), declarations: CSS.declarations(in: body)))
    }
  }
}

extension XMLElement {
  /// Whether an attribute, its `style`, or a rule with one of `selectorWords` may give any of
  /// `properties` an effect.
  func maySet(_ properties: [String], selectorWords: Set<String>) -> Bool {
    let attributes = properties.compactMap { name in
      self[name].map { CSS.Declaration(name: name, value: $0) }
    }
    let own = attributes + CSS.declarations(in: self["style"] ?? "")
    if own.contains(where: { $0.sets(properties) }) { return true }
    guard !selectorWords.isEmpty else { return false }
    let classes = (self["class"] ?? "").split(whereSeparator: \.isWhitespace).map(String.init)
    return !selectorWords.isDisjoint(with: classes + [name, self["id"] ?? "", "*"])
  }
}

extension CSS.Declaration {
  fileprivate func sets(_ properties: [String]) -> Bool {
    properties.contains(name) && value != "none" && value != "1"
  }
}
