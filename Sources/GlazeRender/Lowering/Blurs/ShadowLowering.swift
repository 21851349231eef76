import GlazeCore

/// The blurred silhouettes that a shading's shadows read. A shadow's colour and offset are applied
/// as it is read, so changing them blurs nothing again.
struct ShadowLowering {
  private let pass: ShadingPass
  private let shadows: PlannedShadows
  private let caster: ShadingPicture

  init(_ shadows: PlannedShadows, of pass: ShadingPass) {
    self.pass = pass
    self.shadows = shadows
    caster = pass.context.measures.caster(of: shadows)
  }

  private var context: LoweringContext { pass.context }
  private var isPainted: Bool { caster.id == shadows.paintedCaster.id }

  /// The part of the shading's fill that the silhouettes are drawn from.
  var neededFill: Rect {
    guard isPainted else { return .empty }
    let regions = shadows.casts.reduce(Rect.empty) {
      $0.union(blurPlan(of: $1)?.source.region ?? .empty)
    }
    return regions.intersection(context.measures[caster.id].bounds.outset(by: pass.area.edgeWidth))
  }

  func feed(_ inputs: ProgramInputs, fill: RasterSurface?) throws {
    for cast in shadows.casts {
      if let stage = cast.stage { try feed(inputs[stage: stage], from: cast, fill: fill) }
    }
    for gathering in shadows.gatherings {
      inputs[stage: gathering.stage].read(try surface(of: gathering, fill: fill))
    }
  }

  private func feed(_ stage: StageInputs, from cast: PlannedShadows.Cast, fill: RasterSurface?)
    throws
  {
    stage.setParameters(of: cast.part, in: context.frame)
    stage.read(try silhouette(for: cast, fill: fill))
  }

  private func blurPlan(of cast: PlannedShadows.Cast) -> BlurPlan? {
    let detail: BlurPlan.Detail =
      context.plan[caster.id].isSmooth
      ? .smooth
      : caster.shading.fill.source != nil && !caster.shading.hasUserShader ? .surface : .fine
    return context.blurPlan(
      of: caster.id, deviation: context.frame.number(cast.radius), detail: detail,
      needed: pass.area.points.offset(by: -cast.offset(in: context.frame)), seenFrom: pass.view)
  }

  private func silhouette(for cast: PlannedShadows.Cast, fill: RasterSurface?) throws
    -> RasterSurface?
  {
    guard let blur = blurPlan(of: cast) else { return nil }
    let builder = context.builder
    func drawCaster(into surface: SurfaceID) throws {
      let view = Viewpoint(of: blur.source, within: pass.view)
      var canvas = Canvas(surface, seenFrom: view)
      canvas.finish = .silhouette
      try builder.drawing(on: canvas) {
        guard var placed = PlacedShading(caster, seenFrom: view, opacity: 1, in: context) else {
          return
        }
        placed.flatBeneath = .clear
        try ShadingPass(placed, context: context)?.draw(fill: fill, mask: nil)
      }
    }
    var content = context.content(of: caster.id, through: blur, seenFrom: pass.view)
    if isPainted, let fill { content?.add(fill.raster.density) }
    return try context.surface(
      on: blur.changesNothing ? blur.source : blur.result, format: .r16,
      holding: content,
      isAnimated: context.plan[caster.id].isAnimated || cast.radius.isAnimated
    ) { result in
      guard !blur.changesNothing else { return try drawCaster(into: result) }
      // Artwork's coverage is its silhouette already, which saves a program.
      let bareShape = isPainted ? nil : caster.shading.shape
      if let coverage = try bareShape?.coverage(on: blur.source, in: context) {
        return try context.filters.blur(coverage, as: blur, into: result)
      }
      let source = builder.transientSurface(Surface.Layout(size: blur.source.size, format: .r16))
      try drawCaster(into: source)
      try context.filters.blur(
        RasterSurface(id: source, raster: blur.source), as: blur, into: result)
    }
  }

  /// Laying one shadow over another is associative, so they can be laid up beforehand.
  private func surface(of gathering: PlannedShadows.Gathering, fill: RasterSurface?) throws
    -> RasterSurface?
  {
    let builder = context.builder
    guard
      let raster = Raster(
        covering: pass.area.points, needed: pass.area.points,
        density: pass.view.density(over: pass.bounds), mostWholeTexels: 0, seenFrom: pass.view,
        maximumSide: context.maximumSide)
    else { return nil }
    let view = Viewpoint(of: raster, within: pass.view)
    return try context.surface(on: raster, holding: nil, isAnimated: true) { surface in
      try builder.drawing(on: Canvas(surface, seenFrom: view)) {
        for cast in shadows.casts where cast.isInner == gathering.isInner {
          let inputs = ProgramInputs(for: gathering.program, in: builder.graph)
          try feed(inputs[stage: Stage.fillIndex], from: cast, fill: fill)
          builder.cover(raster.region, seenFrom: view, with: inputs, blending: .over)
        }
      }
    }
  }
}
