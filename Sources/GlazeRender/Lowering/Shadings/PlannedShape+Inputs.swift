import GlazeCore

/// Feeds the stage of a shape, and says which of the layer its outline cannot cross.
extension PlannedShape {
  func bounds(for pass: ShadingPass) -> Rect {
    bounds(inside: frameRect(in: pass.context), in: pass.context.frame)
  }

  func features(for pass: ShadingPass) -> Features {
    guard let grid = grid(in: pass.context.frame) else { return features }
    let gap = (grid.spacing - pass.context.frame.number(stroke, or: 0)) * pass.view.scale
    let isCrowded = pass.view.isUneven || gap < 1 || grid.pitch * pass.view.scale < 3
    return features.union(.crowdedTiles.when(isCrowded))
  }

  /// Returns the cells to draw it in, if it has better ones than a single cell.
  func feed(_ inputs: ProgramInputs, for pass: ShadingPass) throws -> PlacedCells? {
    let outlineInputs = inputs[stage: stage]
    outlineInputs.set(.stroke, pass.context.frame.number(stroke, or: 0))
    if let patternStage { feedPattern(inputs[stage: patternStage], in: pass.context.frame) }
    switch outline {
    case .box:
      return feedBox(outlineInputs, for: pass)
    case .tiles:
      feedTiles(outlineInputs, context: pass.context)
      return nil
    case .artwork:
      return try feedArtwork(outlineInputs, for: pass)
    }
  }

  func frameRect(in context: LoweringContext) -> Rect {
    context.measures.seams.frameRect(of: node, in: context.frame)
  }

  private func feedPattern(_ inputs: StageInputs, in frame: borrowing Frame) {
    inputs.set(inputs.fields[.dash], from: node.dash, in: frame)
    inputs.set(.dashPhase, frame.number(node.dashPhase))
    inputs.set(.trim, node.trim.isGiven ? frame.vector(node.trim) : Vector(0, 1))
  }

  private func feedBox(_ inputs: StageInputs, for pass: ShadingPass) -> PlacedCells? {
    let box = roundedBox(inside: frameRect(in: pass.context), in: pass.context.frame)
    inputs.set(.box, SIMD4(lowHalf: box.rect.center, highHalf: box.rect.size / 2))
    inputs.set(.radius, box.radius)
    guard pass.isWorthCutting else { return nil }
    // Round cells have no triangles outside the shape, where a drop shadow would need them.
    if !features.contains(.ellipse), pass.shading.shadows?.hasDropShadows != true,
      let cells = RoundCells(
        around: box,
        reach: strokeReach(in: pass.context.frame) + pass.area.edgeWidth,
        isFilled: !stroke.isGiven, scale: pass.view.scale)
    {
      return .round(cells)
    }
    let core = core(inside: frameRect(in: pass.context), in: pass.context.frame)
      .outset(by: -pass.area.edgeWidth)
    guard !core.isEmpty else { return nil }
    return .grid(stroke.isGiven ? .hollowCore : .solidCore, core: core)
  }

  private func feedTiles(_ inputs: StageInputs, context: LoweringContext) {
    guard let grid = grid(in: context.frame) else { return }
    let roundness = context.frame.roundness[node.index]
    let size = PixelSize(
      width: TileRoundness.rowLength, height: roundness.shares.count / TileRoundness.rowLength)
    let surface = context.builder.surface(
      Surface.Layout(size: size, format: .r32F), holding: roundness.fingerprint,
      outlook: isAnimated ? .changing : .still
    ) { context.builder.upload(.numbers(roundness.shares), to: $0) }
    inputs.set(.roundness, surface, filter: .nearest)
    inputs.set(.roundnessTexel, 1 / size.vector)
    inputs.set(.lastTile, Vector(Double(grid.columns - 1), Double(grid.rows - 1)))
    inputs.set(.side, grid.side)
    inputs.set(.pitch, grid.pitch)
  }

  private func feedArtwork(_ inputs: StageInputs, for pass: ShadingPass) throws -> PlacedCells? {
    let bounds = bounds(for: pass)
    let density = pass.view.density(over: bounds)
    guard
      let raster = Raster(
        covering: bounds.outset(by: 1 / density), needed: pass.area.footprint, density: density,
        mostWholeTexels: Raster.comfortableArea, seenFrom: pass.view,
        maximumSide: pass.context.maximumSide),
      let surface = try coverage(on: raster, hasMipmaps: pass.isMinified, in: pass.context)
    else { return nil }
    inputs.read(surface, seenFrom: pass.view)
    // A minified pixel reads further past its cell than the cells allow for.
    guard pass.isWorthCutting, !pass.isMinified,
      case .kept(let key) = pass.context.builder.graph[surface.id].storage,
      let cells = pass.context.builder.cache[cellsOf: key]
    else { return nil }
    return .grid(cells, core: raster.region)
  }

  /// Text or a picture's alpha, as the artwork provider draws it on `raster`. Nil for other shapes.
  func coverage(on raster: Raster, hasMipmaps: Bool = false, in context: LoweringContext) throws
    -> RasterSurface?
  {
    let frame = context.frame
    let builder = context.builder
    let size = frame.size(of: node)
    guard case .artwork(let artwork, let ownSize) = outline, size.min() > 0 else { return nil }
    var content = fingerprint(inside: frameRect(in: context), in: frame)
    content.add(raster.fingerprint)
    let layout = Surface.Layout(size: raster.size, format: .r8, hasMipmaps: hasMipmaps)
    let surface = try builder.surface(layout, holding: content, outlook: .artwork) { surface in
      try Limit.artworkBytes.check(builder.cache.costlyBytesInUse)
      let shrink = ownSize.x / size.x
      let coverage = try frame.compiled.artwork.required().mask(
        of: artwork, region: Transform(scale: .one * shrink).apply(to: raster.region),
        pixels: raster.size, stroke: frame.strokeStyle(of: node)?.scaled(by: shrink))
      builder.upload(.coverage(coverage), to: surface)
      if case .kept(let key) = builder.graph[surface].storage {
        builder.cache[cellsOf: key] = Cells(coverage: coverage)
      }
    }
    return RasterSurface(id: surface, raster: raster)
  }
}
