import CGLFW

struct KeyModifiers: OptionSet, Hashable {
  let rawValue: Int32

  static let shift = KeyModifiers(rawValue: GLFW_MOD_SHIFT)
  static let control = KeyModifiers(rawValue: GLFW_MOD_CONTROL)
  static let alt = KeyModifiers(rawValue: GLFW_MOD_ALT)
}

/// A key going down or repeating.
struct KeyPress: Hashable {
  enum Key: Hashable {
    /// In lower case.
    case character(Character)
    case function(Int)
    case left, right, up, down, home, space, tab, enter, escape, delete
  }

  var key: Key
  var modifiers: KeyModifiers

  init(_ key: Key, _ modifiers: KeyModifiers = []) {
    self.key = key
    self.modifiers = modifiers
  }
}

extension KeyPress: CustomStringConvertible {
  var description: String {
    let name =
      switch key {
      case .character(let letter): letter.uppercased()
      case .function(let number): "F\(number)"
      case .escape: "Esc"
      default: "\(key)".prefix(1).uppercased() + "\(key)".dropFirst()
      }
    return (modifiers.contains(.control) ? "Ctrl+" : "")
      + (modifiers.contains(.shift) ? "Shift+" : "") + name
  }
}

extension KeyPress.Key {
  /// Nil unless the key has a name, which is the same in every layout.
  init?(code: Int32) {
    switch code {
    case GLFW_KEY_LEFT: self = .left
    case GLFW_KEY_RIGHT: self = .right
    case GLFW_KEY_UP: self = .up
    case GLFW_KEY_DOWN: self = .down
    case GLFW_KEY_HOME: self = .home
    case GLFW_KEY_SPACE: self = .space
    case GLFW_KEY_TAB: self = .tab
    case GLFW_KEY_ENTER, GLFW_KEY_KP_ENTER: self = .enter
    case GLFW_KEY_ESCAPE: self = .escape
    case GLFW_KEY_DELETE, GLFW_KEY_BACKSPACE: self = .delete
    case GLFW_KEY_F1...GLFW_KEY_F12: self = .function(Int(code - GLFW_KEY_F1) + 1)
    default: return nil
    }
  }
}
