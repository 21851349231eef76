import GlazeCore

extension Color {
  /// One of `UIColor`'s named colours. `systemRed` and its kind follow the scene's palette.
  init?(uiKit name: String, in appearance: Appearance) {
    if name.hasPrefix("system"), let named = Name(rawValue: name.dropFirst(6).lowercased()) {
      self.init(named)
    } else if let fixed = Self.fixedUIKitColors[name] {
      self = fixed
    } else if let pair = Self.adaptiveUIKitColors[name] {
      self.init(hex: appearance == .light ? pair.light : pair.dark, opacity: pair.opacity)
    } else {
      return nil
    }
  }

  /// SwiftUI's `primary` and `secondary`.
  init?(hierarchical name: String, in appearance: Appearance) {
    guard let label = ["primary": "label", "secondary": "secondaryLabel"][name] else { return nil }
    self.init(uiKit: label, in: appearance)
  }

  /// `UIColor.red` is pure red, unlike `Color.red`.
  private static let fixedUIKitColors: [String: Color] = [
    "black": .black, "white": .white, "clear": .clear, "gray": Color(white: 0.5),
    "darkGray": Color(white: 1.0 / 3), "lightGray": Color(white: 2.0 / 3),
    "red": Color(hex: 0xFF0000), "green": Color(hex: 0x00FF00), "blue": Color(hex: 0x0000FF),
    "cyan": Color(hex: 0x00FFFF), "yellow": Color(hex: 0xFFFF00), "magenta": Color(hex: 0xFF00FF),
    "orange": Color(red: 1, green: 0.5, blue: 0), "purple": Color(red: 0.5, green: 0, blue: 0.5),
    "brown": Color(hex: 0x996633),
  ]

  private static let adaptiveUIKitColors: [String: (light: UInt32, dark: UInt32, opacity: Double)] =
    [
      "systemGray2": (0xAEAEB2, 0x636366, 1), "systemGray3": (0xC7C7CC, 0x48484A, 1),
      "systemGray4": (0xD1D1D6, 0x3A3A3C, 1), "systemGray5": (0xE5E5EA, 0x2C2C2E, 1),
      "systemGray6": (0xF2F2F7, 0x1C1C1E, 1),
      "systemBackground": (0xFFFFFF, 0x000000, 1),
      "secondarySystemBackground": (0xF2F2F7, 0x1C1C1E, 1),
      "tertiarySystemBackground": (0xFFFFFF, 0x2C2C2E, 1),
      "systemGroupedBackground": (0xF2F2F7, 0x000000, 1),
      "secondarySystemGroupedBackground": (0xFFFFFF, 0x1C1C1E, 1),
      "tertiarySystemGroupedBackground": (0xF2F2F7, 0x2C2C2E, 1),
      "label": (0x000000, 0xFFFFFF, 1), "secondaryLabel": (0x3C3C43, 0xEBEBF5, 0.6),
      "tertiaryLabel": (0x3C3C43, 0xEBEBF5, 0.3), "link": (0x007AFF, 0x0984FF, 1),
    ]
}
