extension Color {
  /// SwiftUI's named colours.
  package enum Name: String, CaseIterable, Sendable {
    case red, orange, yellow, green, mint, teal, cyan, blue, indigo, purple, pink, brown
    case gray, black, white, clear

    func hex(in palette: Palette) -> UInt32 {
      let pair =
        switch palette.systemColors {
        case .ios18: ios18
        case .ios26: ios26
        }
      return palette.appearance == .light ? pair.light : pair.dark
    }

    private var ios18: (light: UInt32, dark: UInt32) {
      switch self {
      case .red: (0xFF3B30, 0xFF453A)
      case .orange: (0xFF9500, 0xFF9F0A)
      case .yellow: (0xFFCC00, 0xFFD60A)
      case .green: (0x34C759, 0x30D158)
      case .mint: (0x00C7BE, 0x63E6E2)
      case .teal: (0x30B0C7, 0x40C8E0)
      case .cyan: (0x32ADE6, 0x64D2FF)
      case .blue: (0x007AFF, 0x0A84FF)
      case .indigo: (0x5856D6, 0x5E5CE6)
      case .purple: (0xAF52DE, 0xBF5AF2)
      case .pink: (0xFF2D55, 0xFF375F)
      case .brown: (0xA2845E, 0xAC8E68)
      case .gray: (0x8E8E93, 0x8E8E93)
      case .white: (0xFFFFFF, 0xFFFFFF)
      case .black, .clear: (0, 0)
      }
    }

    private var ios26: (light: UInt32, dark: UInt32) {
      switch self {
      case .red: (0xFF383C, 0xFF4245)
      case .orange: (0xFF8D28, 0xFF9230)
      case .yellow: (0xFFCC00, 0xFFD600)
      case .green: (0x34C759, 0x30D158)
      case .mint: (0x00C8B3, 0x00DAC3)
      case .teal: (0x00C3D0, 0x00D2E0)
      case .cyan: (0x00C0E8, 0x3CD3FE)
      case .blue: (0x0088FF, 0x0091FF)
      case .indigo: (0x6155F5, 0x6D7CFF)
      case .purple: (0xCB30E0, 0xDB34F2)
      case .pink: (0xFF2D55, 0xFF375F)
      case .brown: (0xAC7F5E, 0xB78A66)
      case .gray: (0x8E8E93, 0x98989D)
      case .white, .black, .clear: ios18
      }
    }
  }

  public static let red = Color(Name.red)
  public static let orange = Color(Name.orange)
  public static let yellow = Color(Name.yellow)
  public static let green = Color(Name.green)
  public static let mint = Color(Name.mint)
  public static let teal = Color(Name.teal)
  public static let cyan = Color(Name.cyan)
  public static let blue = Color(Name.blue)
  public static let indigo = Color(Name.indigo)
  public static let purple = Color(Name.purple)
  public static let pink = Color(Name.pink)
  public static let brown = Color(Name.brown)
  public static let gray = Color(Name.gray)
  public static let white = Color(Name.white)
  public static let black = Color(Name.black)
  public static let clear = Color(Name.clear)
}
