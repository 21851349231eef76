import GlazeCore

/// Merges trees of layers whose ids agree.
///
/// What a layer holds and where it stands are merged apart, so a change follows a layer that the
/// other side moved, even into another group.
struct LayerMerge {
  /// A layer without its children.
  private struct Node: Equatable {
    var layer: Layer
    /// Nil at the top.
    var parent: String?
  }

  private let nodes: ThreeWay<[String: Node]>
  /// The ids of each parent's children.
  private let children: ThreeWay<[String?: [String]]>
  private let context: MergeContext
  private var merged: [String: Node] = [:]

  /// Nil if the two sides put layers inside each other.
  static func layers(_ trees: ThreeWay<[Layer]>, in context: MergeContext) -> [Layer]? {
    var merge = LayerMerge(trees, in: context)
    merge.mergeNodes()
    let layers = merge.takeLayers(under: nil)
    // What is left has no way to the top: their additions to a group that we removed, or a cycle.
    for id in merge.merged.keys.sorted() {
      guard merge.nodes.ours[id] == nil else { return nil }
      context[id].leaveOut(.theirs)
    }
    return layers
  }

  private init(_ trees: ThreeWay<[Layer]>, in context: MergeContext) {
    let lists = trees.map { Self.flattened($0, under: nil) }
    nodes = lists.map { list in Dictionary(list.map { ($0.layer.id, $0) }) { first, _ in first } }
    children = lists.map { Dictionary(grouping: $0, by: \.parent).mapValues { $0.map(\.layer.id) } }
    self.context = context
  }

  private static func flattened(_ layers: [Layer], under parent: String?) -> [Node] {
    layers.flatMap { layer -> [Node] in
      var alone = layer
      alone.layers = []
      return [Node(layer: alone, parent: parent)] + flattened(layer.layers, under: layer.id)
    }
  }

  private mutating func mergeNodes() {
    for id in Set(nodes.ours.keys).union(nodes.theirs.keys).sorted() {
      let context = context[id]
      merged[id] = nodes.map { $0[id] }.mergedIfPresent(in: context) { node in
        Node(
          layer: node.map(\.layer).mergedParts(in: context),
          parent: node.map(\.parent).pick(in: context))
      }
    }
    // A layer that stays needs the groups around it, even if they removed them.
    for id in merged.keys.sorted() where nodes.ours[id] != nil {
      var parent = merged[id]?.parent
      while let id = parent, merged[id] == nil, let group = nodes.ours[id] {
        merged[id] = group
        context[id].leaveOut(.theirs)
        parent = group.parent
      }
    }
  }

  /// Builds the tree, and takes its layers out of `merged`.
  private mutating func takeLayers(under parent: String?) -> [Layer] {
    let ids = children.map { version in
      (version[parent] ?? []).filter { id in merged[id].map { $0.parent == parent } == true }
    }
    let context = parent.map { self.context[$0] } ?? self.context
    return ids.mergedOrder(in: context["layers"]).compactMap { id in
      var layer = merged.removeValue(forKey: id)?.layer
      layer?.layers = takeLayers(under: id)
      return layer
    }
  }
}

extension ThreeWay<Layer> {
  fileprivate func mergedParts(in context: MergeContext) -> Layer {
    func merged(_ part: ThreeWay<Part?>, in context: MergeContext) -> Part? {
      part.mergedIfPresent(in: context) { $0.merged(in: context) }
    }
    var layer = ours
    layer.settings = map(\.settings).merged(in: context)
    layer.shape = merged(map(\.shape), in: context["shape"])
    layer.paint = merged(map(\.paint), in: context["paint"])
    layer.effects = map(\.effects).merged(in: context["effects"])
    layer.behaviors = map(\.behaviors).merged(in: context["behaviors"])
    return layer
  }
}
