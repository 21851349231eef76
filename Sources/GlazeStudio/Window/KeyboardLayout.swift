import CGLFW

/// The user's keyboard layout. GLFW's key codes name places on a US keyboard, whatever it is.
enum KeyboardLayout {
  /// The codes of the keys that type something, space and the keypad aside.
  static let printableCodes = GLFW_KEY_APOSTROPHE...GLFW_KEY_GRAVE_ACCENT

  /// What a key types by itself.
  static func legend(of code: Int32) -> Character? {
    guard printableCodes.contains(code), glfwGetKeyScancode(code) >= 0 else { return nil }
    return glfwGetKeyName(code, 0).flatMap { String(cString: $0).lowercased().first }
  }

  /// What a key means in a shortcut: as a rule, its legend.
  ///
  /// Some layouts have no key for a character that shortcuts use: Russian has no Z, and French has
  /// its digits under Shift. The key at that character's US place stands in for it.
  static func character(of code: Int32) -> Character? {
    guard printableCodes.contains(code) else { return nil }
    // GLFW's code for a printable key is the ASCII code of its US legend.
    let us = Character(Character(Unicode.Scalar(UInt8(code))).lowercased())
    guard let own = legend(of: code) else { return us }
    if own == us || own.isASCII && own.isLetter { return own }
    let canStandIn = us.isLetter || us.isNumber || !own.isASCII
    return canStandIn && !printableCodes.contains { legend(of: $0) == us } ? us : own
  }
}
