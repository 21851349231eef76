/// The formulas of the W3C's Compositing and Blending, but for SwiftUI's own soft light and sums.
extension Sketch.Blend {
  private typealias RGB = SIMD3<Float>

  func pixel(of source: Pixel, over beneath: Pixel) -> Pixel {
    if self == .normal || source.isEmpty { return source.over(beneath) }
    let fromBeneath = beneath.loosened(by: Slack.arithmetic).mapped {
      color(of: source.color, over: $0)
    }
    return source.mapped { color(of: $0, over: beneath.color) }.loosened(by: fromBeneath.slack)
  }

  func color(of source: RGBA, over beneath: RGBA) -> RGBA {
    switch self {
    case .sourceAtop: return source * beneath.w + beneath * (1 - source.w)
    case .destinationOver: return beneath + source * (1 - beneath.w)
    case .destinationOut: return beneath * (1 - source.w)
    case .plusLighter: return (source + beneath).valid
    case .plusDarker:
      let alpha = min(1, source.w + beneath.w)
      let darkness = (source.w - source.rgb) + (beneath.w - beneath.rgb)
      return RGBA(alpha - darkness, alpha).valid
    default:
      let alone = source * (1 - beneath.w) + beneath * (1 - source.w)
      return alone + RGBA(mixed(source.straight, beneath.straight), 1) * (source.w * beneath.w)
    }
  }

  private func mixed(_ s: RGB, _ b: RGB) -> RGB {
    switch self {
    case .hue: Self.setting(Self.setting(s, saturation: b.max() - b.min()), luminosityOf: b)
    case .saturation: Self.setting(Self.setting(b, saturation: s.max() - s.min()), luminosityOf: b)
    case .color: Self.setting(s, luminosityOf: b)
    case .luminosity: Self.setting(b, luminosityOf: s)
    default: RGB(channel(s.x, b.x), channel(s.y, b.y), channel(s.z, b.z))
    }
  }

  private func channel(_ s: Float, _ b: Float) -> Float {
    switch self {
    case .multiply: return s * b
    case .screen: return s + b - s * b
    case .overlay: return Self.hardLight.channel(b, s)
    case .darken: return min(s, b)
    case .lighten: return max(s, b)
    case .colorDodge: return b <= 0 ? 0 : s >= 1 ? 1 : min(1, b / (1 - s))
    case .colorBurn: return b >= 1 ? 1 : s <= 0 ? 0 : 1 - min(1, (1 - b) / s)
    case .softLight: return b * b + 2 * s * (b - b * b)
    case .hardLight: return s <= 0.5 ? 2 * s * b : Self.screen.channel(2 * s - 1, b)
    case .difference: return abs(s - b)
    case .exclusion: return s + b - 2 * s * b
    default: return s
    }
  }

  private static func setting(_ color: RGB, saturation: Float) -> RGB {
    let range = color.max() - color.min()
    return range > 0 ? (color - color.min()) * (saturation / range) : .zero
  }

  private static func setting(_ color: RGB, luminosityOf other: RGB) -> RGB {
    let weights = RGB(0.3, 0.59, 0.11)
    let luminosity = (other * weights).sum()
    let tint = color - (color * weights).sum()
    // The tint is weakened until the colour is within its limits.
    var strength: Float = 1
    if luminosity + tint.min() < 0 { strength = luminosity / -tint.min() }
    if luminosity + tint.max() > 1, tint.max() > 0 { strength *= (1 - luminosity) / tint.max() }
    return luminosity + tint * strength
  }
}
