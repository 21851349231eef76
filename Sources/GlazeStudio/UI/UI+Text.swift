import CImGui
import GlazeCore

extension UI {
  /// A paragraph, wrapped to the width there is unless one is given.
  static func text(_ text: String, _ color: Color = Theme.text, wrap: Double? = nil) {
    ui_text(text, color.packed, Float(wrap ?? width))
  }

  /// One line, as high as a control.
  static func label(_ text: String, _ color: Color = Theme.text, alignment: Double = 0) {
    let cell = space(Vector(width, Theme.controlHeight))
    DrawList.panel.text(text, in: cell, color, alignment: alignment)
  }

  static func size(of text: String, wrap: Double = 0) -> Vector {
    ui_text_size(text, Float(wrap)).vector
  }

  /// As much of the start of `text` as fits, or of its end.
  static func shortened(_ text: String, to width: Double, keepingEnd: Bool = false) -> String {
    guard size(of: text).x > width else { return text }
    for count in (1...min(max(text.count, 1), 160)).reversed() {
      let shorter = keepingEnd ? "…" + String(text.suffix(count)) : String(text.prefix(count)) + "…"
      if size(of: shorter).x <= width { return shorter }
    }
    return ""
  }

  /// Explains the last item while the pointer is over it.
  static func tooltip(_ help: String) {
    guard !help.isEmpty, ui_item_is_hovered(), !ui_is_active() else { return }
    ui_begin_tooltip()
    text(help, wrap: 260)
    ui_end_tooltip()
  }

  /// Changes `text` at each key.
  @discardableResult
  static func liveTextField(_ text: inout String, hint: String = "", focuses: Bool = false) -> Bool
  {
    var bytes = text.utf8CString + repeatElement(0, count: 1024)
    if focuses { ui_focus_next() }
    let changed = bytes.withUnsafeMutableBufferPointer {
      ui_text_field("##text", hint, $0.baseAddress, Int32($0.count))
    }
    if changed { text = bytes.withUnsafeBufferPointer { String(cString: $0.baseAddress!) } }
    return changed
  }

  /// Changes `text` only when the user leaves the field, for text that is wrong while half typed.
  static func textField(_ text: inout String, hint: String = "") -> Bool {
    var typed = text
    let changed = liveTextField(&typed, hint: hint)
    guard ui_item_was_left() else {
      if changed { draft = typed }
      return false
    }
    defer { draft = nil }
    guard let draft, draft != text else { return false }
    text = draft
    return true
  }

  static func dropTypedText() { draft = nil }

  /// What is in the one field that is being typed in. The interface lives on one thread.
  private nonisolated(unsafe) static var draft: String?
}
