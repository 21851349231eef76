import GlazeCore

/// What the layers of the base, and ours, are called in their scene.
///
/// A layer with no id is named by its place, which changes when another comes or goes. So those are
/// recognised by what they hold, and so is a layer whose id was changed.
struct LayerNames {
  private var names: [String: String] = [:]

  init(_ scenes: ThreeWay<Scene>) {
    let layers = scenes.map(\.allLayers)
    match(layers.base, with: layers.theirs)

    // No other layer of ours may be mistaken for the one that has its id in their scene.
    let baseIDs = Set(layers.base.map(\.id))
    let theirIDs = Set(layers.theirs.map(\.id))
    let theirAdditions = theirIDs.subtracting(names.values)
    var taken = Set(layers.all.joined().map(\.id))
    for layer in layers.base + layers.ours {
      guard names[layer.id] == nil, theirIDs.contains(layer.id) else { continue }
      let isAddedByBoth = !baseIDs.contains(layer.id) && theirAdditions.contains(layer.id)
      if isAddedByBoth, scenes.theirs[layer: layer.id] == layer { continue }
      var id = layer.id
      while !taken.insert(id).inserted { id += "_" }
      names[layer.id] = id
    }
  }

  func renamed(_ layers: [Layer]) -> [Layer] {
    layers.map(renamed)
  }

  private func renamed(_ layer: Layer) -> Layer {
    var copy = layer
    copy.id = names[layer.id] ?? layer.id
    copy.updateSublayers(renamed)
    return copy
  }

  private mutating func match(_ oldLayers: [Layer], with newLayers: [Layer]) {
    let kept = Set(oldLayers.filter { !$0.isNamedByPlace }.map(\.id))
      .intersection(newLayers.map(\.id))
    for id in kept { names[id] = id }
    let old = oldLayers.filter { !kept.contains($0.id) }
    let new = newLayers.filter { !kept.contains($0.id) }
    let alignment = ListAlignment(old: old.map(\.traits), new: new.map(\.traits)) {
      from, to, similarity in
      guard (old[from].paint == nil) == (new[to].paint == nil) else { return false }
      guard old[from].isNamedByPlace, new[to].isNamedByPlace else { return similarity > 0.5 }
      guard DefaultIDs.stem(of: old[from].id) == DefaultIDs.stem(of: new[to].id) else {
        return false
      }
      return similarity > 0 || (old[from].id == new[to].id && oldLayers.count == newLayers.count)
    }
    for (layer, origin) in zip(new, alignment.origins) {
      if let origin { names[old[origin].id] = layer.id }
    }
  }
}

extension Layer {
  fileprivate var isNamedByPlace: Bool {
    DefaultIDs.stem(of: id) != nil
  }

  /// A group is known by its children too. A layer that gains or loses a mask is the same layer.
  fileprivate var traits: Traits {
    var traits = Traits()
    let content = [self] + layers.flatMap(\.subtree)
    for layer in content {
      for (_, part) in layer.parts { part.addTraits(to: &traits) }
    }
    if paint == nil { traits.insert(content.count, at: "group") }
    return traits
  }
}
