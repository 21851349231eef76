/// A surface that spans four cubic edges, as a bilinear part plus each edge's bow.
/// `Shaders/paints/mesh.vert` evaluates the same form.
struct CoonsPatch<Point: SIMD> where Point.Scalar == Double {
  /// How a cubic departs from its chord: by `t(1 − t)((1 − t)·start + t·end)`.
  struct Bow {
    var start = Point.zero
    var end = Point.zero

    init() {}

    /// From the cubic's chord and its slopes at the two ends.
    init(chord: Point, slopes: (Point, Point)) {
      start = slopes.0 - chord
      end = chord - slopes.1
    }

    func value(at t: Double) -> Point { t * (1 - t) * (start + t * (end - start)) }
  }

  var topLeft, topRight, bottomLeft, bottomRight: Point
  var top = Bow()
  var bottom = Bow()
  var left = Bow()
  var right = Bow()

  func value(at place: Vector) -> Point {
    func mix(_ a: Point, _ b: Point, _ t: Double) -> Point { a + t * (b - a) }
    let (u, v) = (place.x, place.y)
    let upper = mix(topLeft, topRight, u) + top.value(at: u)
    let lower = mix(bottomLeft, bottomRight, u) + bottom.value(at: u)
    return mix(upper, lower, v) + mix(left.value(at: v), right.value(at: v), u)
  }
}

extension CoonsPatch<Vector> {
  /// Around all of it: its corners, and a quarter of its bows' slopes, which no bow exceeds.
  var bounds: Rect {
    func reach(_ first: Bow, _ second: Bow) -> (least: Vector, most: Vector) {
      let least = pointwiseMin(
        pointwiseMin(first.start, first.end), pointwiseMin(second.start, second.end))
      let most = pointwiseMax(
        pointwiseMax(first.start, first.end), pointwiseMax(second.start, second.end))
      return (pointwiseMin(least, .zero) / 4, pointwiseMax(most, .zero) / 4)
    }
    let (across, down) = (reach(top, bottom), reach(left, right))
    let least = pointwiseMin(pointwiseMin(topLeft, topRight), pointwiseMin(bottomLeft, bottomRight))
    let most = pointwiseMax(pointwiseMax(topLeft, topRight), pointwiseMax(bottomLeft, bottomRight))
    return Rect(min: least + across.least + down.least, max: most + across.most + down.most)
  }
}

extension Mesh {
  /// The position at grid coordinates, which run from (0, 0) to (width − 1, height − 1).
  package func position(at grid: Vector) -> Vector {
    let (corner, place) = patch(at: grid)
    return positionPatch(at: corner).value(at: place)
  }

  /// The colour at grid coordinates.
  package func color(at grid: Vector) -> Color {
    let (corner, place) = patch(at: grid)
    let blend = PremultipliedColor(components: colorPatch(at: corner).value(at: place))
    let rgb = colorSpace.sRGB(at: blend.straightRGB).clamped(lowerBound: .zero, upperBound: .one)
    return Color(red: rgb.x, green: rgb.y, blue: rgb.z, opacity: blend.alpha.clamped(to: 0...1))
  }

  private func patch(at grid: Vector) -> (corner: Int, place: Vector) {
    let last = Vector(Double(width - 2), Double(height - 2))
    let cell = grid.rounded(.down).clamped(lowerBound: .zero, upperBound: last)
    return (Int(cell.y) * width + Int(cell.x), grid - cell)
  }

  /// The patch whose top left vertex has the index `corner`.
  @inline(__always)
  func positionPatch(at corner: Int) -> CoonsPatch<Vector> {
    let (a, b) = (vertices[corner], vertices[corner + 1])
    let (c, d) = (vertices[corner + width], vertices[corner + width + 1])
    func bow(_ from: Vector, _ first: Vector, _ second: Vector, _ to: Vector)
      -> CoonsPatch<Vector>.Bow
    {
      .init(chord: to - from, slopes: (3 * (first - from), 3 * (to - second)))
    }
    return CoonsPatch(
      topLeft: a.position, topRight: b.position, bottomLeft: c.position, bottomRight: d.position,
      top: bow(a.position, a.trailing, b.leading, b.position),
      bottom: bow(c.position, c.trailing, d.leading, d.position),
      left: bow(a.position, a.bottom, c.top, c.position),
      right: bow(b.position, b.bottom, d.top, d.position))
  }

  func colorPatch(at corner: Int) -> CoonsPatch<SIMD4<Double>> {
    let (a, b) = (tints[corner], tints[corner + 1])
    let (c, d) = (tints[corner + width], tints[corner + width + 1])
    var patch = CoonsPatch(
      topLeft: a.value, topRight: b.value, bottomLeft: c.value, bottomRight: d.value)
    guard smoothsColors else { return patch }
    patch.top = .init(chord: b.value - a.value, slopes: (a.across, b.across))
    patch.bottom = .init(chord: d.value - c.value, slopes: (c.across, d.across))
    patch.left = .init(chord: c.value - a.value, slopes: (a.down, c.down))
    patch.right = .init(chord: d.value - b.value, slopes: (b.down, d.down))
    return patch
  }
}
