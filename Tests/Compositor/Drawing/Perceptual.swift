import Glibc

/// The space in which `perceptual` colours are mixed: the cube roots of Oklab's cone responses.
enum Perceptual {
  private static let toCones = Matrix(
    x: [0.4122214708, 0.5363325363, 0.0514459929],
    y: [0.2119034982, 0.6806995451, 0.1073969566],
    z: [0.0883024619, 0.2817188376, 0.6299787005])
  /// Computed, so that the published inverse is not taken on trust.
  private static let fromCones = toCones.inverse

  /// A straight sRGB colour, ready to mix: converted if it `isPerceptual`, and then premultiplied.
  static func mixable(_ color: Sketch.Color, if isPerceptual: Bool) -> SIMD4<Double> {
    guard isPerceptual else { return SIMD4(color.rgb * color.w, color.w) }
    func light(_ value: Double) -> Double {
      value <= 0.04045 ? value / 12.92 : pow((value + 0.055) / 1.055, 2.4)
    }
    let cones = toCones * SIMD3(light(color.x), light(color.y), light(color.z))
    return SIMD4(SIMD3(cbrt(cones.x), cbrt(cones.y), cbrt(cones.z)) * color.w, color.w)
  }

  /// A mixture of `mixable` colours, as premultiplied sRGB within its limits.
  static func finished(_ mixture: SIMD4<Double>, if isPerceptual: Bool) -> SIMD4<Double> {
    let alpha = mixture.w.clamped
    var rgb = mixture.rgb
    if isPerceptual, alpha > 0 {
      func encoded(_ light: Double) -> Double {
        light <= 0.0031308 ? 12.92 * light : 1.055 * pow(light, 1 / 2.4) - 0.055
      }
      let roots = rgb / mixture.w
      let light = fromCones * (roots * roots * roots)
      rgb = SIMD3(encoded(light.x), encoded(light.y), encoded(light.z)) * alpha
    }
    return SIMD4(rgb.clamped(lowerBound: .zero, upperBound: SIMD3(repeating: alpha)), alpha)
  }
}
