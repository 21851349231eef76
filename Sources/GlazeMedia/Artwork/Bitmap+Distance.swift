import GlazeCore

/// Draws a wide stroke as all that lies near an outline's points.
///
/// This is Felzenszwalb and Huttenlocher's distance transform, for points that can lie off the
/// grid. The points are sorted into narrow columns. For a row of pixels, only each column's nearest
/// point matters, and its squared distance is a parabola along the row; the lowest parabola at a
/// pixel gives that pixel's distance. The cost is rows × (columns + pixels), whatever the radius.
extension Bitmap {
  /// The coverage of what lies within `radius` of `points`, which are at most `spacing` apart.
  init(
    near points: [Vector], spacing: Double, radius: Double, region: Rect, pixels: PixelSize
  ) {
    let step = region.size / pixels.vector
    var columns = PointColumn.all(of: points, width: spacing)
    var envelope = LowerEnvelope()
    var bytes = [UInt8](repeating: 0, count: pixels.area)
    for row in 0..<pixels.height {
      let y = region.min.y + (Double(row) + 0.5) * step.y
      envelope.removeAll()
      for index in columns.indices {
        let nearest = columns[index].advance(to: y)
        let down = nearest.y - y
        if abs(down) < radius + step.y { envelope.add(x: nearest.x, down: down) }
      }
      envelope.forEachOffset(from: region.min.x + step.x / 2, step: step.x, count: pixels.width) {
        column, across, down in
        let distance = (across * across + down * down).squareRoot()
        // How much the distance changes across this pixel, which need not be square.
        let (inX, inY) = (across * step.x, down * step.y)
        let ramp = distance > 0 ? (inX * inX + inY * inY).squareRoot() / distance : step.x
        let coverage = min(max(0.5 + (radius - distance) / ramp, 0), 1)
        bytes[row * pixels.width + column] = UInt8(coverage * 255 + 0.5)
      }
    }
    self.init(size: pixels, bytes: bytes)
  }
}

/// Points with much the same x, from the top down.
private struct PointColumn {
  private var points: [Vector]
  private var nearest = 0

  /// From left to right.
  static func all(of points: [Vector], width: Double) -> [PointColumn] {
    Dictionary(grouping: points) { ($0.x / width).rounded(.down) }.sorted { $0.key < $1.key }
      .map { PointColumn(points: $0.value.sorted { $0.y < $1.y }) }
  }

  /// The point nearest to `y`, which must not be less than last time.
  mutating func advance(to y: Double) -> Vector {
    while nearest + 1 < points.count, points[nearest + 1].y - y <= y - points[nearest].y {
      nearest += 1
    }
    return points[nearest]
  }
}

/// For each stretch of a row, the nearest of some points.
private struct LowerEnvelope {
  private struct Site {
    var x: Double
    /// How far below the row it is.
    var down: Double
    /// Where along the row it becomes the nearest.
    var start: Double
  }

  private var sites: [Site] = []

  mutating func removeAll() { sites.removeAll(keepingCapacity: true) }

  /// Each point must lie to the right of the one before.
  mutating func add(x: Double, down: Double) {
    var start = -Double.infinity
    while let last = sites.last {
      start = (x + last.x + (down * down - last.down * last.down) / (x - last.x)) / 2
      guard start <= last.start else { break }
      sites.removeLast()
    }
    sites.append(Site(x: x, down: down, start: start))
  }

  /// Gives each of `count` places along the row the offset to its nearest point, if there is any.
  func forEachOffset(
    from first: Double, step: Double, count: Int,
    _ body: (_ index: Int, _ across: Double, _ down: Double) -> Void
  ) {
    guard !sites.isEmpty else { return }
    var site = 0
    for index in 0..<count {
      let x = first + Double(index) * step
      while site + 1 < sites.count, sites[site + 1].start <= x { site += 1 }
      body(index, sites[site].x - x, sites[site].down)
    }
  }
}
