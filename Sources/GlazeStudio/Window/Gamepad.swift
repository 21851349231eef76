import CGLFW
import GlazeCore

/// The game controllers that are plugged in. For the main thread only.
package enum Gamepad {
  /// Empty where there is no display, without which GLFW does not start.
  package static func names() -> [String] {
    guard (try? GLFW.start()) != nil else { return [] }
    return connected.compactMap { glfwGetGamepadName($0).map { String(cString: $0) } }
  }

  /// The first one's left stick, from -1 to 1 with y down; nil if there is none.
  static func stick() -> Vector? {
    var state = GLFWgamepadstate()
    guard connected.contains(where: { glfwGetGamepadState($0, &state) == GLFW_TRUE }) else {
      return nil
    }
    return Vector(Double(state.axes.0), Double(state.axes.1))
  }

  private static var connected: [Int32] {
    (GLFW_JOYSTICK_1...GLFW_JOYSTICK_LAST).filter { glfwJoystickIsGamepad($0) == GLFW_TRUE }
  }
}
