import GlazeCore

/// Feeds the stage of a shape, and says which of the layer its outline cannot cross.
struct ShapeLowering {
  let shape: PlannedShape
  let view: Viewpoint
  let isMinified: Bool
  let context: LoweringContext

  private var node: Node { shape.node }
  private var strokeWidth: Double { context.frame.number(shape.stroke, or: 0) }
  private var frameRect: Rect { context.measures.seams.frameRect(of: node, in: context.frame) }

  var bounds: Rect { shape.bounds(inside: frameRect, in: context.frame) }

  var features: Features {
    guard case .tiles(let tiles, _) = shape.outline else { return shape.features }
    let grid = grid(of: tiles)
    let gap = (grid.spacing - strokeWidth) * view.scale
    let isCrowded = view.isUneven || gap < 1 || grid.pitch * view.scale < 3
    return shape.features.union(.crowdedTiles.when(isCrowded))
  }

  /// Returns the cells to draw it in, if it has better ones than a single cell.
  func feed(_ inputs: ProgramInputs, needed: Rect) throws -> PlacedCells? {
    let stage = inputs[stage: shape.stage]
    stage.set(.stroke, strokeWidth)
    if shape.features.contains(.dashed) { feedPattern(inputs[stage: shape.stage - 1]) }
    switch shape.outline {
    case .box:
      return feedBox(stage)
    case .tiles(let tiles, _):
      feedTiles(stage, grid: grid(of: tiles))
      return nil
    case .artwork(let artwork, let ownSize):
      return try feedArtwork(stage, artwork, ownSize: ownSize, needed: needed)
    }
  }

  private func feedPattern(_ stage: StageInputs) {
    let frame = context.frame
    stage.set(stage.fields[.dash], from: node.dash, in: frame)
    stage.set(.dashPhase, frame.number(node.dashPhase))
    stage.set(.trim, node.trim.isGiven ? frame.vector(node.trim) : Vector(0, 1))
  }

  private func feedBox(_ stage: StageInputs) -> PlacedCells? {
    let box = shape.box(inside: frameRect)
    let radius = shape.cornerRadius(in: context.frame)
    stage.set(.box, SIMD4(lowHalf: box.center, highHalf: box.size / 2))
    stage.set(.radius, radius)
    // A corner cuts in by 1 − √½ of its radius, and a square cap reaches √½ of the line's width.
    let radii = shape.features.contains(.ellipse) ? box.size / 2 : Vector(repeating: radius)
    let core = box.outset(by: -(0.3 * radii + 0.71 * strokeWidth + view.edgeWidth))
    guard !core.isEmpty else { return nil }
    return PlacedCells(cells: shape.stroke.isGiven ? .hollowCore : .solidCore, core: core)
  }

  private func grid(of tiles: TileSlots) -> TileGrid {
    tiles.grid(in: context.frame).scaled(toWidth: context.frame.size(of: node).x)
  }

  private func feedTiles(_ stage: StageInputs, grid: TileGrid) {
    let builder = context.builder
    let roundness = context.frame.roundness[node.index]
    let size = PixelSize(
      width: TileRoundness.rowLength, height: roundness.shares.count / TileRoundness.rowLength)
    let surface = builder.surface(
      Surface.Layout(size: size, format: .r32F), holding: roundness.fingerprint,
      outlook: shape.isAnimated ? .changing : .still
    ) { builder.upload(.numbers(roundness.shares), to: $0) }
    stage.set(.roundness, surface)
    stage.set(.lastTile, Vector(Double(grid.columns - 1), Double(grid.rows - 1)))
    stage.set(.side, grid.side)
    stage.set(.pitch, grid.pitch)
  }

  /// Text or a picture's alpha is drawn by the artwork provider, at the resolution it is seen at.
  private func feedArtwork(_ stage: StageInputs, _ artwork: Artwork, ownSize: Vector, needed: Rect)
    throws -> PlacedCells?
  {
    let frame = context.frame
    let builder = context.builder
    let size = frame.size(of: node)
    let density = view.density(over: bounds)
    guard size.min() > 0,
      let raster = Raster(
        covering: bounds.outset(by: 1 / density), needed: needed.outset(by: view.edgeWidth),
        density: density, mostWholeTexels: Raster.comfortableArea, seenFrom: view,
        maximumSide: context.maximumSide)
    else { return nil }
    var content = shape.fingerprint(inside: frameRect, in: frame)
    content.add(raster.fingerprint)
    let layout = Surface.Layout(size: raster.size, format: .r8, hasMipmaps: isMinified)
    var newCells: Cells?
    let surface = try builder.surface(layout, holding: content, outlook: .costly) { surface in
      try Limit.artworkBytes.check(builder.cache.costlyBytesInUse)
      let shrink = ownSize.x / size.x
      let coverage = try frame.compiled.artwork.required().mask(
        of: artwork, region: Transform(scale: .one * shrink).apply(to: raster.region),
        pixels: raster.size, stroke: frame.strokeStyle(of: node)?.scaled(by: shrink))
      builder.upload(.coverage(coverage), to: surface)
      newCells = Cells(coverage: coverage)
    }
    stage.read(RasterSurface(id: surface, raster: raster))
    guard case .kept(let key) = builder.graph[surface].storage else { return nil }
    if let newCells { builder.cache[cellsOf: key] = newCells }
    // A minified pixel reads further past its cell than the cells allow for.
    guard !isMinified, let cells = builder.cache[cellsOf: key] else { return nil }
    return PlacedCells(cells: cells, core: raster.region)
  }
}
