import Foundation
import Glaze
import GlazeSwiftUI
import TestSupport
import Testing

@Suite struct ColorTests {
  static let forms: [(String, [Double])] = [
    (".red", rgb(0xFF383C)), ("Color.mint", rgb(0x00C8B3)), (".clear.opacity(0.5)", [0, 0, 0, 0]),
    (
      "Color(red: 18 / 255, green: 52 / 255, blue: 86 / 255, opacity: 0.5)",
      rgb(0x123456, opacity: 0.5)
    ),
    (".init(.sRGB, red: 1, green: 0, blue: 0.2)", rgb(0xFF0033)),
    ("Color(white: 0.2)", rgb(0x333333)),
    ("Color(hue: 0.5, saturation: 1, brightness: 0.8)", rgb(0x00CCCC)),
    ("Color(hue: 1.0 / 12, saturation: 0.5, brightness: 1)", [1, 0.75, 0.5, 1]),
    (".blue.opacity(0.5).opacity(0.5)", rgb(0x0088FF, opacity: 0.25)),
    (".white.mix(with: .black, by: 0.25, in: .device)", [0.75, 0.75, 0.75, 1]),
    ("Color(hex: \"#1A2b3C\")", rgb(0x1A2B3C)), ("Color(hex: \"f80\")", rgb(0xFF8800)),
    ("Color(hex: 0x0000FF, alpha: 0.5)", rgb(0x0000FF, opacity: 0.5)),
    ("Color(.systemTeal)", rgb(0x00C3D0)), ("Color(uiColor: .systemGray5)", rgb(0xE5E5EA)),
    ("Color(UIColor { $0.userInterfaceStyle == .dark ? .white : .magenta })", rgb(0xFF00FF)),
    (
      "{ var r: CGFloat = 0, g = r; UIColor.brown.getRed(&r, green: &g); return Color(white: r - g) }()",
      rgb(0x333333)
    ),
    (
      "{ var h = 0.0, s = h, b = h; UIColor(Color(hex: 0x336699)).getHue(&h, saturation: &s, brightness: &b); return Color(hue: h + 1 / 3, saturation: s, brightness: b) }()",
      rgb(0x993366)
    ),
    (
      "{ let s = Scanner(string: \"#33\"); _ = s.scanString(\"#\"); var n = 0; s.scanHexInt64(&n); return Color(white: Double(n) / 255) }()",
      rgb(0x333333)
    ),
    ("Color(UIColor.red)", rgb(0xFF0000)), (".primary", rgb(0)),
    ("Color(UIColor(white: 1, alpha: 1).withAlphaComponent(0.2))", rgb(0xFFFFFF, opacity: 0.2)),
    ("Color(#colorLiteral(red: 0.2, green: 0.4, blue: 0.6, alpha: 1))", rgb(0x336699)),
    ("[\"336699\"].map(Color.init(hex:))[0]", rgb(0x336699)),
  ]

  @Test(arguments: forms) func eachFormGivesItsColour(_ text: String, _ expected: [Double]) throws {
    let imported = try read(mesh(color: text))
    #expect(try imported.scene.color(0) ≈ expected)
    #expect(imported.warnings.isEmpty)
  }

  /// The first two are from CSS Color 4's conversions: `color(display-p3 …)` of sRGB red, and
  /// `oklab(0.5 0 0)`.
  @Test(arguments: [
    ("Color(.displayP3, red: 0.9175, green: 0.2003, blue: 0.1386)", rgb(0xFF0000)),
    (".black.mix(with: .white, by: 0.5)", rgb(0x636363)),
    ("Color(.sRGBLinear, white: 0.2159)", rgb(0x808080)),
  ])
  func otherSpaces(_ text: String, _ expected: [Double]) throws {
    #expect(
      zip(try read(mesh(color: text)).scene.color(0), expected).allSatisfy {
        abs($0 - $1) < 1.0 / 255
      })
  }

  @Test func perceptualMixAgreesWithTheGradientsSpace() throws {
    let ends = [SIMD3(1, 0.2, 0), SIMD3(0.1, 0.4, 0.9)].map(ColorSpace.perceptual.coordinates)
    let blend = ColorSpace.perceptual.sRGB(at: 0.7 * ends[0] + 0.3 * ends[1])
    let text =
      "Color(red: 1, green: 0.2, blue: 0).mix(with: Color(red: 0.1, green: 0.4, blue: 0.9), by: 0.3)"
    #expect(try read(mesh(color: text)).scene.color(0) ≈ [blend.x, blend.y, blend.z, 1])
  }

  @Test func namesAreKept() throws {
    let colors = try read(mesh(color: ".pink.opacity(0.5)")).scene.layers[0].paint?.values["colors"]
    #expect(colors?.item(at: [0]) == .color(.pink.opacity(0.5)))
  }

  @Test func theFilesOwnHexInitializerDecidesTheOrder() throws {
    let custom = try fixture("HexPaletteView.swift")
    #expect(try read(custom).scene.color(0) ≈ rgb(0x102030, opacity: 0.2))
    #expect(try read(custom).warnings.isEmpty)
    let customary = try read(mesh(color: "Color(hex: \"33102030\")"))
    #expect(try customary.scene.color(0) ≈ rgb(0x102030, opacity: 0.2))
    #expect(customary.warnings.first?.message.contains("alpha, red, green, blue") == true)
  }

  @Test func colorSchemeFollowsTheAppearance() throws {
    let text =
      "@Environment(\\.colorScheme) var scheme\n" + mesh(color: "scheme == .dark ? .red : .white")
    #expect(try read(text).scene.color(0) ≈ rgb(0xFFFFFF))
    #expect(try read(text, set: ["appearance": "dark"]).scene.color(0) ≈ rgb(0xFF4245))
    #expect(try read(text, set: ["colorScheme": "dark"]).scene.color(0) ≈ rgb(0xFF4245))
  }

  @Test(arguments: [
    ("Color(red: 255, green: 0, blue: 0)", "clipped"), (".accentColor", "--set accentColor="),
    ("Color(.displayP3, red: 0, green: 1, blue: 0)", "clipped"),
    (".red, .red", "needs 4 colors, but has 5"),
  ])
  func assumptionsAreStated(_ text: String, _ message: String) throws {
    #expect(try read(mesh(color: text)).warnings.map(\.message).contains { $0.contains(message) })
  }
}
