import GlazeCore

/// Two sets of changes to one scene, joined value by value. Where they clash, ours win.
struct SceneMerge {
  private(set) var scene: Scene
  /// What both sides changed, and differently.
  private(set) var conflicts: [String] = []

  init(base: Scene, ours: Scene, theirs: Scene) {
    scene = theirs
    guard ours != base else { return }
    scene.settings = part(base.settings, ours.settings, theirs.settings, of: .scene)
    let names = LayerNames(from: base, to: theirs)
    scene.layers = layers(names.renamed(base.layers), names.renamed(ours.layers), theirs.layers)
    scene.states = pick(base.states, ours.states, theirs.states, "states")
    if (try? scene.validate()) == nil { (scene, conflicts) = (ours, ["the whole scene"]) }
  }

  private mutating func pick<Item: Equatable>(
    _ base: Item, _ ours: Item, _ theirs: Item, _ name: @autoclosure () -> String
  ) -> Item {
    if ours == base || ours == theirs { return theirs }
    if theirs != base { conflicts.append(name()) }
    return ours
  }

  private mutating func layers(_ base: [Layer], _ ours: [Layer], _ theirs: [Layer]) -> [Layer] {
    func byID(_ layers: [Layer]) -> [String: Layer] {
      Dictionary(layers.map { ($0.id, $0) }) { first, _ in first }
    }
    let (baseByID, oursByID, theirsByID) = (byID(base), byID(ours), byID(theirs))
    var merged = theirs.compactMap { their -> Layer? in
      guard let old = baseByID[their.id], let our = oursByID[their.id] else {
        return pick(baseByID[their.id], oursByID[their.id], their, their.id)
      }
      return layer(old, our, their)
    }
    for (index, our) in ours.enumerated() where theirsByID[our.id] == nil {
      if let kept = pick(baseByID[our.id], our, nil, our.id) {
        merged.insert(kept, at: min(index, merged.count))
      }
    }
    return merged
  }

  private mutating func layer(_ base: Layer, _ ours: Layer, _ theirs: Layer) -> Layer {
    guard ours != base else { return theirs }
    var merged = theirs
    let id = theirs.id
    merged.settings = part(base.settings, ours.settings, theirs.settings, of: .layer(id))
    merged.shape = slot(base.shape, ours.shape, theirs.shape, of: .shape(id))
    merged.paint = slot(base.paint, ours.paint, theirs.paint, of: .paint(id))
    // A mesh's size, points and colours only make sense together.
    if (try? Scene(layers: [Layer(paint: merged.paint)]).validate()) == nil {
      merged.paint = pick(base.paint, ours.paint, theirs.paint, "\(id).paint")
    }
    merged.effects = parts(base.effects, ours.effects, theirs.effects) { .effect(id, $0) }
    merged.behaviors = parts(base.behaviors, ours.behaviors, theirs.behaviors) { .behavior(id, $0) }
    merged.layers = layers(base.layers, ours.layers, theirs.layers)
    return merged
  }

  private mutating func parts(
    _ base: [Part], _ ours: [Part], _ theirs: [Part], owner: (Int) -> ValuePath.Owner
  ) -> [Part] {
    // Parts have no ids, so the nth of a kind on one side is the nth of that kind on another.
    func twin(of index: Int, in list: [Part], among others: [Part]) -> Part? {
      let kind = list[index].kind
      return others.filter { $0.kind == kind }.dropFirst(list[..<index].count { $0.kind == kind })
        .first
    }
    let kinds = pick(
      base.map(\.kind), ours.map(\.kind), theirs.map(\.kind), owner(0).layerID ?? "")
    let list = kinds == theirs.map(\.kind) ? theirs : ours
    return list.indices.map { index in
      guard let old = twin(of: index, in: list, among: base),
        let our = twin(of: index, in: list, among: ours),
        let their = twin(of: index, in: list, among: theirs)
      else { return list[index] }
      return part(old, our, their, of: owner(index))
    }
  }

  private mutating func slot(
    _ base: Part?, _ ours: Part?, _ theirs: Part?, of owner: ValuePath.Owner
  ) -> Part? {
    guard let base, let ours, let theirs, base.kind == ours.kind, base.kind == theirs.kind else {
      return pick(base, ours, theirs, owner.layerID ?? "")
    }
    return part(base, ours, theirs, of: owner)
  }

  /// Goes by their kind, since a shader's uniforms may have changed.
  private mutating func part(
    _ base: Part, _ ours: Part, _ theirs: Part, of owner: ValuePath.Owner
  ) -> Part {
    var merged = theirs
    for parameter in theirs.kind.parameters {
      let name = parameter.name
      let value = value(
        base.values[name], ours.values[name], theirs.values[name], at: ValuePath(owner, name))
      if value.map({ (try? parameter.validate($0)) != nil }) ?? true { merged.values[name] = value }
    }
    return merged
  }

  private mutating func value(
    _ base: Value?, _ ours: Value?, _ theirs: Value?, at path: ValuePath
  ) -> Value? {
    guard ours != base, theirs != base, let base = base?.list, let our = ours?.list,
      let their = theirs?.list, base.count == our.count, base.count == their.count
    else { return item(base, ours, theirs, path.description) }
    return .list(base.indices.compactMap { item(base[$0], our[$0], their[$0], "\(path).\($0)") })
  }

  /// An edit that was pasted into the source comes back written another way, and is then theirs.
  private mutating func item(
    _ base: Value?, _ ours: Value?, _ theirs: Value?, _ name: @autoclosure () -> String
  ) -> Value? {
    if let ours, let theirs, ours != base, ours.movesLike(theirs) { return theirs }
    return pick(base, ours, theirs, name())
  }
}
