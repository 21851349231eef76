import GlazeCore

/// A grid of texels over part of a layer's plane. The grid is fixed to the plane, so cropping a
/// raster moves none of its texels, and a band holds exactly what the whole picture would.
struct Raster {
  /// Texels a point.
  let density: Double
  /// Where the layer's origin is, in texels. It lets texel edges fall on pixel edges.
  let phase: Vector
  /// The texels that are stored.
  let texels: Rect
  /// Whether it holds all of its picture, and not only the part that is needed just now.
  let isWhole: Bool

  /// A surface that is no larger can hold all of its picture, to serve again when the view moves.
  static let comfortableArea = Double(6 << 20)
  /// A larger surface is coarsened. An 8K picture just fits.
  static let greatestArea = Double(36 << 20)
  /// Sides are multiples of this, so that a layer which is growing can often reuse a texture.
  private static let sideStep = 16.0

  /// Exactly these texels.
  init(density: Double, phase: Vector, texels: Rect, isWhole: Bool) {
    self.density = density
    self.phase = phase
    self.texels = texels
    self.isWhole = isWhole
  }

  /// Some pixels of a canvas.
  init(pixels: Rect) { self.init(density: 1, phase: .zero, texels: pixels, isWhole: false) }

  /// At least these texels.
  init(density: Double, phase: Vector, around texels: Rect, isWhole: Bool) {
    let whole = texels.integral
    let size = (pointwiseMax(whole.size, .one) / Self.sideStep).rounded(.up) * Self.sideStep
    self.init(
      density: density, phase: phase, texels: Rect(origin: whole.min, size: size), isWhole: isWhole)
  }

  /// Covers `bounds` with a clear border, or at least the `needed` part of it. Nil if that is nothing.
  ///
  /// It is cropped if it would otherwise have more than `mostWholeTexels`, unless cropping would
  /// save under half of a raster that is comfortable anyway.
  init?(
    covering bounds: Rect, needed: Rect, density wanted: Double, mostWholeTexels: Double,
    seenFrom view: Viewpoint, maximumSide: Int
  ) {
    guard wanted > 1e-9, !bounds.isEmpty else { return nil }
    // A filtered read takes in the texels around its place.
    let crop = bounds.intersection(needed.outset(by: 2 / wanted))
    guard !crop.isEmpty else { return nil }

    let longestSide = Double(maximumSide) - 4 * Self.sideStep
    let wholeTexels = bounds.area * wanted * wanted
    let isNearlyAllNeeded = bounds.area <= 2 * crop.area && wholeTexels <= Self.comfortableArea
    let isWhole =
      (wholeTexels <= mostWholeTexels || isNearlyAllNeeded)
      && bounds.size.max() * wanted <= longestSide
    let covered = isWhole ? bounds : crop
    let excess = max(
      1, (covered.area / Self.greatestArea).squareRoot() * wanted,
      covered.size.max() * wanted / longestSide)
    let density = wanted / excess

    let origin = view.transform.translation
    let phase = view.canAlign ? (origin - origin.rounded(.down)) * (density / view.scale) : .zero
    let texels = Transform(scale: .one * density, offset: phase).apply(to: covered).outset(by: 1)
    self.init(density: density, phase: phase, around: texels, isWhole: isWhole)
  }

  var size: PixelSize { PixelSize(rounding: texels.size) }
  /// In the layer's points.
  var region: Rect { toPoints.apply(to: texels) }
  var toTexels: Transform { Transform(scale: .one * density, offset: phase) }
  var toPoints: Transform { Transform(scale: .one / density, offset: -phase / density) }

  /// Whether each pixel that `view` draws is exactly one of its texels.
  func linesUp(with view: Viewpoint) -> Bool {
    guard !view.mayTurn, abs(density / view.scale - 1) < 1e-9 else { return false }
    let shift = view.transform.translation - phase
    return (shift - shift.rounded(.toNearestOrEven)).length < 1e-6
  }

  /// Half as fine, with an edge that lies wholly outside this one's, so that it extends the same.
  var halved: Raster {
    let half = Rect(min: texels.min / 2, max: texels.max / 2).outset(by: 2)
    return Raster(density: density / 2, phase: phase / 2, around: half, isWhole: isWhole)
  }

  var fingerprint: Fingerprint {
    var fingerprint = Fingerprint()
    fingerprint.add(texels)
    fingerprint.add(SIMD3(phase, density))
    return fingerprint
  }
}

/// A surface, and where its texels lie on a layer's plane.
struct RasterSurface {
  let id: SurfaceID
  let raster: Raster
  /// Whether its first row is the raster's last, as in a copy of a window.
  var isUpsideDown = false

  /// From the layer's points to the texture's unit square.
  var toUnitSquare: Transform {
    let upright = Transform(normalizing: raster.region)
    guard isUpsideDown else { return upright }
    return upright.then(Transform(scale: Vector(1, -1), offset: Vector(0, 1)))
  }
}
