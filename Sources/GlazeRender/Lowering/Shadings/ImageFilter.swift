import GlazeCore

/// How an image paint is read, which follows from how many texels one pixel spans.
enum ImageFilter {
  /// One read of the first level. It is twice as quick as any read of mipmaps.
  case bilinear
  case trilinear
  /// A few bilinear reads, spread over a pixel that is longer one way than the other.
  case grid
  /// The same from mipmaps, for a pixel that spans many texels.
  case footprint

  /// Up to here a trilinear read is nearly all from the first level, so a zoom shows no step.
  private static let mostTexelsARead = 1.05
  /// The sides of the largest pixel for which `footprint` would not use its mipmaps.
  private static let mostTexelsInGrid = (longer: 12.0, shorter: 2.4)
  /// Mipmaps alone visibly blur a picture that is squeezed by more than this one way.
  private static let mostSqueeze = 1.2

  /// `texelsAPoint` is how finely the image lies on the pass's layer.
  init(texelsAPoint: Vector, for pass: ShadingPass) {
    let toPixels = Transform(scale: 1 / texelsAPoint).then(pass.view.transform)
    let texels = Transform(scale: texelsAPoint).apply(to: pass.bounds)
    let longer = 1 / toPixels.leastStretch(over: texels)
    let shorter = 1 / toPixels.leastMagnification(over: texels)
    let isSqueezed = texelsAPoint.max() > Self.mostSqueeze * texelsAPoint.min()
    let fitsGrid =
      longer <= Self.mostTexelsInGrid.longer && shorter <= Self.mostTexelsInGrid.shorter
    if longer <= Self.mostTexelsARead {
      self = .bilinear
    } else if fitsGrid, isSqueezed || pass.view.isUneven {
      self = .grid
    } else {
      self = isSqueezed || pass.isMinified ? .footprint : .trilinear
    }
  }

  var features: Features { self == .grid ? .imageGrid : .imageFootprint.when(self == .footprint) }
  var sampling: Read.Filter { self == .bilinear || self == .grid ? .bilinear : .texturesOwn }
}
