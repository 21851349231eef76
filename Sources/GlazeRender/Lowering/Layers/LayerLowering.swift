import GlazeCore

/// Walks a plan from the output back to the leaves, and is the only part of lowering that recurses.
///
/// Each shading works out which region of each of its inputs it will read, has those drawn into
/// surfaces, and is then drawn itself. A picture that several steps read is drawn once, over the
/// union of their needs, which keeps the cost of nesting linear.
struct LayerLowering {
  let context: LoweringContext

  private var frame: Frame { context.frame }
  private var builder: GraphBuilder { context.builder }

  /// Draws those of some entries of the display list that reach into `pixels` of the open canvas.
  func draw(_ places: Range<Int>, touching pixels: Rect) throws {
    let list = context.displayList
    for place in places {
      if let run = list.entries[place].run {
        guard place == run.lowerBound else { continue }
        try StillRun(places: run, context: context).draw { try draw($0) }
      } else if list.entries[place].area.pixels.overlaps(pixels) {
        try draw(list.entries[place])
      }
    }
  }

  private func draw(_ placed: PlacedShading) throws {
    guard let pass = ShadingPass(placed, context: context) else { return }
    let outerLayer = builder.layer
    builder.layer = placed.shading.node.index
    defer { builder.layer = outerLayer }
    let hole = placed.hidden.intersection(pass.area.pixels)
    guard !hole.isEmpty else {
      return try draw(pass, showsBackdrop: context.plan[placed.id].showsBackdrop)
    }
    try pass.area.pixels.forEachPart(outside: hole) { pixels in
      if let part = pass.cropped(to: pixels) { try draw(part, showsBackdrop: false) }
    }
  }

  /// Glass is drawn in one piece, since a second piece would show the first.
  private func draw(_ pass: ShadingPass, showsBackdrop: Bool) throws {
    guard showsBackdrop || !Self.isWasteful(pass) else {
      let (first, second) = pass.area.pixels.halves
      if let part = pass.cropped(to: first) { try draw(part, showsBackdrop: false) }
      if let part = pass.cropped(to: second) { try draw(part, showsBackdrop: false) }
      return
    }
    let mask = try mask(of: pass)
    // Here and for a formula, asking for the program first spares most layers a copy of their pass.
    guard pass.shading.fusedMeshProgram != nil, let fused = FusedMesh(pass) else {
      return try drawCells(of: pass, mask: mask)
    }
    if let creases = try fused.draw(mask: mask) { try drawCells(of: creases, mask: mask) }
  }

  /// Whether it is a strip, such as a poster's band, that lies across a turned layer's surfaces. They
  /// hold the rectangle around it, so shorter pieces need far less in all.
  private static func isWasteful(_ pass: ShadingPass) -> Bool {
    let size = pass.area.pixels.size
    guard pass.view.mayTurn, pass.shading.readsSurfaces, size.max() > 4 * size.min() else {
      return false
    }
    let density = pass.view.density(over: pass.bounds)
    return pass.area.points.area * density * density > 2 * Raster.comfortableArea
  }

  private func drawCells(of pass: ShadingPass, mask: RasterSurface?) throws {
    if pass.shading.formulaProgram != nil, let formula = BlurFormula(pass) {
      let fill = formula.isFill ? nil : try fill(of: pass, needed: pass.area.points)
      return try pass.using(formula).draw(fill: fill, mask: mask, feedBlurs: formula.feed)
    }
    guard let planned = pass.shading.shadows else {
      return try pass.draw(fill: fill(of: pass, needed: pass.area.points), mask: mask)
    }
    let shadows = ShadowLowering(planned, of: pass)
    let fill = try fill(of: pass, needed: pass.area.points.union(shadows.neededFill))
    try pass.draw(fill: fill, mask: mask) { inputs in try shadows.feed(inputs, fill: fill) }
  }

  private func mask(of pass: ShadingPass) throws -> RasterSurface? {
    guard let mask = pass.shading.mask else { return nil }
    return try surface(
      of: mask.picture, needed: pass.area.points, isAlphaOnly: mask.isAlphaOnly, for: pass)
  }

  /// The surface that a shading's fill is read from, if it has one and that shows anything.
  private func fill(of pass: ShadingPass, needed: Rect) throws -> RasterSurface? {
    guard pass.portion != .dropShadows else { return nil }
    return switch pass.shading.fill {
    case .solid, .paint:
      nil
    case .mesh(let mesh):
      try MeshLowering(mesh, context: context).surface(needed: needed, seenFrom: pass.view)
    case .backdrop(let blur):
      try BackdropLowering(context: context)
        .surface(needed: needed, deviation: frame.number(blur), seenFrom: pass.view)
    case .picture(let source):
      try surface(of: source, needed: needed, for: pass)
    case .blurred(let source, let radius, let isOpaque):
      try blurredSurface(
        of: source, radius: radius, isOpaque: isOpaque, needed: needed, seenFrom: pass.view)
    case .sampled(let source, let reach):
      try sampledSurface(of: source, reach: frame.number(reach), needed: needed, for: pass)
    }
  }

  private func surface(
    of id: PictureID, needed: Rect, mostWholeTexels: Double? = nil, isAlphaOnly: Bool = false,
    for pass: ShadingPass
  ) throws -> RasterSurface? {
    let view = pass.view
    let bounds = context.measures[id].bounds
    let density = view.density(over: bounds)
    // Glass blurs the layers beneath it in its group, and those reach past the part that is needed.
    var needed = context.plan[id].showsBackdrop ? needed.union(view.inPicture) : needed
    if pass.isMinified { needed = needed.outset(by: pass.area.edgeWidth) }
    guard
      let raster = Raster(
        covering: bounds.outset(by: 0.5 / density), needed: needed, density: density,
        mostWholeTexels: mostWholeTexels
          ?? context.mostWholeTexels(isAnimated: context.plan[id].isAnimated),
        seenFrom: view, maximumSide: context.maximumSide)
    else { return nil }
    return try surface(
      of: id, on: raster, hasMipmaps: pass.isMinified, isAlphaOnly: isAlphaOnly, seenFrom: view)
  }

  private func surface(
    of id: PictureID, on raster: Raster, hasMipmaps: Bool = false, isAlphaOnly: Bool = false,
    seenFrom view: Viewpoint
  ) throws -> RasterSurface {
    let inner = Viewpoint(of: raster, within: view)
    return try context.surface(
      on: raster, format: isAlphaOnly ? .r16 : .rgba16, hasMipmaps: hasMipmaps,
      holding: context.content(of: id, seenFrom: inner),
      isAnimated: context.plan[id].isAnimated
    ) { surface in
      var canvas = Canvas(surface, seenFrom: inner)
      canvas.finish = isAlphaOnly ? .silhouette : .precise
      try builder.drawing(on: canvas) {
        try context.displayList.listing(id, seenFrom: inner, in: context) {
          try draw($0, touching: inner.pixels)
        }
      }
    }
  }

  private func blurredSurface(
    of id: PictureID, radius: Slot, isOpaque: Bool, needed: Rect, seenFrom view: Viewpoint
  )
    throws -> RasterSurface?
  {
    let picture = context.plan[id]
    let deviation = frame.number(radius)
    guard
      let blur = context.blurPlan(
        of: id, deviation: deviation, detail: picture.isSmooth ? .smooth : .fine, needed: needed,
        seenFrom: view)
    else { return nil }
    guard !blur.changesNothing else { return try surface(of: id, on: blur.source, seenFrom: view) }
    // An opaque blur divides by alpha, and 16 bits hold too little of a faint one.
    let isFaint = isOpaque && context.peakAlpha(of: id, blurredBy: radius) < 0.25
    return try context.surface(
      on: blur.result, format: isFaint ? .rgba32F : .rgba16,
      holding: context.content(of: id, through: blur, seenFrom: view),
      isAnimated: picture.isAnimated || radius.isAnimated
    ) { result in
      try context.filters.blur(
        surface(of: id, on: blur.source, seenFrom: view), as: blur, into: result)
    }
  }

  /// A user's effect can read anywhere, whatever reach it declares, so it gets all of its source
  /// that is anywhere near the picture. That must not depend on the band, or posters would have seams.
  private func sampledSurface(of id: PictureID, reach: Double, needed: Rect, for pass: ShadingPass)
    throws -> RasterSurface?
  {
    let bounds = context.measures[id].bounds
    let seen = pass.view.inPicture
    let isNear = bounds.area <= 4 * seen.area
    let readable = isNear ? bounds : bounds.intersection(seen.union(needed).outset(by: reach))
    let density = pass.view.density(over: bounds)
    // Past what one surface can hold, a declared reach is trusted, which keeps the source sharp.
    let isTooLarge = readable.area * density * density > Raster.greatestArea
    guard !(isTooLarge && reach > 0) else {
      return try surface(of: id, needed: needed.outset(by: reach), for: pass)
    }
    return try surface(of: id, needed: readable, mostWholeTexels: isNear ? .infinity : 0, for: pass)
  }
}
