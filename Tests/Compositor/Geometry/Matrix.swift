import Glibc

/// A 3×3 matrix, by rows. It serves as a homography, which is a map of the plane with perspective.
struct Matrix {
  typealias Row = SIMD3<Double>

  var x: Row
  var y: Row
  var z: Row

  static let identity = Matrix(scale: .one)

  static func * (matrix: Matrix, column: Row) -> Row {
    Row((matrix.x * column).sum(), (matrix.y * column).sum(), (matrix.z * column).sum())
  }

  /// The map that applies this one and then `next`.
  func then(_ next: Matrix) -> Matrix {
    func row(_ weights: Row) -> Row {
      let partial = weights.x * x + weights.y * y
      return partial + weights.z * z
    }
    return Matrix(x: row(next.x), y: row(next.y), z: row(next.z))
  }

  var inverse: Matrix {
    func cross(_ a: Row, _ b: Row) -> Row {
      Row(
        Point(a.y, a.z).cross([b.y, b.z]), Point(a.z, a.x).cross([b.z, b.x]),
        Point(a.x, a.y).cross([b.x, b.y]))
    }
    let determinant = (x * cross(y, z)).sum()
    let columns = [cross(y, z), cross(z, x), cross(x, y)].map { $0 / determinant }
    return Matrix(x: Row(columns.map(\.x)), y: Row(columns.map(\.y)), z: Row(columns.map(\.z)))
  }

  /// Nil for a point that is behind the eye.
  func map(_ point: Point) -> Point? {
    let mapped = self * Row(point, 1)
    return mapped.z > 1e-9 ? Point(mapped.x, mapped.y) / mapped.z : nil
  }

  /// The longer of what a step right and a step down from `point` become.
  func magnification(at point: Point) -> Double {
    guard let here = map(point), let right = map(point + [1, 0]), let down = map(point + [0, 1])
    else { return 1 }
    return max((right - here).length, (down - here).length)
  }

  /// Whether it only moves and magnifies, by the same amount along each axis.
  var keepsGrid: Bool { x.y == 0 && y.x == 0 && z == [0, 0, 1] && x.x == y.y && x.x > 0 }
}

extension Matrix {
  init(scale: Point = .one, shift: Point = .zero) {
    self.init(x: [scale.x, 0, shift.x], y: [0, scale.y, shift.y], z: [0, 0, 1])
  }

  /// Turns the plane about an axis through the origin, by Rodrigues' formula, and then sees it from
  /// an eye that is `1 / nearness` away.
  init(degrees: Double, axis: Row, nearness: Double = 0) {
    let axis = axis / (axis * axis).sum().squareRoot()
    let cosine = cos(degrees.radians)
    let sine = sin(degrees.radians)
    let right = Row(cosine, sine * axis.z, -sine * axis.y) + axis * (axis.x * (1 - cosine))
    let down = Row(-sine * axis.z, cosine, sine * axis.x) + axis * (axis.y * (1 - cosine))
    self.init(
      x: [right.x, down.x, 0], y: [right.y, down.y, 0],
      z: [-right.z * nearness, -down.z * nearness, 1])
  }

  func about(_ anchor: Point) -> Matrix {
    Matrix(shift: -anchor).then(self).then(Matrix(shift: anchor))
  }
}
