/// Gamma-encoded sRGB multiplied by alpha: the form in which colours are animated and blended.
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

  package func over(_ backdrop: PremultipliedColor) -> PremultipliedColor {
    PremultipliedColor(components: components + backdrop.components * (1 - alpha))
  }
}
