import GlazeCore

/// Merges trees of layers whose ids agree.
///
/// What a layer holds and where it stands are merged apart, so a change follows a layer that the
/// other side moved, even into another group or a mask.
struct LayerMerge {
  /// Where a layer stands.
  private struct Place: Hashable {
    /// Nil at the top.
    var parent: String?
    /// Whether it is the parent's mask, and not one of its children.
    var isMask = false
  }

  /// A layer without its children and its mask.
  private struct Node: Equatable {
    var layer: Layer
    var place: Place
  }

  private let nodes: ThreeWay<[String: Node]>
  /// The ids of the layers in each place.
  private let children: ThreeWay<[Place: [String]]>
  private let context: MergeContext
  private var merged: [String: Node] = [:]

  /// Nil if the two sides put layers inside each other.
  static func layers(_ trees: ThreeWay<[Layer]>, in context: MergeContext) -> [Layer]? {
    var merge = LayerMerge(trees, in: context)
    merge.mergeNodes()
    let layers = merge.takeLayers(at: Place())
    // What is left has no way to the top: their additions to a group that we removed, a mask of
    // theirs where we put another, or a cycle.
    for id in merge.merged.keys.sorted() {
      guard merge.nodes.ours[id] == nil else { return nil }
      context[id].leaveOut(.theirs)
    }
    return layers
  }

  private init(_ trees: ThreeWay<[Layer]>, in context: MergeContext) {
    let lists = trees.map { Self.flattened($0, at: Place()) }
    nodes = lists.map { list in Dictionary(list.map { ($0.layer.id, $0) }) { first, _ in first } }
    children = lists.map { Dictionary(grouping: $0, by: \.place).mapValues { $0.map(\.layer.id) } }
    self.context = context
  }

  private static func flattened(_ layers: [Layer], at place: Place) -> [Node] {
    layers.flatMap { layer -> [Node] in
      var alone = layer
      alone.layers = []
      alone.mask = nil
      let masks = layer.mask.map { [$0] } ?? []
      return [Node(layer: alone, place: place)]
        + flattened(layer.layers, at: Place(parent: layer.id))
        + flattened(masks, at: Place(parent: layer.id, isMask: true))
    }
  }

  private mutating func mergeNodes() {
    for id in Set(nodes.ours.keys).union(nodes.theirs.keys).sorted() {
      let context = context[id]
      merged[id] = nodes.map { $0[id] }.mergedIfPresent(in: context) { node in
        Node(
          layer: node.map(\.layer).mergedParts(in: context),
          place: node.map(\.place).pick(in: context))
      }
    }
    // A layer that stays needs the groups around it, even if they removed them.
    for id in merged.keys.sorted() where nodes.ours[id] != nil {
      var parent = merged[id]?.place.parent
      while let id = parent, merged[id] == nil, let group = nodes.ours[id] {
        merged[id] = group
        context[id].leaveOut(.theirs)
        parent = group.place.parent
      }
    }
  }

  /// Builds the tree, and takes its layers out of `merged`.
  private mutating func takeLayers(at place: Place) -> [Layer] {
    let context = place.parent.map { self.context[$0] } ?? self.context
    return ids(at: place).mergedOrder(in: context["layers"]).compactMap { take($0) }
  }

  private mutating func take(_ id: String) -> Layer? {
    guard var layer = merged.removeValue(forKey: id)?.layer else { return nil }
    layer.layers = takeLayers(at: Place(parent: id))
    // There is room for one mask, so ours comes first.
    let masks = ids(at: Place(parent: id, isMask: true))
    layer.mask = (masks.ours.first ?? masks.theirs.first).flatMap { take($0) }
    return layer
  }

  /// The layers that each version has in `place`, and that end up there.
  private func ids(at place: Place) -> ThreeWay<[String]> {
    children.map { version in (version[place] ?? []).filter { merged[$0]?.place == place } }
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
