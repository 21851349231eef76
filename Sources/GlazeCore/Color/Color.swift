/// A colour as its author wrote it: one of SwiftUI's names, or gamma-encoded sRGB components.
public struct Color: Hashable, Sendable {
  package enum Base: Hashable, Sendable {
    case named(Name)
    case components(SIMD3<Double>)
  }

  package var base: Base
  /// Straight: the components are not multiplied by it.
  package var alpha: Double

  package init(_ name: Name, opacity: Double = 1) {
    base = .named(name)
    alpha = opacity
  }

  public init(red: Double, green: Double, blue: Double, opacity: Double = 1) {
    base = .components(SIMD3(red, green, blue))
    alpha = opacity
  }

  public init(white: Double, opacity: Double = 1) {
    self.init(red: white, green: white, blue: white, opacity: opacity)
  }

  /// From `0xRRGGBB`.
  public init(hex: UInt32, opacity: Double = 1) {
    func channel(_ shift: UInt32) -> Double { Double(hex >> shift & 0xFF) / 255 }
    self.init(red: channel(16), green: channel(8), blue: channel(0), opacity: opacity)
  }

  public func opacity(_ factor: Double) -> Color {
    var color = self
    color.alpha *= factor
    return color
  }

  /// Red, green, blue and straight alpha.
  package func components(in palette: Palette = Palette()) -> SIMD4<Double> {
    switch base {
    case .components(let rgb): SIMD4(rgb, alpha)
    case .named(.clear): .zero
    case .named(let name): Color(hex: name.hex(in: palette), opacity: alpha).components()
    }
  }

  /// The same colour by its components, which no palette changes.
  package func resolved(in palette: Palette) -> Color {
    let rgba = components(in: palette)
    return Color(red: rgba.x, green: rgba.y, blue: rgba.z, opacity: rgba.w)
  }

  package func premultiplied(in palette: Palette = Palette()) -> PremultipliedColor {
    PremultipliedColor(straight: components(in: palette))
  }
}
