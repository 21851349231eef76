/// Pixels over a region of an endless grid, which is clear everywhere else.
struct FloatImage {
  let region: Region
  let pixels: [Pixel]

  init(_ region: Region, pixels: [Pixel]) {
    self.region = region
    self.pixels = pixels
  }

  init(_ region: Region, each pixel: (_ x: Int, _ y: Int) -> Pixel) {
    var pixels: [Pixel] = []
    pixels.reserveCapacity(region.area)
    for y in region.rows {
      for x in region.columns { pixels.append(pixel(x, y)) }
    }
    self.init(region, pixels: pixels)
  }

  init(_ region: Region, atCenters pixel: (Point) -> Pixel) {
    self.init(region) { x, y in pixel(Point(Double(x), Double(y)) + 0.5) }
  }

  /// Each pixel is the mean of `side` × `side` samples.
  init(_ region: Region, samples side: Int, of sample: (Point) -> Pixel) {
    let offsets = (0..<side * side).map { index in
      (Point(Double(index % side), Double(index / side)) + 0.5) / Double(side) - 0.5
    }
    self.init(region) { center in
      offsets.reduce(.clear) { $0 + sample(center + $1) } * (1 / Float(offsets.count))
    }
  }

  subscript(x: Int, y: Int) -> Pixel {
    guard region.columns.contains(x), region.rows.contains(y) else { return .clear }
    return pixels[
      (y - region.rows.lowerBound) * region.columns.count + x - region.columns.lowerBound]
  }

  /// Outside the region, the nearest pixel inside it.
  subscript(extended x: Int, y: Int) -> Pixel {
    self[
      min(max(x, region.columns.lowerBound), region.columns.upperBound - 1),
      min(max(y, region.rows.lowerBound), region.rows.upperBound - 1)]
  }

  /// Interpolates between the four nearest centres.
  func sample(at point: Point, extendsEdges: Bool = false) -> Pixel {
    guard abs(point.x) < 1e6, abs(point.y) < 1e6 else { return .clear }
    let x = Int((point.x - 0.5).rounded(.down))
    let y = Int((point.y - 0.5).rounded(.down))
    let across = Float(point.x - 0.5 - Double(x))
    let down = Float(point.y - 0.5 - Double(y))
    var sum = Pixel.clear
    func add(_ x: Int, _ y: Int, _ weight: Float) {
      let pixel = extendsEdges ? self[extended: x, y] : self[x, y]
      sum.color += pixel.color * weight
      sum.slack += pixel.slack * weight
    }
    add(x, y, (1 - across) * (1 - down))
    add(x + 1, y, across * (1 - down))
    add(x, y + 1, (1 - across) * down)
    add(x + 1, y + 1, across * down)
    return sum
  }

  /// Each pixel is the mean of a square of this image's, which must start at the origin.
  func reduced(by side: Int) -> FloatImage {
    FloatImage(Region(size: SIMD2(region.columns.count, region.rows.count) / side)) { x, y in
      var sum = Pixel.clear
      for index in 0..<side * side {
        sum = sum + self[x * side + index % side, y * side + index / side]
      }
      return sum * (1 / Float(side * side))
    }
  }

  func map(_ change: (Pixel) -> Pixel) -> FloatImage {
    FloatImage(region, pixels: pixels.map(change))
  }

  /// Combines the pixels of two images, over `region` or else over all that either has.
  func combined(
    with other: FloatImage, in region: Region? = nil, _ combine: (Pixel, Pixel) -> Pixel
  )
    -> FloatImage
  {
    FloatImage(region ?? self.region.union(other.region)) { x, y in combine(self[x, y], other[x, y])
    }
  }

  func masked(by mask: FloatImage) -> FloatImage {
    combined(with: mask, in: region.intersection(mask.region)) { $0.masked(by: $1) }
  }

  /// Adds slack in a square around each of `points`.
  func loosened(by more: Float, near points: [Point], reach: Double) -> FloatImage {
    FloatImage(region.union(Region(around: points).grown(by: Int(reach) + 1))) { center in
      let isNear = points.contains { max(abs($0.x - center.x), abs($0.y - center.y)) < reach }
      return sample(at: center).loosened(by: isNear ? more : 0)
    }
  }

  /// Adds slack in proportion to each pixel's contrast with its eight neighbours.
  func loosened(at edge: Slack.Edge) -> FloatImage {
    FloatImage(region) { x, y in
      let here = self[x, y]
      var step: Float = 0
      var bend: Float = 0
      func look(_ right: Int, _ down: Int) {
        let ahead = self[extended: x + right, y + down].color - here.color
        let behind = self[extended: x - right, y - down].color - here.color
        step = max(step, ahead.magnitude, behind.magnitude)
        bend = max(bend, (ahead + behind).magnitude)
      }
      look(edge.reach, 0)
      look(0, edge.reach)
      look(edge.reach, edge.reach)
      look(edge.reach, -edge.reach)
      return here.loosened(by: edge.shift * step + edge.softness * bend)
    }
  }
}
