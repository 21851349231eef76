import GlazeCore

/// Where a mesh's handles are on the screen in one frame, and which of them is under the pointer.
package struct HandleLayout: Sendable {
  package enum Target: Hashable, Sendable {
    case vertex(Int)
    case handle(BezierHandle, of: Int)
  }

  package let mesh: Mesh
  /// The part of the screen that shows the scene.
  package let bounds: Rect
  /// Of a vertex's handle, rim included. Handles shrink where they would crowd.
  package let radius: Double
  /// From the mesh's unit square.
  private let transform: Transform

  /// Nil unless the layer has a mesh. `zoom` is the screen's points to one of the scene's.
  package init?(layer id: String, in frame: Frame, zoom: Double) {
    guard let mesh = frame.mesh(of: id), let placement = frame.placement(of: id) else { return nil }
    self.mesh = mesh
    bounds = Rect(size: frame.canvas * zoom)
    transform = Transform(scale: placement.size).then(placement.transform)
      .then(Transform(scale: Vector(zoom, zoom)))
    let cell =
      transform.apply(to: Rect(size: .one)).size
      / Vector(Double(mesh.width - 1), Double(mesh.height - 1))
    radius = cell.min().isFinite ? (cell.min() / 3.5).clamped(to: 3...11) : 3
  }

  /// Nil for a point behind the eye.
  package func screen(_ unitPoint: Vector) -> Vector? { transform.apply(to: unitPoint) }

  func unit(_ screenPoint: Vector) -> Vector? { transform.inverse?.apply(to: screenPoint) }

  /// Where a target is drawn. One at the edge of the screen, or past it, is held just inside.
  package func position(of target: Target) -> Vector? {
    let inside = bounds.outset(by: -min(radius + 1, bounds.size.min() / 2))
    return screen(unitPosition(of: target))?.clamped(lowerBound: inside.min, upperBound: inside.max)
  }

  func unitPosition(of target: Target) -> Vector {
    switch target {
    case .vertex(let vertex): mesh.vertices[vertex].position
    case .handle(let handle, let vertex): mesh.vertices[vertex][handle]
    }
  }

  /// The nearest of `targets` in reach of `point`; of several in one place, the last.
  func nearest(_ targets: [Target], to point: Vector) -> Target? {
    // The very corner of the screen is in reach of a handle that is held inside it.
    var (best, reach): (Target?, Double) = (nil, (radius + 1) * 1.5)
    for target in targets {
      guard let distance = position(of: target).map({ ($0 - point).length }), distance <= reach
      else { continue }
      (best, reach) = (target, distance)
    }
    return best
  }
}
