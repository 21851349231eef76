import CImGui
import GlazeCore

/// Dear ImGui in a window: its lifetime, its input and its frames.
final class Interface {
  private let window: Window

  init(in window: Window) {
    self.window = window
    ui_create(Theme.style)
    Font.addAll()
  }

  deinit { ui_destroy() }

  /// The window's, in the interface's points.
  var size: Vector { window.pixelSize.vector / window.contentScale }
  /// Whether a control is being dragged or typed in.
  var isActive: Bool { ui_is_active() }
  var isTyping: Bool { ui_is_typing() }
  var hasPopup: Bool { ui_has_popup() }

  /// Whether a press there is for a panel. While a menu is open any press is, since it closes it.
  func claims(_ point: Vector) -> Bool { hasPopup || ui_covers(UIPoint(point)) }

  func send(_ event: WindowEvent) {
    switch event {
    case .pointer(let pixel): ui_send_pointer(UIPoint(pixel / window.contentScale))
    case .pointerLeft where !isActive: ui_send_pointer(UIPoint(Vector(-1e4, -1e4)))
    case .button(let isDown, _): ui_send_button(0, isDown)
    case .scroll(let lines): ui_send_scroll(Float(lines))
    case .character(let typed) where isTyping: ui_send_character(typed.scalar.value)
    case .key(let key):
      if key.press?.key == .escape { UI.dropTypedText() }
      ui_send_key(key.codeInLayout, key.isDown, key.modifiersAfter.rawValue)
    default: break
    }
  }

  func closePopups() { ui_close_popups() }

  /// Starts a frame. Its controls appear at `draw`, over whatever GL has drawn by then.
  func begin(elapsed: Double) {
    let seconds = elapsed.clamped(to: 1e-4...1)
    ui_begin_frame(UIPoint(size), Float(window.contentScale), Float(seconds))
  }

  func draw() { ui_end_frame() }
}
