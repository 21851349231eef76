import GlazeCore

/// Moves the edges of boxes that abut, so that no hairline of what is beneath shows between them.
///
/// Two anti-aliased edges that share a pixel, each covering half of it, leave a quarter uncovered.
/// Where both boxes are opaque, one is extended across the pixel. Extending the lower gives the exact
/// mix. Otherwise both edges go to the nearest pixel boundary, as SwiftUI's would.
final class Seams {
  private let edges: BoxEdges
  /// For each node, how far each edge of its frame has moved.
  private var shifts: [Rect]

  /// Off the output's grid, a pixel can reach as far along an axis as its diagonal is long.
  private static let reachOffGrid = 1.5

  init(in plan: Plan) {
    edges = BoxEdges(in: plan)
    shifts = Array(repeating: Rect(size: .zero), count: plan.scene.nodes.count)
  }

  /// The layer's frame in its own points, with its seams closed.
  func frameRect(of node: Node, in frame: borrowing Frame) -> Rect {
    Rect(min: shifts[node.index].min, max: frame.size(of: node) + shifts[node.index].max)
  }

  /// `scale` is the output's. `isFillOpaque` answers for a picture.
  func close(in frame: borrowing Frame, scale: Double, isFillOpaque: (PictureID) -> Bool) {
    guard edges.boxes.count > 1 else { return }
    for box in edges.boxes { shifts[box.shape.node.index] = Rect(size: .zero) }
    func isSolid(_ edge: BoxEdges.Edge) -> Bool {
      let box = edges.boxes[edge.box]
      return box.plainPicture.map(isFillOpaque) == true && frame.number(box.shape.node.opacity) == 1
    }
    edges.forEachAbuttingPair(in: frame, scale: scale) { lower, upper in
      let isOnePicture = edges.boxes[lower.box].group == edges.boxes[upper.box].group
      let areSolid = isOnePicture && isSolid(lower) && isSolid(upper)
      // An edge moves as a whole, which would show along any part of it that touches nothing.
      if areSolid, lower.isWhollyShared {
        extend(lower, into: upper)
      } else if areSolid, upper.isWhollyShared, !upper.isOnGrid {
        extend(upper, into: lower)
      } else if lower.isOnGrid, min(lower.thickness, upper.thickness) >= 1 {
        // The nudge keeps rounding error from deciding an edge that is on a pixel's centre.
        let boundary = (lower.position + 1e-3).rounded()
        move(lower, to: boundary)
        move(upper, to: boundary)
      }
    }
  }

  private func extend(_ edge: BoxEdges.Edge, into neighbor: BoxEdges.Edge) {
    guard !edge.isOnGrid else {
      return move(edge, to: edge.position.rounded(edge.isFar ? .up : .down))
    }
    let reach = min(Self.reachOffGrid, neighbor.thickness)
    move(edge, to: edge.position + (edge.isFar ? reach : -reach))
  }

  private func move(_ edge: BoxEdges.Edge, to position: Double) {
    let node = edges.boxes[edge.box].shape.node.index
    let shift = (position - edge.position) / edge.pixelsAPoint
    if edge.isFar {
      shifts[node].max[edge.axis] = shift
    } else {
      shifts[node].min[edge.axis] = shift
    }
  }
}
