extension Frame {
  /// The topmost painted layer under a point of the canvas that has a gesture, or is in a group
  /// that has one. Masks, and layers with none, let a press through.
  func interactiveLeaf(at point: Vector) -> Node? {
    compiled.nodes.last { leaf in
      leaf.paint != nil && !leaf.isInMask
        && compiled.lineage(of: leaf).contains { $0.behaviors.contains(where: \.kind.isGesture) }
        && compiled.lineage(of: leaf).allSatisfy { lets(point, through: $0) }
    }
  }

  /// A point of the canvas in a layer's own points; nil if the layer is edge on.
  package func convert(_ point: Vector, to node: Int?) -> Vector? {
    guard let node else { return point }
    return placements[node].transform.inverse?.apply(to: point)
  }

  private func lets(_ point: Vector, through node: Node) -> Bool {
    guard number(node.opacity) > 0 else { return false }
    guard node.paint != nil || node.shape != nil else { return true }
    guard let local = convert(point, to: node.index) else { return false }
    return node.outline.contains(local, layerSize: placements[node.index].size, in: self)
  }
}
