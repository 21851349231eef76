/// A scene as passes.
struct Plan {
  let scene: CompiledScene
  let root: GroupPicture
  let draws: DrawCount
}

/// Turns the layer tree into passes. A layer's shape, paint and effects share one pass for as long
/// as that gives the same picture; an effect that needs the finished result starts another.
struct Planner {
  let scene: CompiledScene
  let library: ShaderLibrary
  let draws = DrawCount()

  /// A pass that can still take more effects.
  private struct Draft {
    enum Fill {
      case paint(CompiledPart)
      case mesh(LiveMesh)
      /// An earlier pass, as it is or through a blur, a distortion or a layer effect.
      case picture(any Picture, through: CompiledPart?)
    }

    var fill: Fill
    var hasShape: Bool
    var colorEffects: [CompiledPart] = []
    var shadows: [CompiledPart] = []

    /// Whether a shadow can be cast from the shape, or from a texture that exists anyway.
    var hasSilhouette: Bool {
      guard case .picture(_, let effect) = fill else { return true }
      return effect == nil && colorEffects.allSatisfy(\.kind.keepsOpaque)
    }
  }

  func plan() throws -> Plan { Plan(scene: scene, root: try group(scene.roots), draws: draws) }

  private func group(_ indices: [Int]) throws -> GroupPicture {
    GroupPicture(try indices.map { try layer(scene.nodes[$0]) })
  }

  private func layer(_ node: Node) throws -> PlannedLayer {
    var contents: GroupPicture?
    var draft: Draft
    if let paint = node.paint {
      draft = Draft(
        fill: paint.kind == MeshGradient.kind
          ? .mesh(LiveMesh(node, paint: paint, library: library)) : .paint(paint),
        hasShape: true)
    } else {
      let children = try group(node.children)
      contents = node.shape == nil ? children : nil
      draft = Draft(fill: .picture(children, through: nil), hasShape: node.shape != nil)
    }
    func restart(through effect: CompiledPart? = nil) throws {
      draft = Draft(
        fill: .picture(try contents ?? picture(of: draft, node), through: effect), hasShape: false)
    }
    for effect in node.effects {
      switch effect.kind.action {
      case .color:
        if !draft.shadows.isEmpty { try restart() }
        draft.colorEffects.append(effect)
      case .dropShadow, .innerShadow:
        if !draft.hasSilhouette { try restart() }
        draft.shadows.append(effect)
      case .blur, .distortion, .layer:
        try restart(through: effect)
      case .transform, nil:
        continue
      }
      contents = nil
    }
    return PlannedLayer(
      node, moves: scene.moves[node.index], picture: try picture(of: draft, node),
      contents: contents)
  }

  private func picture(of draft: Draft, _ node: Node) throws -> any Picture {
    func shape() throws -> (any ShapeStage)? { draft.hasShape ? try shapeStage(of: node) : nil }
    func colorEffects() -> [any Stage] {
      draft.colorEffects.map { PartStage($0, as: .colorEffect, in: scene) }
    }

    var shadows: [any Stage] = []
    var features = Features()
    if !draft.shadows.isEmpty {
      var source: [any Stage] = []
      if case .picture = draft.fill {
        (source, features) = (try fillStages(draft.fill, of: node), .fillIsShape)
      }
      let silhouette = try CellPicture(
        node, shape: shape(), stages: source, features: .silhouette, library: library, draws: draws)
      shadows = try fitting(draft.shadows.map { ShadowStage($0, of: silhouette, in: scene) }, node)
    }
    let general = try CellPicture(
      node, shape: shape(), stages: fillStages(draft.fill, of: node) + colorEffects() + shadows,
      features: features, library: library, draws: draws)
    guard case .mesh(let live) = draft.fill, shadows.isEmpty, !node.stroke.isGiven else {
      return general
    }
    return try FusedMeshPicture(
      live, shape: shapeStage(of: node), effects: colorEffects(), fallback: general,
      library: library)
  }

  /// Each shadow reads a texture, and a driver need have only 16. Layering is associative, so
  /// batches of them can be drawn beforehand.
  private func fitting(_ shadows: [ShadowStage], _ node: Node) throws -> [any Stage] {
    let batch = 8
    guard shadows.count > batch else { return shadows }
    return try [StageRecipe.Role.dropShadow, .innerShadow].flatMap { role in
      let alike = shadows.filter { $0.recipe.role == role }
      return try stride(from: 0, to: alike.count, by: batch).map { start in
        let stages = Array(alike[start...].prefix(batch))
        return SurfaceStage(
          try CellPicture(
            node, shape: nil, stages: stages, features: .shadowsOnly, library: library, draws: draws
          ), as: role)
      }
    }
  }

  private func fillStages(_ fill: Draft.Fill, of node: Node) throws -> [any Stage] {
    switch fill {
    case .paint(let paint) where paint.kind == Image.kind:
      return [ImageStage(paint, of: node, in: scene)]
    case .paint(let paint):
      return [PartStage(paint, as: .paint, in: scene)]
    case .mesh(let live):
      return [SurfaceStage(try MeshPicture(live, library: library))]
    case .picture(let picture, through: nil):
      return [SurfaceStage(picture)]
    case .picture(let picture, through: let effect?):
      if effect.kind.action == .blur { return [SurfaceStage(picture, blur: effect[Shadow.radius])] }
      return [
        SurfaceStage(picture, reach: effect[UserShader.reach]),
        PartStage(
          effect, as: effect.kind.action == .distortion ? .distortion : .layerEffect, in: scene),
      ]
    }
  }

  private func shapeStage(of node: Node) throws -> any ShapeStage {
    switch node.outline {
    case .box(let rounding, let style): BoxStage(node, rounding: rounding, style: style)
    case .tiles(let tiles, let style): TilesStage(node, tiles: tiles, style: style)
    case .artwork(let artwork, let size):
      MaskStage(node, artwork: artwork, ownSize: size, provider: try scene.artwork.required())
    }
  }
}
