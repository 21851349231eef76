import GlazeCore

/// Finds the straight edges of rectangles and rounded rectangles that meet inside a pixel.
final class BoxEdges {
  struct Box {
    let shape: PlannedShape
    /// Its picture, if that is nothing but a paint in the shape.
    let plainPicture: PictureID?
    /// The nearest group that it is drawn into as one picture.
    let group: Int?
    let moves: Bool
  }

  /// Lengths are in pixels, on the box's plane.
  struct Edge {
    let box: Int
    let axis: Int
    /// Whether it is the right or the bottom one.
    let isFar: Bool
    let position: Double
    /// The box's size across it.
    let thickness: Double
    let pixelsAPoint: Double
    fileprivate let planeOrigin: Int?
    /// Its straight part, along the other axis.
    fileprivate let start, end: Double
    fileprivate var sharedLength = 0.0
    /// The edge that was put in the same bucket before it.
    fileprivate var previous: Int?

    /// Whether its positions are the output's own pixels.
    var isOnGrid: Bool { planeOrigin == nil }
    var isWhollyShared: Bool { sharedLength > end - start - 0.5 }
  }

  /// Layers that keep their places on one grid of pixels. Only they can be compared.
  private struct Plane {
    /// The layer that leaves its parent's grid; nil for the output's own.
    var origin: Int?
    /// From a layer's points to that grid.
    var scale = Vector.one
    var offset = Vector.zero
    var isVisible = true
  }

  /// Edges this many pixels apart still abut, since people round the thirds that they type.
  private static let tolerance = 0.03
  /// Two layers that only pass each other must not stick for a frame.
  private static let toleranceInMotion = 1e-6

  /// Back to front.
  let boxes: [Box]
  private let nodes: [Node]
  private let startsPlane: [Bool]
  private var planes: [Plane]
  private var edges: [Edge] = []
  /// The last of the far edges that lie near each position.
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
    boxes = layers.filter(\.node.hasStraightEdges).sorted { $0.node.index < $1.node.index }.map {
      layer in
      Box(
        shape: PlannedShape(of: layer.node), plainPicture: layer.node.isPlain ? layer.picture : nil,
        group: scene.lineage(of: layer.node).dropFirst().first(where: \.isolates)?.index,
        moves: isUnsteady(layer.node))
    }
    planes = Array(repeating: Plane(), count: nodes.count)
  }

  /// `body` gets the edge of the box that is drawn first, and then the other's.
  func forEachAbuttingPair(in frame: borrowing Frame, scale: Double, _ body: (Edge, Edge) -> Void) {
    placeOnPlanes(in: frame, scale: scale)
    edges.removeAll(keepingCapacity: true)
    buckets.removeAll(keepingCapacity: true)
    for box in boxes.indices {
      for side in 0..<4 { addEdge(of: box, axis: side % 2, isFar: side >= 2, in: frame) }
    }
    forEachMeeting { near, far, length in
      edges[near].sharedLength += length
      edges[far].sharedLength += length
    }
    forEachMeeting { near, far, _ in body(edges[min(near, far)], edges[max(near, far)]) }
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
      planes[node.index].isVisible = parent.isVisible && frame.number(node.opacity) > 0
    }
  }

  /// It skips an edge that can leave no seam: one that is hidden, all corner, or between pixels.
  private func addEdge(of box: Int, axis: Int, isFar: Bool, in frame: borrowing Frame) {
    let node = boxes[box].shape.node
    let plane = planes[node.index]
    let size = frame.size(of: node) * plane.scale
    let corner = boxes[box].shape.cornerRadius(in: frame) * plane.scale.x
    var edge = Edge(
      box: box, axis: axis, isFar: isFar, position: plane.offset[axis] + (isFar ? size[axis] : 0),
      thickness: size[axis], pixelsAPoint: plane.scale[axis], planeOrigin: plane.origin,
      start: plane.offset[1 - axis] + corner, end: plane.offset[1 - axis] + size[1 - axis] - corner)
    let isBetweenPixels = edge.isOnGrid && abs(edge.position - edge.position.rounded()) < 1e-4
    guard plane.isVisible, edge.thickness > 0, edge.start < edge.end, !isBetweenPixels else {
      return
    }
    if isFar {
      edge.previous = buckets.updateValue(edges.count, forKey: bucket(of: edge, offset: 0))
    }
    edges.append(edge)
  }

  private func bucket(of edge: Edge, offset: Double) -> Fingerprint {
    var key = Fingerprint()
    key.add(edge.planeOrigin ?? -1)
    key.add(edge.axis)
    // Adding 0 turns −0 into 0.
    key.add(((edge.position + offset) / (2 * Self.tolerance)).rounded(.down) + 0)
    return key
  }

  /// `body` gets the indices of a near and a far edge that meet, and the length that they share.
  private func forEachMeeting(_ body: (_ near: Int, _ far: Int, _ length: Double) -> Void) {
    for index in edges.indices where !edges[index].isFar {
      let near = edges[index]
      for side in 0..<2 {
        var next = buckets[bucket(of: near, offset: side == 0 ? -Self.tolerance : Self.tolerance)]
        while let other = next {
          let far = edges[other]
          next = far.previous
          let moves = boxes[near.box].moves || boxes[far.box].moves
          let meets =
            abs(far.position - near.position) <= (moves ? Self.toleranceInMotion : Self.tolerance)
          let length = min(far.end, near.end) - max(far.start, near.start)
          if meets, length > Self.tolerance, far.box != near.box { body(index, other, length) }
        }
      }
    }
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
