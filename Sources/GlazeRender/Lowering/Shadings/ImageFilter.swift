import GlazeCore

/// The cheapest way to read an image paint that lets nothing alias.
enum ImageFilter {
  /// No pixel spans much more than a texel. It is twice as quick as any read of mipmaps.
  case bilinear
  case trilinear
  /// Pixels are long and thin on the image, so a few bilinear reads in a row cover one.
  case line
  /// Reads of mipmaps, spread over both sides of the pixel.
  case footprint

  private static let mostTexelsARead = 1.25
  private static let mostReadsInLine = 8.0

  /// `texelsAPoint` is how finely the image lies on the pass's layer.
  init(texelsAPoint: Vector, for pass: ShadingPass) {
    let toPixels = Transform(scale: 1 / texelsAPoint).then(pass.view.transform)
    let texels = Transform(scale: texelsAPoint).apply(to: pass.bounds)
    let longerSide = 1 / toPixels.leastStretch(over: texels)
    let shorterSide = 1 / toPixels.leastMagnification(over: texels)
    let isStretched = texelsAPoint.max() > 1.2 * texelsAPoint.min()
    if longerSide <= Self.mostTexelsARead {
      self = .bilinear
    } else if shorterSide <= 1.5, longerSide <= Self.mostReadsInLine * Self.mostTexelsARead,
      isStretched || pass.view.isUneven
    {
      self = .line
    } else {
      // Mipmaps alone would blur a picture that is squeezed more one way than the other.
      self = isStretched || pass.isMinified ? .footprint : .trilinear
    }
  }

  var features: Features { self == .line ? .imageLine : .imageFootprint.when(self == .footprint) }
  var sampling: Read.Filter { self == .bilinear || self == .line ? .bilinear : .texturesOwn }
}
