import GlazeCore

/// One shading on the open canvas: it chooses the geometry, the program's features and the
/// blending, given the surfaces that the shading reads.
struct ShadingPass {
  let shading: Shading
  let bounds: Rect
  let opacity: Double
  let isMinified: Bool
  let context: LoweringContext
  /// The one colour that is known to lie beneath. The pass writes it itself, and so need not blend.
  let flatBeneath: PremultipliedColor?
  private(set) var view: Viewpoint
  private(set) var area: DrawnArea
  private let isFillOpaque: Bool
  /// Glass over a translucent picture must not be laid over it, or the picture would count twice.
  private let replacesBeneath: Bool

  /// Under this many pixels, special programs save less than they cost to compile and switch to.
  private static let leastAreaForCells = 256.0 * 256

  /// Claims its pixels of the canvas. Nil if it has none there, or needs no draw.
  init?(
    _ shading: Shading, id: PictureID, seenFrom view: Viewpoint, opacity: Double,
    context: LoweringContext
  ) {
    let measure = context.measures[id]
    let canvas = context.builder.canvas
    guard let whole = view.area(of: measure.bounds, within: canvas.wholeRegion ?? view.pixels)
    else { return nil }
    self.shading = shading
    self.view = view
    area = whole
    self.opacity = opacity
    self.context = context
    bounds = measure.bounds
    isFillOpaque = measure.isFillOpaque
    isMinified = view.minifies(measure.bounds)
    replacesBeneath = shading.isPlainGlass && !isFillOpaque && canvas.finish != .silhouette
    flatBeneath = replacesBeneath ? nil : canvas.flatColor(under: whole.pixels)

    if whole.pixels == canvas.wholeRegion ?? canvas.region, joinsBackground() { return nil }
    context.builder.claim(whole.pixels)
    guard !view.pixels.contains(whole.pixels) else { return }
    guard let band = view.area(of: bounds) else { return nil }
    area = band
  }

  /// The same pass over only some of its pixels. Nil if it has none there.
  func cropped(to pixels: Rect) -> ShadingPass? {
    var cropped = self
    cropped.view = view.cropped(to: pixels)
    guard let area = cropped.view.area(of: bounds) else { return nil }
    cropped.area = area
    return cropped
  }

  /// Whether the shape covers every pixel wholly, so that it need not be evaluated.
  var isFilled: Bool {
    guard !view.mayTurn, shading.shape?.isRectangle == true, let shape = shading.shape else {
      return false
    }
    return view.transform.apply(to: shape.bounds(for: self)).outset(by: 1e-3).contains(area.pixels)
  }

  /// Whether it hides what is beneath wherever its shape is.
  var isSolid: Bool { isFillOpaque && opacity == 1 && shading.mask == nil }

  /// Whether its program works out the finished colour, with what is beneath included.
  var includesBeneath: Bool { flatBeneath != nil || shading.blendStage != nil }

  /// A user's shader has one program, so that a reload compiles once.
  var isWorthCutting: Bool { !shading.hasUserShader && area.pixels.area >= Self.leastAreaForCells }

  var features: Features {
    var features = view.features.union(shading.shape?.features(for: self) ?? [])
    features.formUnion(.minified.when(isMinified && shading.readsSurfaces))
    features.formUnion(.userShader.when(shading.hasUserShader))
    features.formUnion(.replacesBeneath.when(replacesBeneath))
    guard context.builder.canvas.finish != .silhouette else { return features.union(.silhouette) }
    guard shading.isDithered else { return features }
    // Dither is on for a precise canvas too, at no strength, so that both share a program.
    return features.union(.dither).union(
      .roundsOutput.when(!context.builder.capabilities.roundsBeforeBlending))
  }

  /// A flat colour over all of a blank canvas needs no draw. Returns whether that was so.
  private func joinsBackground() -> Bool {
    guard let color = shading.flatColor, isFilled else { return false }
    return context.builder.absorb(context.frame.color(color).faded(to: opacity))
  }

  /// Draws it over the cells of its shape. Any shading can be drawn this way.
  func draw(
    fill: RasterSurface?, mask: RasterSurface?,
    feedShadows: (ProgramInputs) throws -> Void = { _ in }
  )
    throws
  {
    let builder = context.builder
    let inputs = ProgramInputs(for: shading.program, in: builder.graph)
    if let fill { feedFill(inputs[stage: Stage.fillIndex], from: fill) }
    try feedShadows(inputs)
    let shapeCells = try feedOtherStages(inputs, mask: mask, verticesInPixels: !view.mayTurn)

    if context.horizon.cuts(area.points, of: shading.node, seenFrom: view, in: context.frame) {
      builder.open(drawing: area.pixels, replacingAll: false)
      return builder.draw(
        builder.triangles(context.horizon.appendTriangles), with: inputs, features: features,
        blending: blending, within: area.pixels, isScissored: isScissored)
    }
    let isFilled = !shading.hasUserShader && isFilled
    let whole = PlacedCells(cells: .whole, core: area.points)
    draw(isFilled ? whole : shapeCells ?? whole, with: inputs, isFilled: isFilled)
  }

  private var blending: Draw.Blending {
    includesBeneath ? .replace : replacesBeneath ? .replaceByCoverage : .over
  }

  /// An upright layer's triangles are cut to its pixels. A turned one's can reach past a crop.
  private var isScissored: Bool { view.mayTurn && view.pixels != context.builder.canvas.region }

  private func draw(_ placed: PlacedCells, with inputs: ProgramInputs, isFilled: Bool) {
    let builder = context.builder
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
        blending: isInside && isSolid ? .replace : blending, within: area.pixels,
        isScissored: isScissored)
    }
  }
}
