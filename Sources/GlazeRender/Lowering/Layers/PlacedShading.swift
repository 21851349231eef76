import GlazeCore

/// A shading as it lands on the open canvas, before any pass is made for it.
struct PlacedShading {
  /// Some layers are quicker to draw in two steps, each of which has an entry of its own.
  enum Portion: Int {
    case whole
    /// Its drop shadows alone. The layer without them comes next.
    case dropShadows
    /// Its paint over all its pixels, as if it had no shape. A `cutout` comes next.
    case uncut
    /// The flat colour beneath, put back wherever its shape is not.
    case cutout
  }

  let shading: Shading
  let id: PictureID
  let view: Viewpoint
  let opacity: Double
  /// Within the whole picture, and not only the band, so that all bands make the same choices.
  let area: DrawnArea
  /// Whether nothing about it is animated.
  let isStill: Bool

  var portion = Portion.whole
  /// The one colour that is known to lie beneath. A pass writes it itself, and so need not blend.
  var flatBeneath: PremultipliedColor?
  /// Pixels that a later layer hides, and that are worth leaving out.
  var hidden = Rect.empty
  /// The places in the display list of the `StillRun` that it is a part of.
  var run: Range<Int>?

  /// Nil if it has no pixels on the canvas.
  init?(
    _ picture: ShadingPicture, seenFrom view: Viewpoint, opacity: Double,
    in context: borrowing LoweringContext
  ) {
    let region = context.builder.canvas.wholeRegion
    guard let area = view.area(of: context.measures[picture.id].bounds, within: region) else {
      return nil
    }
    shading = picture.shading
    id = picture.id
    self.view = view
    self.opacity = opacity
    self.area = area
    let isAnimated = context.plan[picture.id].isAnimated
    isStill = view.isSteady && !view.fades && !isAnimated
  }

  /// The pixels in which nothing beneath it can show.
  func opaquePixels(in context: LoweringContext) -> Rect {
    guard opacity == 1, !view.mayTurn, shading.blendStage == nil,
      !context.plan[id].showsBackdrop, let box = context.measures[id].solid, box.alpha == 1
    else { return .empty }
    return box.pixels(seenFrom: view).intersection(area.pixels)
  }

  /// Its colour, if that is all it has, in every pixel of `region`.
  func flatColor(over region: Rect, in context: LoweringContext) -> PremultipliedColor? {
    guard shading.isBareColor, !view.mayTurn, let box = context.measures[id].solid,
      box.pixels(seenFrom: view).contains(region)
    else { return nil }
    return box.color?.faded(to: opacity)
  }

  /// Differs between any two frames in which it would write different pixels on the same canvas.
  func fingerprint(in context: LoweringContext) -> Fingerprint {
    let measure = context.measures[id]
    var fingerprint = portion == .uncut ? measure.fillFingerprint : measure.fingerprint
    // The index seeds its dither.
    fingerprint.add(shading.node.index)
    fingerprint.add(view.fingerprint)
    fingerprint.add(opacity)
    fingerprint.add(area.pixels)
    fingerprint.add(hidden)
    fingerprint.add(portion.rawValue)
    // These two change how it is rounded.
    fingerprint.add(flatBeneath != nil)
    fingerprint.add(run?.count ?? 0)
    return fingerprint
  }
}
