import GlazeCore
import GlazeFormats

/// Puts plain values in place of CSS variables and newer colours. librsvg ignores a value that has
/// them, which leaves a shape black, or under `fill="none"`, not there at all.
struct SVGStyleRewriter {
  private typealias Variables = [String: String]

  /// Attributes that hold geometry or data, and can be megabytes long.
  private static let notStyles: Set = ["d", "points", "href", "transform", "id"]
  private static let colorFunctions: Set = [
    "oklch", "oklab", "color", "lab", "lch", "hwb", "color-mix", "light-dark",
  ]

  private let file: String
  private let warnings: Warnings
  private var hasChanged = false
  /// Variables can be defined by one another, and so multiply.
  private var bytesSubstituted = 0

  init(file: String, warnings: Warnings) {
    self.file = file
    self.warnings = warnings
  }

  /// Returns whether it changed anything. The variables of `sheet` count for the whole file.
  mutating func rewrite(_ root: XMLElement, styledBy sheet: StyleSheet) throws -> Bool {
    var variables = Variables()
    for variable in sheet.rules.flatMap(\.declarations) where variable.name.hasPrefix("--") {
      guard let first = variables[variable.name] else {
        variables[variable.name] = variable.value
        continue
      }
      guard first != variable.value else { continue }
      warnings.add(
        "its style sheet gives \(variable.name) several values, and the first is used everywhere",
        about: file)
    }
    try rewrite(root, inheriting: variables)
    return hasChanged
  }

  private mutating func rewrite(_ element: XMLElement, inheriting inherited: Variables) throws {
    var variables = inherited
    for variable in CSS.declarations(in: element["style"] ?? "") where variable.name.hasPrefix("--")
    {
      variables[variable.name] = variable.value
    }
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
      // Within its own value a variable is unset, which ends a cycle.
      var variables = variables
      let inner =
        call.name == "var" ? value(of: call, takenFrom: &variables, at: place) : call.arguments
      bytesSubstituted += inner.utf8.count + variables.count + 16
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

  private func value(
    of call: CSS.Call, takenFrom variables: inout Variables, at place: Diagnostic.Location
  ) -> String {
    let halves = Array(call.arguments.utf8).split(separator: .ascii(","), maxSplits: 1).map {
      String(decoding: $0.trimmed, as: UTF8.self)
    }
    let own = halves.first.flatMap { variables.removeValue(forKey: $0) }
    if let value = own ?? halves.dropFirst().first { return value }
    warnings.add(
      "var(\(call.arguments.prefix(40))) has no value in this file, so it is drawn as currentColor",
      at: place)
    return "currentColor"
  }
}
