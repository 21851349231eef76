import Glibc

/// The files that sketches name. Each is made from a formula, so its content is known.
package enum Assets {
  /// Of each picture, in pixels.
  package static let pixels = SIMD2(120, 90)
  static let size = Point(pixels)

  /// Text by file name.
  package static var texts: [String: String] {
    let points = star.map { "\($0.x),\($0.y)" }.joined(separator: " ")
    var texts = UserShaders.sources
    texts["star.svg"] = """
      <svg xmlns="http://www.w3.org/2000/svg" width="\(pixels.x)" height="\(pixels.y)">
      <polygon points="\(points)"/></svg>
      """
    return texts
  }

  /// Straight RGBA bytes by file name.
  package static var pictures: [String: [UInt8]] {
    ["photo.png": photo.bytes, "ring.png": ring.bytes]
  }

  /// Seven points, so that it is the same in no mirror.
  static let star = (0..<14).map { (index: Int) -> Point in
    let ray = Point(angle: 0.2 + Double(index) * Double.pi / 7)
    let reach: Double = index % 2 == 0 ? 0.48 : 0.25
    return size * (ray * reach + 0.5)
  }

  /// A soft ring that fades toward the left.
  static let ring = FloatImage(Region(size: pixels)) { center in
    let radius = ((center - size / 2) / size).length
    let alpha = (1.5 - abs(radius - 0.3) * 9).clamped * (0.5 + 0.5 * center.x / size.x)
    return Pixel(straight: [0, 0, 0, alpha])
  }

  /// Smooth colours, with a translucent patch that has hard edges.
  static let photo = FloatImage(Region(size: pixels)) { center in
    let unit = center / size
    let isInPatch = all(unit .> [0.2, 0.3]) && all(unit .< [0.5, 0.6])
    let smooth = Sketch.Color(unit.x, unit.y, 0.5 + 0.4 * sin(7 * unit.x + 4 * unit.y), 1)
    return Pixel(straight: isInPatch ? [0.9, 0.8, 0.1, 0.6] : smooth)
  }
}

/// The one text that sketches show. Only a font library knows its outline, so the test supplies it.
package struct Lettering: Sendable {
  package static let string = "Rg"
  package static let fontSize = 100.0

  let size: Point
  let coverage: FloatImage

  /// `coverage` has a byte for each of `pixels`, which span `size` points.
  package init(size: SIMD2<Double>, pixels: SIMD2<Int>, coverage: [UInt8]) {
    self.size = size
    self.coverage = FloatImage(
      Region(size: pixels), pixels: coverage.map { Pixel(coverage: Float($0) / 255) })
  }
}
