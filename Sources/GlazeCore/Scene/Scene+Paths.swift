extension Scene {
  /// Assigning nil, or to an id that no layer has, does nothing.
  public subscript(layer id: String) -> Layer? {
    get {
      func find(in layers: [Layer]) -> Layer? {
        for layer in layers {
          if let found = layer.id == id ? layer : find(in: layer.sublayers) { return found }
        }
        return nil
      }
      return find(in: layers)
    }
    set {
      guard let newValue else { return }
      var isReplaced = false
      func replacing(_ original: Layer) -> Layer {
        guard !isReplaced else { return original }
        isReplaced = original.id == id
        guard !isReplaced else { return newValue }
        var layer = original
        layer.updateSublayers(replacing)
        return layer
      }
      layers = layers.map(replacing)
    }
  }

  /// Assigning nil, or to a part that is not there, does nothing.
  package subscript(owner: ValuePath.Owner) -> Part? {
    get {
      guard let id = owner.layerID else { return settings }
      return self[layer: id]?.parts.first { $0.owner == owner }?.part
    }
    set {
      guard let part = newValue, self[owner] != nil else { return }
      switch owner {
      case .scene: settings = part
      case .layer(let id): self[layer: id]?.settings = part
      case .shape(let id): self[layer: id]?.shape = part
      case .paint(let id): self[layer: id]?.paint = part
      case .effect(let id, let index): self[layer: id]?.effects[index] = part
      case .behavior(let id, let index): self[layer: id]?.behaviors[index] = part
      }
    }
  }

  package func parameter(at path: ValuePath) -> Parameter? { self[path.owner]?.kind[path.name] }

  /// The value that was given, or else the default.
  package func value(at path: ValuePath) -> Value? {
    parameter(at: path).flatMap { self[path.owner]?[$0] }?.item(at: path.indices)
  }

  /// The type of the item that `path` leads to.
  package func type(at path: ValuePath) -> ValueType? {
    guard var type = parameter(at: path)?.type else { return nil }
    var value = self.value(at: path.whole)
    for index in path.indices {
      if value?.list != nil { type = if case .list(let item, _) = type { item } else { .number } }
      value = value?.item(at: [index])
      if value == nil { return nil }
    }
    return type
  }

  /// Sets one value, checked against its own parameter. `validate()` checks the scene as a whole.
  public mutating func set(_ item: Value, at path: ValuePath) throws {
    guard let parameter = parameter(at: path),
      let value = (value(at: path.whole) ?? item).replacing(at: path.indices[...], with: item)
    else { throw Diagnostic("the scene has no such value", path: path) }
    try parameter.validate(value, of: path.owner)
    self[path.owner]?[parameter] = value
  }

  /// Reads a path. Its start can be left out while only one value ends that way.
  package func path(_ text: String) throws -> ValuePath {
    try PathIndex(self).path(text)
  }
}

/// A scene's paths by their text, for reading many of them.
package struct PathIndex {
  private let paths: [String: ValuePath]
  /// The settings that make no difference to their layers, such as the `spacing` of a leaf.
  private let idleSettings: Set<ValuePath>
  private let shaders: Set<ValuePath.Owner>
  private let given: Set<ValuePath>
  /// The id of each layer's mask.
  private let masks: [String: String]

  package init(_ scene: Scene) {
    let all = scene.parts.flatMap { owner, part in
      part.kind.parameters.map { ValuePath(owner, $0.name) }
    }
    paths = Dictionary(all.map { ($0.description, $0) }) { first, _ in first }
    idleSettings = Set(
      scene.allLayers.flatMap { layer in
        Layer.kind.parameters.filter { !layer.uses($0) }.map {
          ValuePath(.layer(layer.id), $0.name)
        }
      })
    shaders = Set(scene.parts.filter { UserShader.kinds.contains($0.part.kind) }.map(\.owner))
    given = Set(
      scene.parts.flatMap { owner, part in part.values.keys.map { ValuePath(owner, $0) } })
    let masked = scene.allLayers.compactMap { layer in layer.mask.map { (layer.id, $0.id) } }
    masks = Dictionary(masked) { first, _ in first }
  }

  package func path(_ text: String) throws -> ValuePath {
    var words = text.split(separator: ".")
    var indices: [Int] = []
    while let index = words.last.flatMap({ Int($0) }) {
      indices.append(index)
      words.removeLast()
    }
    var path = try whole(words.joined(separator: "."))
    path.indices = indices.reversed()
    return path
  }

  private func whole(_ name: String) throws -> ValuePath {
    if let path = paths[name] { return path }
    let matches = paths.filter { $0.key.hasSuffix("." + name) }
    // A uniform comes first, so that its short name outlives any parameter that Glaze gains.
    let uniforms = matches.values.filter {
      shaders.contains($0.owner) && $0.name != UserShader.file.name
    }
    let active = matches.values.filter { !idleSettings.contains($0) }
    for group in [uniforms, active, Array(matches.values)] where group.count == 1 {
      return group[0]
    }
    guard matches.isEmpty else {
      throw ambiguity(of: name, among: active.isEmpty ? Array(matches.values) : active)
    }
    let words = name.split(separator: ".")
    if words.count > 1, words[1] == "mask", let mask = masks[String(words[0])] {
      throw Diagnostic("a mask is a layer with paths of its own; begin this one with '\(mask).'")
    }
    let candidates = name.contains(".") ? Set(paths.keys) : Set(paths.values.map(\.name))
    throw Diagnostic.unknown("value", name, among: candidates.sorted())
  }

  /// Values that the scene gives come first, as they are the likelier to be meant.
  private func ambiguity(of name: String, among meanings: [ValuePath]) -> Diagnostic {
    let mostShown = 8
    let ranked = meanings.map { (given.contains($0) ? 0 : 1, $0.description) }.sorted(
      by: <)
    let names = ranked.prefix(mostShown).map(\.1).joined(separator: " or ")
    let rest = meanings.count > mostShown ? ", or \(meanings.count - mostShown) others" : ""
    return Diagnostic("'\(name)' could mean \(names)\(rest); give the whole path")
  }
}
