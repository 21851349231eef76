import GlazeCore

/// One shading on the open canvas: it chooses the geometry, the program's features and the
/// blending, given the surfaces that the shading reads.
struct ShadingPass {
  let shading: Shading
  let bounds: Rect
  let isMinified: Bool
  private(set) var view: Viewpoint
  private(set) var area: DrawnArea

  private let opacity: Double
  private let isFillOpaque: Bool
  private let context: LoweringContext
  /// The one colour that is known to lie beneath. The pass writes it itself, and so need not blend.
  private let flatBeneath: PremultipliedColor?

  /// Under this many pixels, special programs save less than they cost to compile and switch to.
  private static let leastAreaForCells = 256.0 * 256

  /// Nil if it would touch no pixel.
  init?(
    _ shading: Shading, id: PictureID, seenFrom view: Viewpoint, opacity: Double,
    context: LoweringContext
  ) {
    let measure = context.measures[id]
    guard let area = view.area(of: measure.bounds) else { return nil }
    self.shading = shading
    self.view = view
    self.area = area
    self.opacity = opacity
    self.context = context
    bounds = measure.bounds
    isFillOpaque = measure.isFillOpaque
    isMinified = view.minifies(measure.bounds)
    flatBeneath = context.builder.canvas.flatColor(under: area.pixels)
  }

  private var builder: GraphBuilder { context.builder }

  private var shape: ShapeLowering? {
    shading.shape.map {
      ShapeLowering(shape: $0, view: view, isMinified: isMinified, context: context)
    }
  }

  /// Whether the shape covers every pixel wholly, so that it need not be evaluated.
  private var isFilled: Bool {
    guard shading.shape?.isRectangle == true, !view.mayTurn, let shape else { return false }
    return view.transform.apply(to: shape.bounds).outset(by: 1e-3).contains(area.pixels)
  }

  /// Whether it hides what is beneath wherever its shape is.
  private var isSolid: Bool { isFillOpaque && opacity == 1 && shading.mask == nil }

  /// Whether its program works out the finished colour, with what is beneath included.
  private var includesBeneath: Bool { flatBeneath != nil || shading.blendStage != nil }

  /// A flat colour over all of a blank canvas needs no draw. Returns whether that was so.
  func joinsBackground() -> Bool {
    guard let color = shading.flatColor, area.pixels == builder.canvas.region, isFilled else {
      return false
    }
    return builder.absorb(context.frame.color(color).faded(to: opacity))
  }

  /// Draws it over the cells of its shape. Any shading can be drawn this way.
  func draw(fill: RasterSurface?, mask: RasterSurface?, feedShadows: (ProgramInputs) throws -> Void)
    throws
  {
    let inputs = ProgramInputs(for: shading.program, in: builder.graph)
    feedFill(inputs, from: fill)
    try feedShadows(inputs)
    let shapeCells = try feedOtherStages(inputs, mask: mask, verticesInPixels: !view.mayTurn)

    if context.horizon.cuts(area.points, of: shading.node, seenFrom: view, in: context.frame) {
      builder.open(drawing: area.pixels, replacingAll: false)
      return builder.draw(
        builder.triangles(context.horizon.appendTriangles), with: inputs, features: features,
        blending: includesBeneath ? .replace : .over, within: area.pixels)
    }
    // A user's shader has one program, so that a reload compiles once.
    let isFilled = !shading.hasUserShader && isFilled
    let isWorthCutting =
      !shading.hasUserShader && !isFilled && area.pixels.area >= Self.leastAreaForCells
    let whole = PlacedCells(cells: .whole, core: area.points)
    draw(isWorthCutting ? shapeCells ?? whole : whole, with: inputs, isFilled: isFilled)
  }

  private func draw(_ placed: PlacedCells, with inputs: ProgramInputs, isFilled: Bool) {
    let hasDropShadows = shading.shadows?.hasDropShadows == true
    let skipsOutside = placed.cells.has(.outside) && !hasDropShadows
    builder.open(
      drawing: area.pixels,
      replacingAll: !view.mayTurn && !skipsOutside && (includesBeneath || isFilled && isSolid))
    // In pixels, an upright layer's cells cover exactly what they should, however far it is zoomed.
    let core = view.mayTurn ? placed.core : view.transform.apply(to: placed.core)
    let bounds = view.mayTurn ? area.points : area.pixels
    let features = features.union(.batched.when(context.plan.isBatched(shading)))
    for sort in Cells.Sort.all where placed.cells.has(sort) && !(sort == .outside && skipsOutside) {
      let isInside = sort == .inside || isFilled
      // Drop shadows show through a translucent fill.
      let shortcut: Features =
        sort == .outside ? .outside : .inside.when(isInside && (isFillOpaque || !hasDropShadows))
      builder.draw(
        builder.triangles { placed.cells.append(sort, core: core, bounds: bounds, to: &$0) },
        with: inputs, features: features.union(shortcut),
        blending: includesBeneath || isInside && isSolid ? .replace : .over, within: area.pixels)
    }
  }

  private var features: Features {
    var features = view.features.union(shape?.features ?? [])
    features.formUnion(.minified.when(isMinified && shading.readsSurfaces))
    features.formUnion(.userShader.when(shading.hasUserShader))
    let finish = builder.canvas.finish
    guard finish != .silhouette else { return features.union(.silhouette) }
    guard shading.isDithered else { return features }
    // Dither is on for a precise canvas too, at no strength, so that both share a program.
    return features.union([
      .dither, .straightResult.when(finish == .roundedStraight),
      .roundsOutput.when(!builder.capabilities.favorsSoftware),
    ])
  }

  private func feedFill(_ inputs: ProgramInputs, from surface: RasterSurface?) {
    guard let surface else { return }
    switch shading.fill {
    case .solid, .paint:
      break
    case .picture, .blurred, .sampled:
      inputs[stage: Shading.fillStage].read(surface)
    case .mesh:
      let stage = inputs[stage: Shading.fillStage]
      let frameRect = Rect(size: context.frame.size(of: shading.node))
      stage.read(surface)
      stage.set(
        .limits, frameRect.outset(by: -min(0.5 / surface.raster.density, frameRect.size.min() / 2)))
    case .backdrop:
      let stage = inputs[stage: Shading.fillStage]
      let toPicture = view.toPicture
      stage.read(surface)
      stage.set(.toPictureX, toPicture.x)
      stage.set(.toPictureY, toPicture.y)
      stage.set(.toPictureOrigin, toPicture.origin)
    }
  }

  /// Sets all but the fill and the shadows. Returns the shape's cells.
  private func feedOtherStages(
    _ inputs: ProgramInputs, mask: RasterSurface?, verticesInPixels: Bool
  )
    throws -> PlacedCells?
  {
    let node = shading.node
    for part in shading.parts {
      try PartLowering(planned: part, node: node, view: view, context: context).feed(inputs)
    }
    let cells = try shape?.feed(inputs, needed: area.points)
    if let stage = shading.mask?.stage { inputs[stage: stage].read(mask) }
    if let stage = shading.blendStage { feedBlend(inputs[stage: stage]) }
    if shading.hasUserShader || !shading.inputs.isEmpty {
      inputs.setMoment(context.frame, node: node)
    }
    inputs.aim(
      from: view, at: builder.canvas, layerSize: context.frame.size(of: node),
      verticesInPixels: verticesInPixels)
    inputs.common.set(.opacity, opacity)
    if let flatBeneath { inputs.common.set(.flatBeneath, flatBeneath.components) }
    return cells
  }

  /// A program cannot read the surface that it writes, so it reads a copy of the pixels beneath.
  private func feedBlend(_ stage: StageInputs) {
    let beneath = builder.copy(area.pixels, ofCanvasAt: builder.canvases.count - 1)
    stage.set(.surface, beneath.id)
    stage.set(
      .surfaceMapping, Transform(normalizing: builder.canvas.toSurface(area.pixels)))
  }
}

/// The fast path for a mesh: its own triangles go straight to the canvas, through its colour
/// effects and its shape.
extension ShadingPass {
  private var replacesEveryPixel: Bool { flatBeneath != nil || isSolid && isFilled }

  /// The triangles must reach all of the shape, and no pixel may be blended twice.
  func canFuse(_ mesh: LiveMesh) -> Bool {
    guard shading.fusedMeshProgram != nil, !view.mayTurn else { return false }
    mesh.survey(at: context.frame.size(of: mesh.node) * view.scale)
    let blendsOnce = mesh.survey.folds.isEmpty || replacesEveryPixel && shading.blendStage == nil
    return mesh.survey.coversLayer && blendsOnce
  }

  func drawFused(_ mesh: LiveMesh, mask: RasterSurface?) throws {
    guard let program = shading.fusedMeshProgram else { return }
    let inputs = ProgramInputs(for: program, in: builder.graph)
    let patches = MeshLowering(mesh, context: context).patches(for: inputs, scale: view.scale)
    _ = try feedOtherStages(inputs, mask: mask, verticesInPixels: false)
    let replaces = replacesEveryPixel || includesBeneath
    // Where a border handle has no length, the triangles can stop short of a partly covered pixel.
    let reached = view.transform.apply(to: Rect(size: context.frame.size(of: mesh.node)))
    builder.open(
      drawing: area.pixels, replacingAll: replaces && reached.outset(by: 1e-3).contains(area.pixels)
    )
    let isPlain = shading.isBarePaint && isFilled && isSolid && builder.canvas.finish == .rounded
    builder.draw(
      patches, with: inputs,
      features: features.union([mesh.features, .inside.when(isFilled), .plainMesh.when(isPlain)]),
      blending: replaces ? .replace : .over, within: area.pixels)
  }

  /// The part of a fused draw that has creases, to be drawn again through a surface, where they are
  /// smoothed. Nil if there is none.
  func narrowed(toFoldsOf mesh: LiveMesh) -> ShadingPass? {
    let folds = MeshLowering(mesh, context: context).folds
    var narrowed = self
    narrowed.view = view.cropped(to: view.transform.apply(to: folds).integral)
    guard let area = narrowed.view.area(of: bounds) else { return nil }
    narrowed.area = area
    return narrowed
  }
}
