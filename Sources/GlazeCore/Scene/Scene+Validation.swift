extension Scene {
  /// Throws at the first thing that could not be drawn. The error's path says where it is.
  public func validate() throws {
    try settings.validate(as: .scene)
    try Limit.layers.check(allLayers.count)
    var ids: Set<String> = []
    func visit(_ layers: [Layer], depth: Int) throws {
      for layer in layers {
        try Limit.nesting.check(depth)
        guard ids.insert(layer.id).inserted else {
          throw layer.fault("two layers have the id '\(layer.id)'; rename one", at: "id")
        }
        try layer.validate(states: states.map(\.name))
        try visit(layer.sublayers, depth: depth + 1)
      }
    }
    try visit(layers, depth: 1)
    try checkTotals()
    for state in states {
      try state.animation.validate()
      for (path, value) in state.values { try validate(override: value, at: path) }
    }
  }

  /// Throws unless a state could animate the value at `path` to `value`.
  package func validate(override value: Value, at path: ValuePath) throws {
    guard let parameter = parameter(at: path), parameter.isAnimatable else {
      throw Diagnostic("a state can change numbers, points and colours, but not '\(path)'")
    }
    guard let base = self.value(at: path.whole), path.indices.isEmpty else {
      throw Diagnostic(
        "a state replaces a whole value; give '\(path.whole)' in its layer and in the state")
    }
    try parameter.validate(value, of: path.owner)
    guard parameter.type == .color || base.count == value.count else {
      throw Diagnostic("a state must give '\(path)' as many items as the layer does")
    }
  }
}

extension Layer {
  fileprivate func fault(_ message: String, at key: String) -> Diagnostic {
    Diagnostic(message, path: ValuePath(.layer(id), key))
  }

  fileprivate func validate(states: [String]) throws {
    guard !id.isEmpty, !id.contains("."), !id.contains("="), Int(id) == nil else {
      throw fault("the id '\(id)' cannot begin a path; use a name without '.' or '='", at: "id")
    }
    guard paint == nil || layers.isEmpty else {
      throw fault(
        "a layer has either 'paint' or 'layers'; move the paint into a child", at: "paint")
    }
    if settings.gives(Self.spacer), parts.count > 1 || !sublayers.isEmpty {
      throw fault(
        "a spacer is empty; move its shape, paint, effects, behaviors, layers or mask to another layer",
        at: Self.spacer.name)
    }
    try Limit.partsPerLayer.check(effects.count + behaviors.count)
    for (owner, part) in parts {
      let allowed =
        switch owner {
        case .scene, .layer: [Self.kind]
        case .shape: Kind.shapes
        case .paint: Kind.paints
        case .effect: Kind.effects
        case .behavior: Kind.behaviors
        }
      guard allowed.contains(part.kind) else {
        throw Diagnostic("\(part.kind.name) does not belong here", path: ValuePath(owner, "kind"))
      }
      try part.validate(as: owner)
    }
    for (index, behavior) in behaviors.enumerated() {
      let place = ValuePath(.behavior(id, index), Gesture.state.name)
      do {
        try behavior.kind.behavior?.validate(on: self)
      } catch var error as Diagnostic {
        error.path = place
        throw error
      }
      if let state = behavior[Gesture.state]?.text, !states.contains(state) {
        throw Diagnostic(Diagnostic.unknown("state", state, among: states).message, path: place)
      }
    }
  }
}
