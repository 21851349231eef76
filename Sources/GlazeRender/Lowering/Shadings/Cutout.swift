import GlazeCore

/// The triangles around a rounded box, or around and between tiles, in the canvas's pixels.
///
/// Over a flat colour, a paint can be drawn with no shape at all, and that colour put back on these
/// triangles alone. Most pixels then evaluate no shape, and a still paint stays still while its
/// shape moves.
struct Cutout {
  /// Around the first box.
  private let first: Rect
  private let pitch: Vector
  private let counts: SIMD2<Int>
  /// Of each tile's corners, as a share of its side. Empty for a lone box.
  private let roundness: [Float]
  /// Of a lone box's corners.
  private var radius = 0.0
  private let isContinuous: Bool

  /// Smaller boxes are nearly all edge.
  private static let leastSide = 64.0

  /// Nil for an outline that is neither a box nor tiles. The view must be upright.
  init?(around shape: PlannedShape, seenFrom view: Viewpoint, in context: LoweringContext) {
    roundness = context.frame.roundness[shape.node.index].shares
    isContinuous = shape.features.contains(.continuousCorners)
    if let grid = shape.grid(in: context.frame) {
      first = view.transform.apply(to: Rect(size: .one * grid.side))
      pitch = .one * grid.pitch * view.scale
      counts = SIMD2(grid.columns, grid.rows)
    } else if let box = shape.filledBox(inside: shape.frameRect(in: context), in: context.frame) {
      first = view.transform.apply(to: box.rect)
      pitch = first.size
      counts = .one
      radius = box.radius * view.scale
    } else {
      return nil
    }
  }

  static func isWorthwhile(for placed: PlacedShading, in context: LoweringContext) -> Bool {
    guard let shape = placed.shading.shape,
      placed.area.pixels.area >= ShadingPass.leastAreaForCells,
      let cutout = Cutout(around: shape, seenFrom: placed.view, in: context)
    else { return false }
    let side = cutout.first.size
    return side.min() >= leastSide && (1...1.25).contains(cutout.pitch.x / side.x + 1e-9)
  }

  /// Covers each of `pixels` at most once, and every one that the shape does not wholly fill.
  func appendTriangles(within pixels: Rect, to vertices: inout [Vertex]) {
    func fill(_ min: Vector, _ max: Vector) {
      Rect(min: min, max: max).intersection(pixels).appendTriangles(to: &vertices)
    }
    var top = pixels.min.y
    for row in boxes(touching: pixels, axis: 1) {
      let rowSpan = interior(column: 0, row: row)
      fill(Vector(pixels.min.x, top), Vector(pixels.max.x, rowSpan.min.y))
      var left = pixels.min.x
      for column in boxes(touching: pixels, axis: 0) {
        let inside = interior(column: column, row: row)
        fill(Vector(left, inside.min.y), Vector(inside.min.x, inside.max.y))
        appendCorners(of: inside, radius: radius(column: column, row: row), to: &vertices)
        left = inside.max.x
      }
      fill(Vector(left, rowSpan.min.y), Vector(pixels.max.x, rowSpan.max.y))
      top = rowSpan.max.y
    }
    fill(Vector(pixels.min.x, top), pixels.max)
  }

  private func boxes(touching pixels: Rect, axis: Int) -> Range<Int> {
    func index(_ position: Double, _ rule: FloatingPointRoundingRule) -> Int {
      let place = (position - first.min[axis]) / pitch[axis]
      return Int(place.clamped(to: 0...Double(counts[axis])).rounded(rule))
    }
    return index(pixels.min[axis], .down)..<index(pixels.max[axis], .up)
  }

  private func radius(column: Int, row: Int) -> Double {
    guard !roundness.isEmpty else { return radius }
    return first.size.x * Double(roundness[row * counts.x + column]).clamped(to: 0...0.5)
  }

  /// Whole pixels that are at least one pixel inside the box's straight edges.
  private func interior(column: Int, row: Int) -> Rect {
    let box = first.offset(by: pitch * Vector(Double(column), Double(row)))
    return Rect(min: box.min.rounded(.up) + 1, max: box.max.rounded(.down) - 1)
  }

  /// Two triangles a corner. Their inner edges are chords of the outline, moved in by a pixel or more.
  private func appendCorners(of inside: Rect, radius: Double, to vertices: inout [Vertex]) {
    let reach = radius * (isContinuous ? SolidBox.continuousReach : 1)
    let legs = pointwiseMin(Vector(repeating: reach), inside.size / 2)
    for index in 0..<4 {
      let corner = inside.corner(index)
      let inward = (inside.center - corner) / (inside.size / 2)
      let middle = corner + inward * SolidBox.cornerDepth * radius
      for axis in 0..<2 {
        var tip = corner
        tip[axis] += inward[axis] * legs[axis]
        vertices.append(Vertex(SIMD2(corner)))
        vertices.append(Vertex(SIMD2(tip)))
        vertices.append(Vertex(SIMD2(middle)))
      }
    }
  }
}
