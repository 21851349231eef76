import CImGui
import GlazeCore

extension UI {
  /// A rectangle that notices the pointer, for a control to paint itself in.
  struct Area {
    var rect: Rect
    var isClicked: Bool
    var isHovered: Bool
    var isHeld: Bool

    fileprivate func fill(_ color: Color, hovered: Color = Theme.hovered) {
      DrawList.panel.rect(rect, isHovered ? hovered : color, rounding: Theme.rounding)
    }

    fileprivate var inside: Rect { Rect(min: rect.min + [8, 0], max: rect.max - [8, 0]) }
  }

  static func area(_ id: String, size: Vector) -> Area {
    let rect = Rect(origin: ui_cursor().vector, size: size)
    let isClicked = ui_button(id, UIPoint(size))
    return Area(
      rect: rect, isClicked: isClicked, isHovered: ui_item_is_hovered(),
      isHeld: ui_item_is_active())
  }

  static func button(
    _ title: String, isProminent: Bool = false, isQuiet: Bool = false, isEnabled: Bool = true
  ) -> Bool {
    var button = area(title, size: Vector(width, Theme.controlHeight))
    button.isHovered = button.isHovered && isEnabled
    if isProminent && isEnabled {
      button.fill(Theme.accent.opacity(0.85), hovered: Theme.accent)
    } else {
      button.fill(Theme.control)
    }
    let color = isEnabled && !isQuiet ? Theme.text : Theme.faint
    DrawList.panel.text(title, in: button.rect, color, alignment: 0.5)
    return button.isClicked && isEnabled
  }

  /// A square button.
  static func button(_ icon: Icon, help: String, isEnabled: Bool = true) -> Bool {
    let button = area(help, size: Vector(repeating: Theme.controlHeight))
    button.fill(Theme.control, hovered: isEnabled ? Theme.hovered : Theme.control)
    icon.draw(at: button.rect.center, isEnabled ? Theme.text : Theme.faint)
    tooltip(help)
    return button.isClicked && isEnabled
  }

  /// A button that shows and hides something. Returns whether that is to be shown.
  static func disclosure(_ title: String, isOpen startsOpen: Bool) -> Bool {
    let button = area("disclosure", size: Vector(width, Theme.controlHeight))
    if button.isClicked { ui_flag("open", startsOpen).pointee.toggle() }
    let isOpen = ui_flag("open", startsOpen).pointee
    button.fill(.clear, hovered: Theme.control)
    DrawList.panel.text(title, in: button.inside, Theme.secondary)
    (isOpen ? Icon.down : .right).draw(at: button.rect.max - 12, Theme.secondary)
    return isOpen
  }

  /// A line of a list or menu.
  static func item(
    _ title: String, detail: String = "", indent: Double = 0, isSelected: Bool = false
  ) -> Bool {
    let item = area(title, size: Vector(width, Theme.controlHeight))
    let selection = Theme.accent.opacity(0.32)
    item.fill(isSelected ? selection : .clear, hovered: isSelected ? selection : Theme.control)
    var label = item.inside
    label.min.x += indent
    DrawList.panel.text(title, in: label)
    label.min.x += size(of: title).x + 12
    DrawList.panel.text(detail, in: label, Theme.secondary, alignment: 1)
    return item.isClicked
  }

  @discardableResult
  static func toggle(_ isOn: inout Bool) -> Bool {
    let control = area("toggle", size: Vector(32, Theme.controlHeight))
    if control.isClicked { isOn.toggle() }
    let track = Rect(origin: control.rect.min + [0, 3], size: [32, 18])
    DrawList.panel.rect(track, isOn ? Theme.accent : Theme.hovered, rounding: 9)
    DrawList.panel.circle(at: track.center + [isOn ? 7 : -7, 0], radius: 6.5, Theme.text)
    return control.isClicked
  }

  /// All the options side by side.
  @discardableResult
  static func segments(_ selection: inout String, among options: [String]) -> Bool {
    let old = selection
    let track = Rect(origin: ui_cursor().vector, size: Vector(width, Theme.controlHeight))
    DrawList.panel.rect(track, Theme.control, rounding: Theme.rounding)
    columns(options.count, gap: 0) { index in
      let segment = area("segment", size: Vector(width, Theme.controlHeight))
      if segment.isClicked { selection = options[index] }
      let isChosen = options[index] == selection
      if isChosen {
        DrawList.panel.rect(segment.rect.outset(by: -2), Color(hex: 0x474755), rounding: 4)
      }
      let color = isChosen || segment.isHovered ? Theme.text : Theme.secondary
      DrawList.panel.text(options[index], in: segment.rect, color, alignment: 0.5)
    }
    return selection != old
  }

  /// A button that opens a list of `item`s.
  static func menu(_ title: String, width menuWidth: Double? = nil, _ content: () -> Void) {
    let button = area("menu", size: Vector(width, Theme.controlHeight))
    button.fill(Theme.control)
    var label = button.inside
    label.max.x -= 14
    DrawList.panel.text(title, in: label)
    Icon.down.draw(at: Vector(button.rect.max.x - 12, label.center.y), Theme.secondary)
    popup("menu", opens: button.isClicked, width: menuWidth ?? max(label.size.x, 120), content)
  }

  /// Segments where the options fit, and otherwise a menu.
  @discardableResult
  static func choice(_ selection: inout String, among options: [String]) -> Bool {
    let widest = options.map { size(of: $0).x + 12 }.max() ?? 0
    if widest * Double(options.count) <= width { return segments(&selection, among: options) }
    let old = selection
    menu(selection) {
      for option in options where item(option, isSelected: option == selection) {
        selection = option
        closePopup()
      }
    }
    return selection != old
  }
}
