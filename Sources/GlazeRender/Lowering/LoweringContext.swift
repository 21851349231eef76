import GlazeCore

/// What every step of lowering one frame works from.
struct LoweringContext {
  let frame: Frame
  /// Its region is that of the outermost canvas.
  var output: Output
  let workspace: Workspace

  var plan: Plan { workspace.plan }
  var measures: Measures { workspace.measures }
  var builder: GraphBuilder { workspace.builder }
  var filters: Filters { workspace.filters }
  var horizon: Horizon { workspace.horizon }
  var displayList: DisplayList { workspace.displayList }
  var maximumSide: Int { builder.capabilities.maximumSide }

  /// For a draw on the open canvas. Dither is on for a precise canvas too, at no strength, so that
  /// both share a program.
  var ditherFeatures: Features {
    Features.dither.union(.roundsOutput.when(!builder.capabilities.roundsBeforeBlending))
  }

  /// A still picture is worth drawing whole, since it can then serve wherever its layer moves.
  func mostWholeTexels(isAnimated: Bool) -> Double { isAnimated ? 0 : Raster.comfortableArea }

  /// The surface for `content` on `raster`. Unless that was kept, `fill` adds the passes that write it.
  func surface(
    on raster: Raster, format: Surface.Format = .rgba16, hasMipmaps: Bool = false,
    holding content: Fingerprint?, isAnimated: Bool, fill: (SurfaceID) throws -> Void
  ) rethrows -> RasterSurface {
    let key = content.map { content in
      var key = content
      key.add(raster.fingerprint)
      return key
    }
    let outlook: SurfaceCache.Outlook =
      output.isBand && raster.isWhole ? .sharedByBands : isAnimated ? .changing : .still
    let layout = Surface.Layout(size: raster.size, format: format, hasMipmaps: hasMipmaps)
    let id = try builder.surface(layout, holding: key, outlook: outlook, fill: fill)
    return RasterSurface(id: id, raster: raster)
  }

  /// Tells a drawing of a picture from `view` from any other. Nil for one that shows a backdrop,
  /// whose pixels depend on more than the picture.
  func content(of id: PictureID, seenFrom view: Viewpoint) -> Fingerprint? {
    guard !plan[id].showsBackdrop else { return nil }
    var content = measures[id].fingerprint
    content.add(view.oversampling)
    return content
  }
}
