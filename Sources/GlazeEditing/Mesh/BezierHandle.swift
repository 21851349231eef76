import GlazeCore

/// One of a vertex's four control points, by its place in an entry of `bezierPoints`.
package enum BezierHandle: Int, CaseIterable, Sendable {
  case leading = 1
  case top, trailing, bottom

  var opposite: BezierHandle { Self.allCases[(rawValue + 1) % 4] }
}

extension Mesh.Vertex {
  package subscript(handle: BezierHandle) -> Vector {
    switch handle {
    case .leading: leading
    case .top: top
    case .trailing: trailing
    case .bottom: bottom
    }
  }
}

extension Mesh {
  /// The handles of a vertex that shape a curve. Those that point off the grid do nothing.
  package func handles(of vertex: Int) -> [BezierHandle] {
    let (column, row) = (vertex % width, vertex / width)
    return zip(BezierHandle.allCases, [column > 0, row > 0, column < width - 1, row < height - 1])
      .filter(\.1).map(\.0)
  }
}
