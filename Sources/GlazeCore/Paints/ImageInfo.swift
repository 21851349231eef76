/// What a picture file's header says, and from that, how many pixels to decode it to.
///
/// A photograph is halved while it is read, up to three times, for as long as it stays at least as
/// fine as it is shown. Those halves are the mipmaps that would have been drawn, so the picture is
/// the same, for a fraction of the time and memory.
public struct ImageInfo: Hashable, Sendable {
  /// The most that a picture is reduced by, which is the most that a JPEG decoder offers.
  package static let greatestReduction = 8
  /// No picture is reduced to less than this on its longer side, so that a layer which grows or
  /// shrinks within a window seldom has to wait for another decoding.
  private static let leastReducedSide = 1920.0
  /// The longer side of an SVG that a shader reads, unless its own is longer.
  private static let sampledSVGSide = 1024.0
  private static let mostSVGPixels = Double(32 << 20)
  private static let mostSamplerBytes = 256 << 20

  /// Upright, in pixels; for an SVG, in points.
  public var size: Vector
  /// Whether it is drawn afresh at any size, as an SVG is.
  public var isScalable: Bool
  /// 8 or 16.
  public var bitsPerSample: Int
  /// Whether it is known to have no alpha.
  package var isOpaque = false

  public init(size: Vector, isScalable: Bool = false, bitsPerSample: Int = 8) {
    self.size = size
    self.isScalable = isScalable
    self.bitsPerSample = bitsPerSample
  }

  package var bytesPerPixel: Int { bitsPerSample / 2 }

  /// For showing the whole picture across `shown` pixels, in a texture of at most `maximumSide`.
  package func resolution(shownAt shown: Vector, maximumSide: Int) -> ImageResolution {
    guard !isScalable else { return scalableResolution(shown, maximumSide: maximumSide) }
    var reduction = 1
    while reduction < Self.greatestReduction {
      let half = size / Double(2 * reduction)
      guard all(half .>= shown), half.max() >= Self.leastReducedSide else { break }
      reduction *= 2
    }
    return resolution(
      reducedBy: reduction, mostBytes: Limit.artworkBytes.maximum, maximumSide: maximumSide)
  }

  /// For a shader, which may read any pixel.
  package func samplerResolution(maximumSide: Int) -> ImageResolution {
    guard isScalable else {
      return resolution(reducedBy: 1, mostBytes: Self.mostSamplerBytes, maximumSide: maximumSide)
    }
    let zoom = max(1, Self.sampledSVGSide / size.max())
    return scalableResolution(size * zoom, maximumSide: maximumSide)
  }

  private func resolution(reducedBy wanted: Int, mostBytes: Int, maximumSide: Int)
    -> ImageResolution
  {
    let whole = PixelSize(width: Int(size.x), height: Int(size.y))
    var reduction = wanted
    while reduction < Self.greatestReduction {
      let pixels = whole.reduced(by: reduction)
      let fits = pixels.area * bytesPerPixel <= mostBytes && pixels.longerSide <= maximumSide
      if fits { break }
      reduction *= 2
    }
    return ImageResolution(pixels: whole.reduced(by: reduction), isLimited: reduction > wanted)
  }

  private func scalableResolution(_ wanted: Vector, maximumSide: Int) -> ImageResolution {
    let excess = max(
      1, (wanted.x * wanted.y / Self.mostSVGPixels).squareRoot(),
      wanted.max() / Double(maximumSide))
    let pixels = pointwiseMax((wanted / excess).rounded(.toNearestOrEven), .one)
    return ImageResolution(
      pixels: PixelSize(width: Int(pixels.x), height: Int(pixels.y)), isLimited: excess > 1)
  }
}

/// The pixels that a picture is decoded to.
public struct ImageResolution: Hashable, Sendable {
  public var pixels: PixelSize
  /// Whether a limit made it coarser than was wanted.
  public var isLimited: Bool

  public init(pixels: PixelSize, isLimited: Bool = false) {
    self.pixels = pixels
    self.isLimited = isLimited
  }
}

/// What a picture's pixels are for, which decides what is done to the values in its file.
public enum ImageUse: Hashable, Sendable {
  /// Converted from its colour profile to sRGB, and premultiplied.
  case paint
  /// The stored values, premultiplied, as a shader in Glaze's dialect reads them.
  case sampler
  /// The stored values with straight alpha and the bottom row first, as other tools give them.
  case foreignSampler
}

extension PixelSize {
  /// What to divide each side by to get `pixels`, a size that an `ImageInfo` chose.
  package func reduction(to pixels: PixelSize) -> Int {
    var reduction = 1
    while reduction < ImageInfo.greatestReduction, reduced(by: reduction).area > pixels.area {
      reduction *= 2
    }
    return reduction
  }
}
