import CGLFW
import GlazeCore

/// Something that happened to the window.
enum WindowEvent {
  /// A key as GLFW reports it.
  struct Key {
    var code, scancode, action, modifiers: Int32

    var isDown: Bool { action != GLFW_RELEASE }
    var isRepeat: Bool { action == GLFW_REPEAT }

    /// On X11, `modifiers` are as they were before this key, which may be one of them.
    var modifiersAfter: KeyModifiers {
      let own: KeyModifiers =
        switch code {
        case GLFW_KEY_LEFT_SHIFT, GLFW_KEY_RIGHT_SHIFT: .shift
        case GLFW_KEY_LEFT_CONTROL, GLFW_KEY_RIGHT_CONTROL: .control
        case GLFW_KEY_LEFT_ALT, GLFW_KEY_RIGHT_ALT: .alt
        default: []
        }
      let before = KeyModifiers(rawValue: modifiers)
      return isDown ? before.union(own) : before.subtracting(own)
    }

    /// Nil for a release, for a key that Glaze has no name for, and for one that types: see `Typed`.
    var press: KeyPress? {
      guard isDown else { return nil }
      let modifiers = KeyModifiers(rawValue: modifiers)
      if let named = KeyPress.Key(code: code) { return KeyPress(named, modifiers) }
      guard !modifiers.isDisjoint(with: [.control, .alt]) else { return nil }
      return KeyboardLayout.character(of: code).map { KeyPress(.character($0), modifiers) }
    }

    /// The code of the US key that has this one's meaning.
    var codeInLayout: Int32 {
      guard let character = KeyboardLayout.character(of: code) else { return code }
      return character.uppercased().first?.asciiValue.map(Int32.init) ?? GLFW_KEY_UNKNOWN
    }
  }

  /// A character as the layout made it, perhaps with Shift, AltGr or a dead key.
  ///
  /// Shortcuts without Ctrl go by this and not by the key, so that `]` is however the user types it.
  struct Typed {
    var scalar: Unicode.Scalar
    /// The key that typed it.
    var key: Key?

    var isRepeat: Bool { key?.isRepeat == true }

    var press: KeyPress? {
      // The space bar is a named key, and has been pressed already.
      guard scalar != " ", var character = Character(scalar).lowercased().first else { return nil }
      // A sign uses up the Shift that made it. A letter keeps it, and its case is Caps Lock's too.
      let held = KeyModifiers(rawValue: key?.modifiers ?? 0)
      let modifiers = character.isCased ? held.intersection(.shift) : []
      if let code = key?.code, character == KeyboardLayout.legend(of: code) {
        character = KeyboardLayout.character(of: code) ?? character
      }
      return KeyPress(.character(character), modifiers)
    }
  }

  /// In pixels from the top left.
  case pointer(Vector)
  case pointerLeft
  /// The primary button.
  case button(isDown: Bool, KeyModifiers)
  case scroll(Double)
  case key(Key)
  case character(Typed)
  case drop([String])
  /// It was resized, uncovered or restored, or its monitor's scale changed.
  case needsDrawing

  /// A press and release of Enter.
  static var enterStroke: [WindowEvent] {
    [GLFW_PRESS, GLFW_RELEASE].map {
      .key(Key(code: GLFW_KEY_ENTER, scancode: 0, action: $0, modifiers: 0))
    }
  }
}

extension Window {
  func installCallbacks() {
    glfwSetWindowUserPointer(handle, Unmanaged.passUnretained(self).toOpaque())
    glfwSetCursorPosCallback(handle) { handle, x, y in
      let window = Window.owning(handle)
      window.events.append(.pointer(window.pixel(at: Vector(x, y))))
    }
    glfwSetCursorEnterCallback(handle) { handle, entered in
      if entered == GLFW_FALSE { Window.owning(handle).events.append(.pointerLeft) }
    }
    glfwSetMouseButtonCallback(handle) { handle, button, action, modifiers in
      guard button == GLFW_MOUSE_BUTTON_LEFT else { return }
      Window.owning(handle).events.append(
        .button(isDown: action == GLFW_PRESS, KeyModifiers(rawValue: modifiers)))
    }
    glfwSetScrollCallback(handle) { Window.owning($0).events.append(.scroll($2)) }
    glfwSetKeyCallback(handle) { handle, code, scancode, action, modifiers in
      let window = Window.owning(handle)
      let key = WindowEvent.Key(
        code: code, scancode: scancode, action: action, modifiers: modifiers)
      if key.isDown { window.lastKey = key }
      window.events.append(.key(key))
    }
    glfwSetCharCallback(handle) { handle, value in
      guard let scalar = Unicode.Scalar(value) else { return }
      let window = Window.owning(handle)
      window.events.append(.character(.init(scalar: scalar, key: window.lastKey)))
    }
    glfwSetDropCallback(handle) { handle, count, paths in
      let paths = UnsafeBufferPointer(start: paths, count: Int(count))
      Window.owning(handle).events.append(.drop(paths.compactMap { $0.map(String.init(cString:)) }))
    }
    glfwSetWindowPosCallback(handle) { handle, _, _ in Window.owning(handle).knownRate = nil }
    glfwSetWindowRefreshCallback(handle) { Window.owning($0).measure() }
    glfwSetWindowSizeCallback(handle) { handle, _, _ in Window.owning(handle).measure() }
    glfwSetFramebufferSizeCallback(handle) { handle, _, _ in Window.owning(handle).measure() }
    glfwSetWindowContentScaleCallback(handle) { handle, _, _ in Window.owning(handle).measure() }
    glfwSetWindowIconifyCallback(handle) { handle, _ in Window.owning(handle).measure() }
  }

  private static func owning(_ handle: OpaquePointer?) -> Window {
    Unmanaged<Window>.fromOpaque(glfwGetWindowUserPointer(handle)).takeUnretainedValue()
  }
}
