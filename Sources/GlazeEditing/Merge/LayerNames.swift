import GlazeCore

/// What an older scene's layers are called in a newer one.
///
/// A layer with no id is named by its place, which changes when another comes or goes. So those are
/// recognised by what they hold: first the unchanged ones, then those of the same kinds, in order.
struct LayerNames {
  private var names: [String: String] = [:]

  init(from old: Scene, to new: Scene) {
    match(old.layers, new.layers)
    var taken = Set((old.allLayers + new.allLayers).map(\.id))
    // One that has gone must not be mistaken for the layer that now has its place.
    for layer in old.allLayers where layer.isNamedByPlace && names[layer.id] == nil {
      var id = layer.id
      while !taken.insert(id).inserted { id += "_" }
      names[layer.id] = id
    }
  }

  func renamed(_ layers: [Layer]) -> [Layer] {
    layers.map { layer in
      var copy = layer
      (copy.id, copy.layers) = (names[layer.id] ?? layer.id, renamed(layer.layers))
      return copy
    }
  }

  private mutating func match(_ old: [Layer], _ new: [Layer]) {
    let tests: [(Layer, Layer) -> Bool] = [
      { !$0.isNamedByPlace && $0.id == $1.id },
      { $0.isNamedByPlace && $0.holdsTheSame(as: $1) },
      {
        $0.isNamedByPlace && $1.isNamedByPlace && $0.paint?.kind == $1.paint?.kind
          && $0.shape?.kind == $1.shape?.kind
      },
      { $0.isNamedByPlace && $1.isNamedByPlace && $0.paint?.kind == $1.paint?.kind },
      { $0.id == $1.id && old.count == new.count },
    ]
    var free = new
    for isSame in tests {
      for layer in old where names[layer.id] == nil {
        guard let index = free.firstIndex(where: { isSame(layer, $0) }) else { continue }
        let twin = free.remove(at: index)
        names[layer.id] = twin.id
        match(layer.layers, twin.layers)
      }
    }
  }
}

extension Layer {
  fileprivate var isNamedByPlace: Bool {
    id.hasPrefix("layer") && Int(id.dropFirst(5).prefix { $0 != "_" }) != nil
  }

  fileprivate func holdsTheSame(as other: Layer) -> Bool {
    (settings, shape, paint, effects, behaviors) == (
      other.settings, other.shape, other.paint, other.effects, other.behaviors
    )
      && layers.elementsEqual(other.layers) { $0.holdsTheSame(as: $1) }
  }
}
