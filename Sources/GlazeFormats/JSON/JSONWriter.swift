import GlazeCore

extension JSON {
  /// Indented text with no final newline. What fits on a line stays on one, as does a mesh's row.
  package func text() -> String { text(in: JSONLayout(), column: JSONLayout.lineWidth) }

  /// The text on one line.
  package var inlineText: String {
    var text = ""
    append(to: &text, upTo: .max)
    return text
  }

  /// The text for a value that starts at `column`.
  func text(in layout: JSONLayout, column: Int) -> String {
    guard let children, !children.isEmpty else { return inlineText }
    let rowLength = layout.rowLength(of: self)
    if rowLength == nil, JSONLayout.Grid(self) == nil {
      let room = JSONLayout.lineWidth - column - 1
      var line = ""
      append(to: &line, upTo: room)
      if line.utf8.count <= room { return line }
    }
    let inner = layout.inside(self)
    var text = members == nil ? "[" : "{"
    for (index, child) in children.enumerated() {
      let label = members.map { Self.label($0[index].key) } ?? ""
      let column = inner.indent.utf8.count + label.utf8.count
      text += index > 0 ? "," : ""
      text += index % (rowLength ?? 1) == 0 ? inner.lineBreak : " "
      text += label + child.text(in: inner, column: column)
    }
    return text + layout.lineBreak + (members == nil ? "]" : "}")
  }

  static func label(_ key: String) -> String { quoted(key) + ": " }

  /// Gives up once `text` is longer than `limit`, so that trying a long list on a line is cheap.
  private func append(to text: inout String, upTo limit: Int) {
    switch content {
    case .null: text += "null"
    case .flag(let flag): text += String(flag)
    case .number(let number): text += number.isFinite ? number.shortText : "null"
    case .string(let string): text += Self.quoted(string)
    case .array, .object:
      text += members == nil ? "[" : "{"
      for (index, child) in (children ?? []).enumerated() {
        guard text.utf8.count <= limit else { return }
        text += (index > 0 ? ", " : "") + (members.map { Self.label($0[index].key) } ?? "")
        child.append(to: &text, upTo: limit)
      }
      text += members == nil ? "]" : "}"
    }
  }

  private static func quoted(_ string: String) -> String {
    var text = "\""
    for scalar in string.unicodeScalars {
      switch scalar {
      case "\"", "\\": text += "\\\(scalar)"
      case "\n": text += "\\n"
      case "\t": text += "\\t"
      case ..<" ": text += "\\u00" + String(0x100 + scalar.value, radix: 16).dropFirst()
      default: text.unicodeScalars.append(scalar)
      }
    }
    return text + "\""
  }
}
