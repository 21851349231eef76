import GlazeCore
import Synchronization

/// A PNG, JPEG or WebP. It keeps the file's bytes, and decodes them to the size that is asked for.
final class RasterFile<Decoder: RasterDecoder>: PictureFile {
  let info: ImageInfo
  private let bytes: [UInt8]
  private let name: String
  private let header: RasterHeader
  private let warnings: Warnings
  /// Its alpha at each resolution that it has been drawn from as a shape.
  private let alphas = Mutex<[PixelSize: CairoImage]>([:])

  init(_ bytes: [UInt8], name: String, warnings: Warnings) throws {
    self.bytes = bytes
    self.name = name
    self.warnings = warnings
    header = try Decoder(bytes, name: name).header
    try Limit.pixelsPerSide.check(header.size.longerSide, at: Diagnostic.Location(file: name))
    var info = ImageInfo(
      size: header.orientation.size(of: header.size).vector, bitsPerSample: header.bitsPerSample)
    info.isOpaque = !header.hasAlpha
    self.info = info
  }

  func image(for use: ImageUse, pixels: PixelSize) throws -> Bitmap {
    var bitmap = try decode(to: pixels)
    if header.isCMYK {
      // Without a profile, each ink is taken to block its own light, and black all three.
      if !convertToSRGB(&bitmap) { bitmap.premultiply() }
      bitmap.makeOpaque()
    } else if use == .paint {
      convertToSRGB(&bitmap)
    }
    if header.hasAlpha, use != .foreignSampler { bitmap.premultiply() }
    var orientation = header.orientation
    if use == .foreignSampler { orientation.flipsY.toggle() }
    return orientation.apply(to: bitmap)
  }

  /// One point a pixel.
  var size: Vector { info.size }

  func peakCoverage() throws -> UInt8 { try alpha(shownAt: .one).peak }

  func fill(region: Rect, pixels: PixelSize) throws -> Bitmap {
    let alpha = try alpha(shownAt: size * pixels.vector / region.size)
    return try Bitmap(covering: region, of: size, pixels: pixels) {
      alpha.paint(across: size, with: $0)
    }
  }

  private func alpha(shownAt shown: Vector) throws -> CairoImage {
    guard header.hasAlpha else {
      return CairoImage(Bitmap(size: PixelSize(width: 1, height: 1), bytes: [.max]))
    }
    let pixels = info.resolution(shownAt: shown, maximumSide: Limit.pixelsPerSide.maximum).pixels
    if let known = alphas.withLock({ $0[pixels] }) { return known }
    let alpha = CairoImage(header.orientation.apply(to: try decode(to: pixels)).alpha)
    alphas.withLock { $0[pixels] = alpha }
    return alpha
  }

  /// `pixels` are upright, and a size that `info` chose.
  private func decode(to pixels: PixelSize) throws -> Bitmap {
    let reduction = header.orientation.size(of: header.size).reduction(to: pixels)
    return try Decoder(bytes, name: name).decode(reducedBy: reduction)
  }

  /// Returns whether it had a profile to convert by.
  @discardableResult
  private func convertToSRGB(_ bitmap: inout Bitmap) -> Bool {
    guard let profile = header.profile else { return false }
    if profile.convert(&bitmap, isCMYK: header.isCMYK) { return true }
    warnings.add("its colour profile cannot be used, so its colours may be off", about: name)
    return false
  }
}
