import GlazeCore
import Glibc

/// How a layer is seen on a canvas.
struct Viewpoint {
  /// From the layer's points to the canvas's pixels.
  private(set) var transform: Transform
  /// The pixels that are being drawn.
  private(set) var pixels: Rect
  /// Pixels a point. Under perspective, as if the layer were not turned.
  private(set) var scale: Double
  /// Whether the transform is the same in every frame.
  private(set) var isSteady = true
  /// Whether the opacity of the layer, or of a group between it and the canvas, is animated.
  private(set) var fades = false
  /// Whether it can be anything but upright in some frame.
  private(set) var mayTurn = false
  /// Whether a pixel can be longer one way than another on the layer.
  private(set) var isUneven = false
  /// How many 3D rotations lie between the layer and the canvas.
  private(set) var rotationCount = 0

  /// The whole of the finished picture, in its own pixels, whichever band is being drawn.
  let picture: Rect
  /// From the canvas's pixels to the finished picture's.
  private(set) var canvasToPicture = Transform.identity
  /// The finished picture's pixels a point.
  private(set) var pictureScale: Double

  /// The canvas's own scale.
  private let baseScale: Double
  /// How much finer than the finished picture the canvas already is.
  private(set) var oversampling = 1.0

  private static let headroom = 1.5
  /// A bilinear read takes in two texels, and a little more than that does not yet show.
  private static let mostTexelsAPixel = 2.5

  /// The viewpoint of the scene's own layers, when `pixels` of the picture are drawn.
  init(for output: Output, pixels: Rect) {
    transform = Transform(scale: .one * output.scale)
    self.pixels = pixels
    scale = output.scale
    picture = output.picture
    pictureScale = output.scale
    baseScale = output.scale
  }

  /// For a pass that works in the texels of `raster`, and belongs to no layer.
  init(ofTexels raster: Raster) {
    transform = Transform(offset: raster.texels.min)
    pixels = raster.texels
    scale = 1
    picture = raster.texels
    pictureScale = 1
    baseScale = 1
  }

  /// For drawing the layer that `outer` sees into a surface.
  init(of raster: Raster, within outer: Viewpoint) {
    transform = raster.toTexels
    pixels = raster.texels
    scale = raster.density
    picture = outer.picture
    canvasToPicture = raster.toPoints.then(outer.toPicture)
    pictureScale = outer.pictureScale
    baseScale = raster.density
    oversampling = outer.canAlign ? outer.oversampling : Self.headroom
  }

  /// For drawing the surface of `canvas` on `pixels` of the finished picture.
  init(ofCanvas canvas: Canvas, onPicture pixels: Rect) {
    self.init(ofTexels: Raster(pixels: pixels))
    transform = canvas.toPicture
    mayTurn = true
  }

  /// The viewpoint of a child.
  func entering(_ layer: PlannedLayer, in frame: borrowing Frame) -> Viewpoint {
    let placement = frame.placements[layer.node.index]
    var inner = self
    inner.transform = placement.local.then(transform)
    inner.scale *= placement.scale
    inner.pictureScale *= placement.scale
    inner.isSteady = isSteady && !layer.moves
    inner.fades = fades || layer.node.opacity.isAnimated
    inner.mayTurn = mayTurn || layer.mayTurn
    inner.isUneven = isUneven || layer.node.hasPerspective || layer.node.isStretched
    inner.rotationCount += layer.node.rotationCount
    return inner
  }

  func cropped(to rect: Rect) -> Viewpoint {
    var cropped = self
    cropped.pixels = pixels.intersection(rect)
    return cropped
  }

  var features: Features { Features.turned.when(mayTurn).union(.uneven.when(isUneven)) }

  /// Tells it from any view of the same pixels that would draw a picture differently.
  var fingerprint: Fingerprint {
    var fingerprint = Fingerprint()
    fingerprint.add(SIMD4(transform.x, scale))
    fingerprint.add(SIMD4(transform.y, oversampling))
    fingerprint.add(transform.origin)
    fingerprint.add(bits: features.rawValue)
    fingerprint.add(isSteady)
    return fingerprint
  }

  var toPicture: Transform { transform.then(canvasToPicture) }

  /// The part of the layer's plane that the whole picture shows.
  var inPicture: Rect { toPicture.inverse?.apply(to: picture) ?? .empty }

  /// Whether a surface can line up with the pixels, and so be copied with no loss.
  var canAlign: Bool { isSteady && !mayTurn }

  /// The part of `bounds` that is drawn, and the pixels that it touches. Nil if there are none.
  func area(of bounds: Rect) -> DrawnArea? { area(of: bounds, within: pixels) }

  func area(of bounds: Rect, within pixels: Rect) -> DrawnArea? {
    guard !bounds.isEmpty, scale > 1e-9, let toLayer = transform.inverse else { return nil }
    let edgeWidth = edgeWidth(over: bounds)
    let outset = mayTurn ? bounds.outset(by: edgeWidth) : bounds
    let touched = transform.apply(to: outset).integral.intersection(pixels)
    guard !touched.isEmpty else { return nil }
    let reached = toLayer.apply(to: touched)
    return DrawnArea(
      points: mayTurn ? outset.intersection(reached) : reached, pixels: touched,
      edgeWidth: edgeWidth)
  }

  /// The most points that a pixel spans within `bounds`.
  private func edgeWidth(over bounds: Rect) -> Double {
    guard isUneven else { return 1 / scale }
    let width = max(1 / transform.leastStretch(over: bounds), 1 / scale)
    // Toward a horizon it grows without bound, and a margin that wide would reach behind the eye.
    return min(width, rotationCount > 0 ? max(64 / scale, bounds.size.max() / 2) : 1e6)
  }

  /// Texels a point for a surface that will show `bounds` sharply.
  ///
  /// One that cannot line up gets one to two texels a pixel, in steps, so that it is rarely drawn
  /// again. The step depends on this frame alone: a frame must not depend on those before it.
  func density(over bounds: Rect) -> Double {
    guard !canAlign else { return scale }
    let needed = min(transform.magnification(over: bounds), 4 * scale)
    let step = Self.headroom * baseScale
    // Headroom that the canvas has is not added again, or nesting would multiply it.
    let density = step * exp2(log2(needed / step).rounded(.up)) / oversampling
    // A layer that comes close to the eye is magnified without bound.
    let room = max(Double(24 << 20), 4 * picture.area)
    guard bounds.area * density * density > room else { return density }
    return min(density, (room / max(bounds.intersection(inPicture).area, 1e-9)).squareRoot())
  }

  /// Whether some pixel within `bounds` spans too many of a surface's texels to be read in one go.
  func minifies(_ bounds: Rect) -> Bool {
    isUneven && density(over: bounds) > Self.mostTexelsAPixel * transform.leastStretch(over: bounds)
  }
}

/// What a draw covers.
struct DrawnArea {
  /// In the layer's points.
  let points: Rect
  let pixels: Rect
  /// How many points past an outline its anti-aliasing can reach.
  let edgeWidth: Double

  /// The points that its pixels take their colour from.
  var footprint: Rect { points.outset(by: edgeWidth) }
}
