import GlazeCore

/// A surface while it is being drawn. Its clear is put off until the first draw, which may make
/// some or all of it needless.
struct Canvas {
  /// What will become of the pixels, which decides how they are written.
  enum Finish {
    /// Kept at more than 8 bits.
    case precise
    case rounded
    /// Only alpha is kept, for a mask or for a shadow to blur.
    case silhouette
  }

  let surface: SurfaceID
  /// The pixels that the surface holds, from the top left.
  let region: Rect
  /// For a band: the picture that it is a part of.
  var enclosingPicture: Rect?
  /// From its pixels to the finished picture's.
  var toPicture = Transform.identity
  /// Whether the top row is the surface's last, as in a window.
  var isUpsideDown = false
  var finish = Finish.precise
  /// Nil for a surface whose contents are to be drawn over.
  var background: PremultipliedColor? = .clear

  /// Whether it has yet to be cleared.
  var isBlank = true
  /// Whether anything has been drawn over its background.
  var isDrawnOn = false

  /// The pixels that choices go by. Blending rounds a little differently from writing the
  /// background, so the choice between them must be the same in every band.
  var wholeRegion: Rect { enclosingPicture ?? region }

  /// Some of its pixels, counted as the surface and `gl_FragCoord` count them.
  func toSurface(_ pixels: Rect) -> Rect {
    var rect = pixels.offset(by: -region.min)
    if isUpsideDown {
      (rect.min.y, rect.max.y) = (region.max.y - pixels.max.y, region.max.y - pixels.min.y)
    }
    return rect
  }

  /// `viewport` is the pixels that clip space spans.
  func toClipSpace(viewport: Rect) -> Transform {
    let scale = Vector(2, isUpsideDown ? -2 : 2) / viewport.size
    return Transform(scale: scale, offset: -viewport.center * scale)
  }

  /// The background as a clear leaves it. A layer that writes it itself must write just the same.
  var storedBackground: PremultipliedColor? {
    guard finish == .rounded, let background else { return background }
    return PremultipliedColor(
      components: (background.components * 255).rounded(.toNearestOrEven) / 255)
  }

  var showsNothing: Bool { !isDrawnOn && background == .clear }

  /// Makes a flat colour over the whole canvas part of the clear. False if it has no clear.
  mutating func absorb(_ color: PremultipliedColor) -> Bool {
    guard finish != .silhouette, let beneath = background else {
      return false
    }
    background = color.over(beneath)
    return true
  }
}

extension Canvas {
  /// For drawing into `surface` from `view`.
  init(_ surface: SurfaceID, seenFrom view: Viewpoint) {
    self.init(surface: surface, region: view.pixels, toPicture: view.canvasToPicture)
  }
}
