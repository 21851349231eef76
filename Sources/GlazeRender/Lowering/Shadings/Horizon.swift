import GlazeCore

/// Cuts away what lies past a horizon.
///
/// Each 3D rotation flattens its layer, and drops what has gone behind the eye. A GPU does that only
/// for their product, in which a point that is behind two eyes comes out in front.
final class Horizon {
  private var polygon: [Vector] = []
  private var remainder: [Vector] = []

  /// Finds what is left of `rect`, in the points of `node`. Returns whether anything was cut.
  func cuts(_ rect: Rect, of node: Node, seenFrom view: Viewpoint, in frame: borrowing Frame)
    -> Bool
  {
    guard view.rotationCount > 1 else { return false }
    polygon.removeAll(keepingCapacity: true)
    for corner in 0..<4 { polygon.append(rect.corner(corner)) }
    var wasCut = false
    var rotationsLeft = view.rotationCount
    var toAncestor = Transform.identity
    var next: Int? = node.index
    while let index = next, rotationsLeft > 0 {
      let ancestor = frame.compiled.nodes[index]
      for count in 0..<ancestor.rotationCount {
        let turned = toAncestor.then(frame.turn(of: ancestor, rotations: count + 1))
        if cut(behind: turned) { wasCut = true }
      }
      rotationsLeft -= ancestor.rotationCount
      toAncestor = toAncestor.then(frame.placements[index].local)
      next = ancestor.parent
    }
    return wasCut
  }

  /// Adds what was left as a fan of triangles.
  func appendTriangles(to vertices: inout [Vertex]) {
    for index in polygon.indices.dropFirst(2) {
      vertices.append(Vertex(SIMD2(polygon[0])))
      vertices.append(Vertex(SIMD2(polygon[index - 1])))
      vertices.append(Vertex(SIMD2(polygon[index])))
    }
  }

  /// One step of Sutherland and Hodgman's clipping.
  private func cut(behind transform: Transform) -> Bool {
    func depth(_ point: Vector) -> Double {
      transform.x.z * point.x + transform.y.z * point.y + transform.origin.z
        - Transform.nearestDepth
    }
    guard var previous = polygon.last, polygon.contains(where: { depth($0) < 0 }) else {
      return false
    }
    remainder.removeAll(keepingCapacity: true)
    for point in polygon {
      let (from, to) = (depth(previous), depth(point))
      if (from < 0) != (to < 0) {
        remainder.append(previous + (point - previous) * (from / (from - to)))
      }
      if to >= 0 { remainder.append(point) }
      previous = point
    }
    swap(&polygon, &remainder)
    return true
  }
}
