import GlazeCore
import Glibc

/// A colour in one of CSS's newer notations, which design tools export and librsvg cannot read.
struct CSSColor {
  /// Gamma-encoded sRGB, which may lie outside 0...1.
  private let rgb: SIMD3<Double>
  private let alpha: Double

  /// Reads `oklch()`, `oklab()`, `color(display-p3 …)` and `color(srgb …)`.
  init?(_ call: CSS.Call) {
    var words = call.arguments.lowercased().split { $0.isWhitespace || $0 == "/" }[...]
    let space = call.name == "color" ? words.popFirst().map(String.init) : call.name
    // What 100% stands for in each component.
    let wholes = space == "oklch" || space == "oklab" ? [1, 0.4, 0.4, 1] : [1.0, 1, 1, 1]
    let numbers = zip(words, wholes).compactMap(Self.number)
    guard (3...4).contains(words.count), numbers.count == words.count else { return nil }
    let given = SIMD3(numbers.prefix(3))
    alpha = numbers.count == 4 ? numbers[3] : 1
    switch space {
    case "srgb": rgb = given
    case "display-p3": rgb = Self.sRGB(displayP3: given)
    case "oklab": rgb = Self.sRGB(oklab: given)
    case "oklch":
      let hue = given.z * .pi / 180
      rgb = Self.sRGB(oklab: SIMD3(given.x, given.y * cos(hue), given.y * sin(hue)))
    default: return nil
    }
  }

  /// In the notation that every SVG reader knows, clipped to sRGB.
  var legacyText: String {
    let levels = SIMD3<Int>(
      rgb.clamped(lowerBound: .zero, upperBound: .one) * 255, rounding: .toNearestOrEven)
    return
      "rgba(\(levels.x),\(levels.y),\(levels.z),\(alpha.clamped(to: 0...1).rounded(places: 4)))"
  }

  private static func number(_ word: Substring, whole: Double) -> Double? {
    let units: [(String, Double)] = [
      ("%", whole / 100), ("deg", 1), ("turn", 360), ("rad", 180 / .pi), ("", 1),
    ]
    guard word != "none" else { return 0 }
    guard let (suffix, factor) = units.first(where: { word.hasSuffix($0.0) }),
      let number = Double(word.dropLast(suffix.count)), number.magnitude < 1e6
    else { return nil }
    return number * factor
  }

  private static func sRGB(oklab: SIMD3<Double>) -> SIMD3<Double> {
    ColorSpace.perceptual.sRGB(
      at: SIMD3(
        (oklab * SIMD3(1, 0.3963377774, 0.2158037573)).sum(),
        (oklab * SIMD3(1, -0.1055613458, -0.0638541728)).sum(),
        (oklab * SIMD3(1, -0.0894841775, -1.2914855480)).sum()))
  }

  private static func sRGB(displayP3 encoded: SIMD3<Double>) -> SIMD3<Double> {
    let light = SIMD3([encoded.x, encoded.y, encoded.z].map(ColorSpace.linear))
    let rows: [SIMD3<Double>] = [
      [1.2249402, -0.2249402, 0], [-0.0420570, 1.0420570, 0], [-0.0196376, -0.0786360, 1.0982736],
    ]
    return SIMD3(rows.map { ColorSpace.encoded(($0 * light).sum()) })
  }
}
