/// A position, offset or size. The origin is top left and y points down.
public typealias Vector = SIMD2<Double>

extension SIMD2<Double> {
  @inlinable package var length: Double { (self * self).sum().squareRoot() }

  /// The direction of this vector, or zero where it is too short to have one.
  @inlinable package var unit: Vector { length > 1e-9 ? self / length : .zero }

  @inlinable package func cross(_ other: Vector) -> Double { x * other.y - y * other.x }
}
