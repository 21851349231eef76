/// Sizes and places every layer: own sizes come up from the leaves, then room goes down.
extension Frame {
  mutating func layOut() {
    let compiled = compiled
    for node in compiled.nodes.reversed() { placements[node.index].ownSize = ownSize(of: node) }
    for root in compiled.roots {
      place(compiled.nodes[root], in: Rect(size: canvas), at: .center, parentTransform: .identity)
    }
  }

  private func ownSize(of node: Node) -> Vector {
    var given = node.size.isGiven ? vector(node.size) : Vector(.infinity, .infinity)
    for axis in 0..<2 where given[axis] >= Layer.allTheRoom { given[axis] = .infinity }
    if node.spacer.isGiven {
      for axis in 0..<2 where given[axis].isInfinite && axis != stackAxis(around: node) {
        given[axis] = 0
      }
      return given
    }
    if let natural = node.outline.ownSize(in: self) {
      return given.min().isFinite && natural.min() > 0 ? natural * (given / natural).min() : natural
    }
    guard !node.size.isGiven, node.paint == nil else { return given }
    var total = Vector.zero
    for child in node.children {
      let (before, size) = (total, demand(of: child))
      total = Vector(max(total.x, size.x), max(total.y, size.y))
      guard let axis = node.stack.axis, child != node.children[0] else { continue }
      total[axis] = max(before[axis] + number(node.spacing) + size[axis], 0)
    }
    return total
  }

  /// Nil unless the layer is a child of a stack.
  private func stackAxis(around node: Node) -> Int? {
    guard let parent = node.parent, compiled.nodes[parent].mask != node.index else { return nil }
    return compiled.nodes[parent].stack.axis
  }

  /// The room that a layer asks of its group, padding included.
  func demand(of index: Int) -> Vector {
    let node = compiled.nodes[index]
    guard !node.fits else { return Vector(.infinity, .infinity) }
    let padding = padding(of: node)
    return pointwiseMax(placements[index].ownSize + padding.before + padding.after, .zero)
  }

  /// The points kept clear to the left of a layer and above it, and to its right and below it.
  func padding(of node: Node) -> (before: Vector, after: Vector) {
    let topAndLeading = vector(node.edgePadding, 0) + number(node.padding)
    let bottomAndTrailing = vector(node.edgePadding, 1) + number(node.padding)
    return (
      Vector(topAndLeading.y, topAndLeading.x), Vector(bottomAndTrailing.y, bottomAndTrailing.x)
    )
  }

  /// `anchor` is the share of the spare room that comes before the layer.
  private mutating func place(
    _ node: Node, in paddedRoom: Rect, at anchor: Vector, parentTransform: Transform
  ) {
    let padding = padding(of: node)
    let room = Rect(min: paddedRoom.min + padding.before, max: paddedRoom.max - padding.after)
    let offered = pointwiseMax(room.size, .zero)
    var size = placements[node.index].ownSize
    for axis in 0..<2 where size[axis].isInfinite { size[axis] = offered[axis] }
    var scale = number(node.scale)
    var taken = size
    if node.fits {
      taken += max(2 * overhang(of: node), 1e-9)
      let fit = (offered / taken).min()
      scale *= fit
      taken *= fit
    }
    let aligned = room.center + (anchor - 0.5) * (room.size - taken)
    let center = aligned + vector(node.offset) + placements[node.index].dragOffset
    let stretch = Vector(number(node.scaleX), number(node.scaleY))
    placements[node.index].size = size
    placements[node.index].scale = scale * max(abs(stretch.x), abs(stretch.y))
    // The stretch comes before the rotation, which would otherwise be sheared by it.
    var local = turn(of: node, rotations: node.rotationCount)
    if node.isStretched { local = local.then(Transform(scale: stretch).about(size / 2)) }
    if number(node.rotation) != 0 {
      let spin = Transform(radians: number(node.rotation) * .pi / 180, axis: SIMD3(0, 0, 1))
      local = local.then(spin.about(size / 2))
    }
    local = local.then(Transform(scale: Vector(scale, scale), offset: center - size * scale / 2))
    let transform = local.then(parentTransform)
    placements[node.index].local = local
    placements[node.index].transform = transform
    if !node.children.isEmpty { placeChildren(of: node) }
    if let mask = node.mask {
      place(compiled.nodes[mask], in: Rect(size: size), at: .center, parentTransform: transform)
    }
  }

  /// The first `count` of a layer's `rotation3D` effects, in its own points. Each flattens the
  /// layer again before the next, so they multiply as maps of a plane.
  package func turn(of node: Node, rotations count: Int) -> Transform {
    let size = size(of: node)
    var total = Transform.identity
    for turn in node.rotations.prefix(count) {
      let rotation = Transform(
        radians: number(turn.angle) * .pi / 180,
        axis: SIMD3(vector(turn.axis), values[turn.axis.offset + 2]),
        distance: max(size.max(), 1e-6) / number(turn.perspective))
      total = total.then(rotation.about(vector(turn.anchor) * size))
    }
    return total
  }

  private mutating func placeChildren(of node: Node) {
    let (size, transform) = (placements[node.index].size, placements[node.index].transform)
    let nodes = compiled.nodes
    var room = Rect(size: size)
    guard let axis = node.stack.axis else {
      for child in node.children {
        place(nodes[child], in: room, at: node.anchor, parentTransform: transform)
      }
      return
    }
    let shares = StackShares(of: node, along: axis, in: self)
    room.min[axis] = shares.leftOver * node.anchor[axis]
    for child in node.children {
      room.max[axis] = room.min[axis] + shares.length(of: nodes[child], in: self)
      place(nodes[child], in: room, at: node.anchor, parentTransform: transform)
      room.min[axis] = room.max[axis] + number(node.spacing)
    }
  }

  /// How far strokes, shadows and blurs show outside a layer. An animated offset is left out, or
  /// a fitted layer would pulse as its shadow moved.
  private func overhang(of node: Node) -> Double {
    func still(_ slot: Slot) -> Double { slot.isGiven && !slot.isAnimated ? abs(number(slot)) : 0 }
    var reach = node.stroke.isGiven ? number(node.stroke) / 2 : 0
    for child in node.children { reach = max(reach, overhang(of: compiled.nodes[child])) }
    var most = reach
    for effect in node.effects where effect.kind == Shadow.drop || effect.kind == Blur.kind {
      if effect[Blur.opaque].isGiven, number(effect[Blur.opaque]) != 0 {
        // An opaque blur keeps everything so far inside the frame.
        reach = 0
        most = 0
        continue
      }
      let offset = max(still(effect[Shadow.x]), still(effect[Shadow.y]))
      most = max(most, reach + 3 * number(effect[Shadow.radius]) + offset)
    }
    return most
  }
}

extension Layer.Stack {
  fileprivate var axis: Int? {
    switch self {
    case .overlay: nil
    case .horizontal: 0
    case .vertical: 1
    }
  }
}
