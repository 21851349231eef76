import GlazeCore
import Glibc

/// A band of triangles that follows a rounded box's outline, and a polygon inside it. Where corners
/// are large, as a ring's are, rectangles would leave most pixels in the cells of the edge.
struct RoundCells {
  /// Whether the inner polygon is drawn. A stroke's is not.
  let isFilled: Bool
  private let inner: (rect: Rect, radius: Double)
  private let outer: (rect: Rect, radius: Double)

  private static let stepsACorner = 6
  /// From a corner's centre to each of its vertices, clockwise from the left.
  private static let directions = (0...4 * stepsACorner).map { step in
    let angle = Double.pi * (1 + Double(step) / Double(2 * stepsACorner))
    return Vector(cos(angle), sin(angle))
  }
  /// In pixels. Smaller corners save too little, and larger ones are too far apart for a `Float`.
  private static let usefulRadii = 48.0...8192
  /// A continuous corner lies within this share of its radius of a circular one.
  private static let continuousSlack = 0.02

  /// The band covers all that is within `reach` of the box's outline. Nil if rectangles would do.
  init?(around box: SolidBox, reach: Double, isFilled: Bool, scale: Double) {
    guard box.radius > 0, Self.usefulRadii.contains((box.radius + reach) * scale) else {
      return nil
    }
    self.isFilled = isFilled
    let reach = reach + (box.isContinuous ? Self.continuousSlack * box.radius : 0)
    let inset = min(reach, box.rect.size.min() / 2)
    inner = (box.rect.outset(by: -inset), max(box.radius - inset, 0))
    // Its sides, and not only its vertices, must clear the arc.
    let radius = (box.radius + reach) / cos(.pi / Double(4 * Self.stepsACorner))
    outer = (box.rect.outset(by: radius - box.radius), radius)
  }

  /// Adds the band for `edge`, and the inner polygon for `inside`. `transform` must be upright.
  func append(_ sort: Cells.Sort, through transform: Transform, to vertices: inout [Vertex]) {
    func add(_ point: Vector) {
      vertices.append(Vertex(SIMD2(point * transform.stretch + transform.translation)))
    }
    let count = 4 * (Self.stepsACorner + 1)
    for index in 0..<count {
      let next = (index + 1) % count
      add(Self.vertex(index, of: inner))
      add(Self.vertex(next, of: inner))
      guard sort == .edge else {
        add(inner.rect.center)
        continue
      }
      add(Self.vertex(index, of: outer))
      add(Self.vertex(index, of: outer))
      add(Self.vertex(next, of: inner))
      add(Self.vertex(next, of: outer))
    }
  }

  private static func vertex(_ index: Int, of box: (rect: Rect, radius: Double)) -> Vector {
    let (corner, step) = index.quotientAndRemainder(dividingBy: stepsACorner + 1)
    let center = box.rect.outset(by: -box.radius).corner(corner)
    return center + box.radius * directions[corner * stepsACorner + step]
  }
}
