import Glibc

/// The space in which a gradient interpolates. `Shaders/glaze/color.glsl` has the way back.
public enum ColorSpace: String, CaseIterable, Sendable {
  /// Gamma-encoded sRGB.
  case device
  /// The cube roots of Oklab's cone responses. Oklab's last matrix is linear, so leaving it out
  /// changes no straight blend; SwiftUI limits a mesh's colour handles without it.
  case perceptual

  package func coordinates(ofSRGB rgb: SIMD3<Double>) -> SIMD3<Double> {
    guard self == .perceptual else { return rgb }
    let linear = SIMD3(Self.linear(rgb.x), Self.linear(rgb.y), Self.linear(rgb.z))
    return SIMD3(
      cbrt((linear * SIMD3(0.4122214708, 0.5363325363, 0.0514459929)).sum()),
      cbrt((linear * SIMD3(0.2119034982, 0.6806995451, 0.1073969566)).sum()),
      cbrt((linear * SIMD3(0.0883024619, 0.2817188376, 0.6299787005)).sum()))
  }

  /// The coordinates of a colour, premultiplied as they are when they are blended.
  package func premultipliedCoordinates(of color: PremultipliedColor) -> SIMD4<Double> {
    SIMD4(coordinates(ofSRGB: color.straightRGB) * color.alpha, color.alpha)
  }

  /// The result can lie outside 0...1.
  package func sRGB(at coordinates: SIMD3<Double>) -> SIMD3<Double> {
    guard self == .perceptual else { return coordinates }
    let cones = coordinates * coordinates * coordinates
    return SIMD3(
      Self.encoded((cones * SIMD3(4.0767416621, -3.3077115913, 0.2309699292)).sum()),
      Self.encoded((cones * SIMD3(-1.2684380046, 2.6097574011, -0.3413193965)).sum()),
      Self.encoded((cones * SIMD3(-0.0041960863, -0.7034186147, 1.7076147010)).sum()))
  }

  /// The light of a gamma-encoded sRGB channel.
  package static func linear(_ encoded: Double) -> Double {
    encoded <= 0.04045 ? encoded / 12.92 : pow((encoded + 0.055) / 1.055, 2.4)
  }

  package static func encoded(_ linear: Double) -> Double {
    linear <= 0.0031308 ? linear * 12.92 : 1.055 * pow(linear, 1 / 2.4) - 0.055
  }
}
