/// Where a layer's points lie among the pixels on which it is drawn, before it is turned.
struct Grid {
  /// Pixels a point.
  var scale: Double
  /// The pixel position of the layer's top left.
  var origin = Point.zero
  /// The layer's, in points.
  var size: Point

  var matrix: Matrix { Matrix(scale: [scale, scale], shift: origin) }

  func pixel(at point: Point) -> Point { origin + point * scale }
  func point(at pixel: Point) -> Point { (pixel - origin) / scale }
}
