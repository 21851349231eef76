import CImGui
import GlazeCore

/// Immediate-mode widgets, which run down a panel and fill the width they are given.
///
/// Controls are told apart by the rows, columns, sections and `identified` scopes around them, so
/// each scope holds one control of a sort. A control returns true when the user changed its value.
enum UI {
  /// The width that the next control will take.
  static var width: Double { Double(ui_width()) }

  /// A panel whose `pivot`, in its unit square, lies at `position`. A length of 0 fits the content.
  static func panel(
    _ id: String, at position: Vector, pivot: Vector = .zero, size: Vector = .zero,
    as role: UIPanelRole = .notice, _ content: () -> Void
  ) {
    ui_begin_panel(id, UIPoint(position), UIPoint(pivot), UIPoint(size), role)
    content()
    ui_end_panel()
  }

  /// A negative `height` takes the rest of the panel's, less that much.
  static func scrolling(_ id: String, height: Double, _ content: () -> Void) {
    ui_begin_scroll(id, Float(height))
    content()
    ui_end_scroll()
  }

  /// Appears under the last item once `opens` is true, and stays until a click outside or `closePopup`.
  static func popup(_ id: String, opens: Bool, width: Double = 200, _ content: () -> Void) {
    if opens { ui_open_popup(id) }
    guard ui_begin_popup(id, Float(width)) else { return }
    content()
    ui_end_popup()
  }

  static func closePopup() { ui_close_popup() }

  @discardableResult
  static func identified<Result>(_ id: String, _ content: () throws -> Result) rethrows -> Result {
    ui_push_id(id)
    defer { ui_pop_id() }
    return try content()
  }

  static func font<Result>(_ font: Font, _ content: () -> Result) -> Result {
    ui_push_font(font.rawValue)
    defer { ui_pop_font() }
    return content()
  }

  /// Gives what is inside a width of its own.
  static func group<Result>(width: Double, _ content: () throws -> Result) rethrows -> Result {
    ui_begin_group(Float(width))
    defer { ui_end_group() }
    return try content()
  }

  /// Puts the next item beside the last.
  static func sameLine(gap: Double = Theme.gap) { ui_same_line(Float(gap)) }

  /// `count` cells of equal width, side by side.
  static func columns(_ count: Int, gap: Double = 4, _ cell: (Int) -> Void) {
    let cellWidth = (width - gap * Double(count - 1)) / Double(count)
    for index in 0..<count {
      if index > 0 { sameLine(gap: gap) }
      identified(String(index)) { group(width: cellWidth) { cell(index) } }
    }
  }

  /// A label, with its controls to the right.
  @discardableResult
  static func row<Result>(_ label: String, help: String = "", _ content: () throws -> Result)
    rethrows -> Result
  {
    let rest = width - Theme.labelWidth - Theme.gap
    let cell = space(Vector(Theme.labelWidth, Theme.controlHeight))
    DrawList.panel.text(label, in: cell, Theme.secondary)
    tooltip(help)
    sameLine()
    return try identified(label) { try group(width: rest, content) }
  }

  /// A heading that folds away what is under it.
  static func section(
    _ title: String, detail: String = "", isOpen startsOpen: Bool = true, _ content: () -> Void
  ) {
    identified(title) {
      divider()
      let header = area("header", size: Vector(width, Theme.controlHeight))
      if header.isClicked { ui_flag("open", startsOpen).pointee.toggle() }
      let isOpen = ui_flag("open", startsOpen).pointee
      var label = header.rect
      label.max.x -= 18
      font(.bold) {
        DrawList.panel.text(title, in: label)
        label.min.x += size(of: title).x + 8
      }
      DrawList.panel.text(detail, in: label, Theme.faint)
      (isOpen ? Icon.down : .right).draw(
        at: Vector(header.rect.max.x - 6, label.center.y),
        header.isHovered ? Theme.text : Theme.faint)
      if isOpen { content() }
    }
  }

  static func divider() {
    let line = space(Vector(width, 5))
    DrawList.panel.rect(Rect(origin: line.min + [0, 4], size: [line.size.x, 1]), Theme.control)
  }

  /// Reserves room to paint in.
  @discardableResult
  static func space(_ size: Vector) -> Rect {
    defer { ui_space(UIPoint(size)) }
    return Rect(origin: ui_cursor().vector, size: size)
  }

  /// Skips `content`, which is `height` high, while it is scrolled out of view.
  static func ifVisible(height: Double = Theme.controlHeight, _ content: () -> Void) {
    let size = Vector(width, height)
    if ui_is_visible(UIPoint(size)) { content() } else { space(size) }
  }
}
