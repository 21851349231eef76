import GlazeCore

/// Makes the surface that a `backdrop` paint shows: all that has been drawn so far, blurred.
///
/// It copies what is beneath and does not draw it again, so that glass on glass costs only its sum.
struct BackdropLowering {
  let context: LoweringContext

  /// `needed` and `deviation` are in the layer's points. The result lies on the picture's pixels.
  func surface(needed: Rect, deviation: Double, seenFrom view: Viewpoint) throws -> RasterSurface? {
    let pixelDeviation = deviation * view.pictureScale
    let available = context.builder.canvases[0].region.intersection(view.picture)
    let shown = view.toPicture.apply(to: needed).outset(by: 1).clamped(
      into: available, leastSide: 1)
    guard !shown.isEmpty else { return nil }
    // Reading past a texture's edge extends it. That is right at the picture's edge, and elsewhere
    // stands in for what the filters reach beyond the Gaussian.
    let reach = Shadow.reach * pixelDeviation + 2
    let beneath = try everything(in: shown.outset(by: reach).integral.intersection(available))

    let blur = BlurPlan(
      source: beneath.raster, deviation: pixelDeviation, covering: shown, preventsMoire: true)
    guard !blur.changesNothing else { return beneath }
    return try context.surface(on: blur.result, holding: nil, isAnimated: true) { result in
      try context.filters.blur(beneath, as: blur, into: result)
    }
  }

  /// The picture so far, under the unfinished surface of each group that the layer is in.
  private func everything(in pixels: Rect) throws -> RasterSurface {
    let builder = context.builder
    let copy = builder.copy(pixels, ofCanvasAt: 0)
    let groups = 1..<builder.canvases.count
    guard groups.contains(where: { !builder.canvases[$0].showsNothing }) else { return copy }
    let canvas = Canvas(
      surface: copy.id, region: pixels, isUpsideDown: copy.isUpsideDown, background: nil)
    try builder.drawing(on: canvas) {
      for depth in groups where !builder.canvases[depth].showsNothing {
        builder.open(canvasAt: depth, drawing: .empty, replacingAll: false)
        let group = builder.canvases[depth]
        let raster = Raster(pixels: group.region)
        let inputs = try context.filters.inputs(for: .copy)
        inputs[stage: Stage.fillIndex].read(RasterSurface(id: group.surface, raster: raster))
        builder.cover(
          group.region, seenFrom: Viewpoint(ofCanvas: group, onPicture: pixels), with: inputs,
          blending: .over)
      }
    }
    return copy
  }
}
