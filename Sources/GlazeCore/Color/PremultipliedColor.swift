/// Gamma-encoded sRGB multiplied by alpha: the form in which colours are composited.
package struct PremultipliedColor: Hashable, Sendable {
  package var components: SIMD4<Double>

  package static var clear: PremultipliedColor { PremultipliedColor(components: .zero) }

  @inlinable package init(components: SIMD4<Double>) { self.components = components }

  @inlinable package init(straight: SIMD4<Double>) {
    components = straight * SIMD4(straight.w, straight.w, straight.w, 1)
  }

  @inlinable package var alpha: Double { components.w }

  /// Red, green and blue with alpha divided out; black where it is clear.
  @inlinable package var straightRGB: SIMD3<Double> {
    alpha > 0 ? SIMD3(components.x, components.y, components.z) / alpha : .zero
  }

  package func faded(to opacity: Double) -> PremultipliedColor {
    PremultipliedColor(components: components * opacity)
  }

  /// The colour `amount` of the way to `other` in the perceptual space, premultiplied there. A
  /// spring takes `amount` past 0 and 1, and the result is then the nearest valid colour.
  func blended(toward other: PremultipliedColor, by amount: Double) -> PremultipliedColor {
    // The round trip through the other space is not exact, and is the costly part.
    guard amount != 0, self != other else { return self }
    guard amount != 1 else { return other }
    let opacity = alpha + (other.alpha - alpha) * amount
    guard opacity > 0 else { return .clear }
    let space = ColorSpace.perceptual
    let start = space.coordinates(ofSRGB: straightRGB) * alpha
    let end = space.coordinates(ofSRGB: other.straightRGB) * other.alpha
    let rgb = space.sRGB(at: (start + (end - start) * amount) / opacity)
    return PremultipliedColor(
      straight: SIMD4(rgb, opacity).clamped(lowerBound: .zero, upperBound: .one))
  }

  package func over(_ backdrop: PremultipliedColor) -> PremultipliedColor {
    PremultipliedColor(components: components + backdrop.components * (1 - alpha))
  }
}
