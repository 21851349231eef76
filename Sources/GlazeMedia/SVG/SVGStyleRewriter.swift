import GlazeCore
import GlazeFormats

/// Puts plain values in place of CSS variables and newer colours. librsvg ignores a value that has
/// them, which leaves a shape black, or under `fill="none"`, not there at all.
struct SVGStyleRewriter {
  private typealias Variables = [String: String]

  /// Attributes that hold geometry or data, and can be megabytes long.
  private static let notStyles: Set = ["d", "points", "href", "transform", "id"]
  private static let colorFunctions: Set = [
    "oklch", "oklab", "color", "lab", "lch", "color-mix", "light-dark",
  ]

  let file: String
  let warnings: Warnings
  private var hasChanged = false
  /// Variables can be defined by one another, and so multiply.
  private var bytesSubstituted = 0

  init(file: String, warnings: Warnings) {
    self.file = file
    self.warnings = warnings
  }

  /// Returns whether it changed anything.
  mutating func rewrite(_ root: XMLElement) throws -> Bool {
    // A style sheet's variables count everywhere. The first wins: later ones are for dark modes.
    var variables = Variables()
    root.visit { element in
      guard element.name == "style" else { return }
      variables.merge(Self.variables(in: element.text)) { first, _ in first }
    }
    try rewrite(root, inheriting: variables)
    return hasChanged
  }

  private mutating func rewrite(_ element: XMLElement, inheriting inherited: Variables) throws {
    var variables = inherited
    for (name, value) in Self.variables(in: element["style"] ?? "") { variables[name] = value }
    let place = Diagnostic.Location(file: file, line: element.line)
    for name in element.attributeNames where !Self.notStyles.contains(name) {
      if let new = try rewritten(element[name] ?? "", with: variables, at: place) {
        element[name] = new
      }
    }
    if element.name == "style", let new = try rewritten(element.text, with: variables, at: place) {
      element.text = new
    }
    for child in element.children { try rewrite(child, inheriting: variables) }
  }

  /// Nil if it needs no change.
  private mutating func rewritten(
    _ text: String, with variables: Variables, at place: Diagnostic.Location
  ) throws -> String? {
    guard text.utf8.contains(.ascii("(")) else { return nil }
    let new = try resolved(text, with: variables, at: place, depth: 1)
    hasChanged = hasChanged || new != text
    return new == text ? nil : new
  }

  private mutating func resolved(
    _ text: String, with variables: Variables, at place: Diagnostic.Location, depth: Int
  ) throws -> String {
    try Limit.nesting.check(depth, at: place)
    return try CSS.replacingCalls(in: text) { call in
      guard call.name != "url" else { return nil }
      let inner = call.name == "var" ? value(of: call, among: variables, at: place) : call.arguments
      bytesSubstituted += inner.utf8.count + 16
      try Limit.fileBytes.check(bytesSubstituted, at: place)
      let arguments = try resolved(inner, with: variables, at: place, depth: depth + 1)
      guard call.name != "var" else { return arguments }
      guard Self.colorFunctions.contains(call.name) else {
        return arguments == call.arguments ? nil : "\(call.name)(\(arguments))"
      }
      if let color = CSSColor(CSS.Call(name: call.name, arguments: arguments)) {
        return color.legacyText
      }
      warnings.add(
        "the colour \(call.name)(\(arguments.prefix(40))) may be ignored; write it as #rrggbb",
        at: place)
      return nil
    }
  }

  private func value(of call: CSS.Call, among variables: Variables, at place: Diagnostic.Location)
    -> String
  {
    let halves = call.arguments.utf8.split(separator: .ascii(","), maxSplits: 1).map(CSS.trimmed)
    if let value = halves.first.flatMap({ variables[$0] }) ?? halves.dropFirst().first {
      return value
    }
    warnings.add(
      "var(\(call.arguments.prefix(40))) has no value in this file, so it is drawn as currentColor",
      at: place)
    return "currentColor"
  }

  private static func variables(in text: String) -> [(String, String)] {
    CSS.declarations(in: text).filter { $0.name.hasPrefix("--") }.map { ($0.name, $0.value) }
  }
}
