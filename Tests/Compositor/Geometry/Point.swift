import Glibc

typealias Point = SIMD2<Double>

extension Point {
  /// The unit vector this many radians clockwise from the right.
  init(angle: Double) { self.init(cos(angle), sin(angle)) }

  var length: Double { dot(self).squareRoot() }
  /// A quarter turn clockwise.
  var perpendicular: Point { Point(-y, x) }

  func dot(_ other: Point) -> Double { x * other.x + y * other.y }
  func cross(_ other: Point) -> Double { x * other.y - y * other.x }
}

extension Double {
  /// Limited to 0...1.
  var clamped: Double { Swift.min(Swift.max(self, 0), 1) }
  var radians: Double { self * .pi / 180 }
}

/// The point at `t` of a cubic Bézier curve.
func bezier(_ points: [SIMD4<Double>], _ t: Double) -> SIMD4<Double> {
  let s = 1 - t
  let early = s * points[0] + (3 * t) * points[1]
  let late = (3 * s) * points[2] + t * points[3]
  return (s * s) * early + (t * t) * late
}
