import Glibc

/// A map of the plane that keeps lines straight: an offset, a scale, a turn or a perspective.
package struct Transform: Hashable, Sendable {
  /// The matrix's columns: what x, y and 1 each add to (x, y, w).
  package var x: SIMD3<Double>
  package var y: SIMD3<Double>
  package var origin: SIMD3<Double>

  package static var identity: Transform { Transform() }

  /// Points with a smaller w are at or behind the eye, and are not drawn.
  package static var nearestDepth: Double { 0.01 }

  package init(x: SIMD3<Double>, y: SIMD3<Double>, origin: SIMD3<Double>) {
    self.x = x
    self.y = y
    self.origin = origin
  }

  /// Scales, then offsets.
  package init(scale: Vector = .one, offset: Vector = .zero) {
    self.init(x: SIMD3(scale.x, 0, 0), y: SIMD3(0, scale.y, 0), origin: SIMD3(offset, 1))
  }

  /// Turns the plane about `axis` through the origin, and views it from `distance` away.
  package init(radians: Double, axis: SIMD3<Double>, distance: Double = .infinity) {
    let length = (axis * axis).sum().squareRoot()
    guard length > 1e-9 else {
      self.init()
      return
    }
    let (a, cosine, sine) = (axis / length, cos(radians), sin(radians))
    // Rodrigues' formula. The third row is z, toward the viewer, and w is 1 − z / distance.
    let depth = SIMD3(1, 1, -1 / distance)
    let x = a * a.x * (1 - cosine) + SIMD3(cosine, a.z * sine, -a.y * sine)
    let y = a * a.y * (1 - cosine) + SIMD3(-a.z * sine, cosine, a.x * sine)
    self.init(x: x * depth, y: y * depth, origin: SIMD3(0, 0, 1))
  }

  /// Nil when the plane is seen edge on or scaled to nothing.
  package var inverse: Transform? {
    func cross(_ a: SIMD3<Double>, _ b: SIMD3<Double>) -> SIMD3<Double> {
      SIMD3(a.y * b.z - a.z * b.y, a.z * b.x - a.x * b.z, a.x * b.y - a.y * b.x)
    }
    let (first, second, third) = (cross(y, origin), cross(origin, x), cross(x, y))
    let determinant = (x * first).sum()
    guard determinant.magnitude > 1e-18, determinant.isFinite else { return nil }
    return Transform(
      x: SIMD3(first.x, second.x, third.x) / determinant,
      y: SIMD3(first.y, second.y, third.y) / determinant,
      origin: SIMD3(first.z, second.z, third.z) / determinant)
  }

  /// This transform, followed by `next`.
  package func then(_ next: Transform) -> Transform {
    func map(_ v: SIMD3<Double>) -> SIMD3<Double> {
      next.x * v.x + next.y * v.y + next.origin * v.z
    }
    return Transform(x: map(x), y: map(y), origin: map(origin))
  }

  /// This transform, acting about `anchor` in place of the origin.
  package func about(_ anchor: Vector) -> Transform {
    Transform(offset: -anchor).then(self).then(Transform(offset: anchor))
  }

  /// Nil for a point behind the eye.
  package func apply(to point: Vector) -> Vector? {
    let mapped = homogeneous(point)
    return mapped.z > 0 ? Vector(mapped.x, mapped.y) / mapped.z : nil
  }

  /// The bounds of the image of as much of a rectangle as is in front of the eye.
  package func apply(to rect: Rect) -> Rect {
    guard !rect.isEmpty else { return .empty }
    var bounds = Rect.empty
    func include(_ mapped: SIMD3<Double>) {
      let point = Vector(mapped.x, mapped.y) / mapped.z
      bounds = bounds.union(Rect(min: point, max: point))
    }
    var previous = homogeneous(rect.corner(3))
    for corner in 0..<4 {
      let next = homogeneous(rect.corner(corner))
      if (previous.z < Self.nearestDepth) != (next.z < Self.nearestDepth) {
        include(
          previous + (next - previous) * (Self.nearestDepth - previous.z) / (next.z - previous.z))
      }
      if next.z >= Self.nearestDepth { include(next) }
      previous = next
    }
    return bounds
  }

  private func homogeneous(_ point: Vector) -> SIMD3<Double> { x * point.x + y * point.y + origin }

  /// The most that a short length within `rect` is stretched, judged at its corners.
  package func magnification(over rect: Rect) -> Double {
    (0..<4).reduce(0) { most, corner in
      let (alongX, alongY) = slopes(at: rect.corner(corner))
      return max(most, alongX.length, alongY.length)
    }
  }

  /// The same, at the corner where that is least.
  package func leastMagnification(over rect: Rect) -> Double {
    (0..<4).reduce(.infinity) { least, corner in
      let (alongX, alongY) = slopes(at: rect.corner(corner))
      return min(least, max(alongX.length, alongY.length))
    }
  }

  /// About the least that a short length within `rect` is stretched.
  package func leastStretch(over rect: Rect) -> Double {
    (0..<4).reduce(.infinity) { least, corner in
      let (alongX, alongY) = slopes(at: rect.corner(corner))
      return min(least, abs(alongX.cross(alongY)) / max(alongX.length, alongY.length, 1e-30))
    }
  }

  /// How far the image of `point` moves for a step along x, and for one along y.
  private func slopes(at point: Vector) -> (alongX: Vector, alongY: Vector) {
    let mapped = homogeneous(point)
    let w = max(mapped.z, Self.nearestDepth)
    let (alongX, alongY) = (x - mapped * (x.z / w), y - mapped * (y.z / w))
    return (Vector(alongX.x, alongX.y) / w, Vector(alongY.x, alongY.y) / w)
  }
}

extension Rect {
  /// Clockwise from the top left.
  package func corner(_ index: Int) -> Vector {
    Vector(index == 0 || index == 3 ? min.x : max.x, index < 2 ? min.y : max.y)
  }
}
