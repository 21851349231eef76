import GlazeCore

/// Moves the edges of boxes that abut, so that no hairline of what is beneath shows between them.
///
/// Two anti-aliased edges that share a pixel, each covering half of it, leave a quarter uncovered.
/// Where both boxes are opaque, the lower is extended under the upper, which gives the exact mix.
/// Otherwise both edges go to the nearest pixel boundary, as SwiftUI's would.
final class Seams {
  /// A layer that is a plain or rounded rectangle.
  private struct Box {
    let shape: PlannedShape
    /// Its picture, if that is nothing but a paint in the shape.
    let plainPicture: PictureID?
    /// The nearest group that it is drawn into as one picture.
    let group: Int?
    let moves: Bool
  }

  /// Layers that keep their places on one grid of pixels. Only they can be compared.
  private struct Plane {
    /// The layer that leaves its parent's grid; nil for the output's own.
    var origin: Int?
    /// From a layer's points to that grid.
    var scale = Vector.one
    var offset = Vector.zero
  }

  private struct Edge {
    let box: Int
    let axis: Int
    let position: Double
    /// Its straight part, along the other axis.
    let start, end: Double
    /// The edge that was put in the same bucket before it.
    var previous: Int?
  }

  /// Edges this many pixels apart still abut, since people round the thirds that they type.
  private static let tolerance = 0.03
  /// Two layers that only pass each other must not stick for a frame.
  private static let toleranceInMotion = 1e-6

  private let nodes: [Node]
  private let boxes: [Box]
  private let startsPlane: [Bool]
  private var planes: [Plane]
  /// For each node, how far each edge of its frame has moved.
  private var shifts: [Rect]
  private var farEdges: [Edge] = []
  private var buckets: [Fingerprint: Int] = [:]

  init(in plan: Plan) {
    let scene = plan.scene
    nodes = scene.nodes
    func isUnsteady(_ node: Node) -> Bool {
      scene.lineage(of: node).contains { scene.moves[$0.index] }
    }
    // The surface of a group that moves does not line up with the pixels.
    startsPlane = nodes.map { $0.mayTurn || $0.paint == nil && $0.isolates && isUnsteady($0) }
    let layers = plan.pictures.flatMap { picture -> [PlannedLayer] in
      if case .layers(let layers) = picture.content { layers } else { [] }
    }
    boxes = layers.filter(\.node.hasStraightEdges).map { layer in
      Box(
        shape: PlannedShape(of: layer.node), plainPicture: layer.node.isPlain ? layer.picture : nil,
        group: scene.lineage(of: layer.node).dropFirst().first(where: \.isolates)?.index,
        moves: isUnsteady(layer.node))
    }.sorted { $0.shape.node.index < $1.shape.node.index }
    planes = Array(repeating: Plane(), count: nodes.count)
    shifts = Array(repeating: Rect(size: .zero), count: nodes.count)
  }

  /// The layer's frame in its own points, with its seams closed.
  func frameRect(of node: Node, in frame: borrowing Frame) -> Rect {
    Rect(min: shifts[node.index].min, max: frame.size(of: node) + shifts[node.index].max)
  }

  /// `scale` is the output's. `isFillOpaque` answers for a picture.
  func close(in frame: borrowing Frame, scale: Double, isFillOpaque: (PictureID) -> Bool) {
    guard boxes.count > 1 else { return }
    placeOnPlanes(in: frame, scale: scale)
    farEdges.removeAll(keepingCapacity: true)
    buckets.removeAll(keepingCapacity: true)
    for box in boxes.indices {
      shifts[boxes[box].shape.node.index] = Rect(size: .zero)
      for axis in 0..<2 {
        guard var edge = edge(of: box, axis: axis, isFar: true, in: frame) else { continue }
        edge.previous = buckets.updateValue(farEdges.count, forKey: bucket(of: edge, offset: 0))
        farEdges.append(edge)
      }
    }
    func isSolid(_ box: Int) -> Bool {
      boxes[box].plainPicture.map(isFillOpaque) == true
        && frame.number(boxes[box].shape.node.opacity) == 1
    }
    for box in boxes.indices {
      for axis in 0..<2 {
        guard let near = edge(of: box, axis: axis, isFar: false, in: frame) else { continue }
        forEachFarEdge(meeting: near) { far in
          let isExact = isSolid(box) && isSolid(far.box) && boxes[box].group == boxes[far.box].group
          if isExact { extendLower(near: near, far: far) } else { snap(near: near, far: far) }
        }
      }
    }
  }

  private func placeOnPlanes(in frame: borrowing Frame, scale: Double) {
    for node in nodes {
      let parent = node.parent.map { planes[$0] } ?? Plane(scale: .one * scale)
      let placement = frame.placements[node.index]
      planes[node.index] =
        startsPlane[node.index]
        ? Plane(origin: node.index, scale: parent.scale * placement.scale)
        : Plane(
          origin: parent.origin, scale: parent.scale * placement.local.stretch,
          offset: parent.offset + parent.scale * placement.local.translation)
    }
  }

  /// Nil for an edge that can leave no seam: one that is hidden, all corner, or between pixels.
  private func edge(of box: Int, axis: Int, isFar: Bool, in frame: borrowing Frame) -> Edge? {
    let shape = boxes[box].shape
    let plane = planes[shape.node.index]
    let size = frame.size(of: shape.node) * plane.scale
    let corner = shape.cornerRadius(in: frame) * plane.scale.x
    let edge = Edge(
      box: box, axis: axis, position: plane.offset[axis] + (isFar ? size[axis] : 0),
      start: plane.offset[1 - axis] + corner, end: plane.offset[1 - axis] + size[1 - axis] - corner)
    let isBetweenPixels = plane.origin == nil && abs(edge.position - edge.position.rounded()) < 1e-4
    let isShown = size[axis] > 0 && edge.start < edge.end && frame.number(shape.node.opacity) > 0
    return isShown && !isBetweenPixels ? edge : nil
  }

  private func bucket(of edge: Edge, offset: Double) -> Fingerprint {
    var key = Fingerprint()
    key.add(planes[boxes[edge.box].shape.node.index].origin ?? -1)
    key.add(edge.axis)
    // Adding 0 turns −0 into 0.
    key.add(((edge.position + offset) / (2 * Self.tolerance)).rounded(.down) + 0)
    return key
  }

  private func forEachFarEdge(meeting near: Edge, _ body: (Edge) -> Void) {
    func visit(_ key: Fingerprint) {
      var next = buckets[key]
      while let index = next {
        let far = farEdges[index]
        next = far.previous
        let moves = boxes[near.box].moves || boxes[far.box].moves
        let meets =
          abs(far.position - near.position) <= (moves ? Self.toleranceInMotion : Self.tolerance)
        let sharedLength = min(far.end, near.end) - max(far.start, near.start)
        if meets, sharedLength > Self.tolerance, far.box != near.box { body(far) }
      }
    }
    visit(bucket(of: near, offset: -Self.tolerance))
    visit(bucket(of: near, offset: Self.tolerance))
  }

  private func extendLower(near: Edge, far: Edge) {
    let isOnGrid = planes[boxes[near.box].shape.node.index].origin == nil
    // Off the grid, a pixel's reach along an axis can be as long as its diagonal.
    if far.box < near.box {
      move(far, isFar: true, to: isOnGrid ? far.position.rounded(.up) : far.position + 1.5)
    } else {
      move(near, isFar: false, to: isOnGrid ? near.position.rounded(.down) : near.position - 1.5)
    }
  }

  private func snap(near: Edge, far: Edge) {
    guard planes[boxes[near.box].shape.node.index].origin == nil else { return }
    // The nudge keeps rounding error from deciding an edge that is on a pixel's centre.
    let boundary = (far.position + 1e-3).rounded()
    move(near, isFar: false, to: boundary)
    move(far, isFar: true, to: boundary)
  }

  private func move(_ edge: Edge, isFar: Bool, to position: Double) {
    let node = boxes[edge.box].shape.node.index
    let shift = (position - edge.position) / planes[node].scale[edge.axis]
    if isFar { shifts[node].max[edge.axis] = shift } else { shifts[node].min[edge.axis] = shift }
  }
}

extension Node {
  fileprivate var hasStraightEdges: Bool {
    guard paint != nil || shape != nil, !stroke.isGiven, case .box(let rounding, _) = outline else {
      return false
    }
    return switch rounding {
    case .none, .radius: true
    case .capsule, .circle, .ellipse: false
    }
  }

  fileprivate var isPlain: Bool {
    mask == nil && blendMode == .normal && effects.allSatisfy { $0.kind.action == .color }
  }
}
