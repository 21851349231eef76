import GlazeCore

/// Reads one file of pixels with its format's own library. Making one reads only the header.
protocol RasterDecoder: AnyObject {
  init(_ bytes: [UInt8], name: String) throws

  var header: RasterHeader { get }

  /// Four channels with straight alpha, as they are stored: not turned, and not converted from
  /// their profile. Each side is divided by `reduction`, rounding up. Call it only once.
  func decode(reducedBy reduction: Int) throws -> Bitmap
}

/// What a file says of its pixels.
struct RasterHeader: Sendable {
  /// As stored, before `orientation`.
  var size = PixelSize(width: 0, height: 0)
  /// 8 or 16.
  var bitsPerSample = 8
  var hasAlpha = false
  /// Whether the channels are inks, each 255 where there is none.
  var isCMYK = false
  /// Nil for sRGB.
  var profile: ColorProfile?
  var orientation = Orientation()
}

extension Limit {
  /// For a file whose decoder must hold all of it, however small the result.
  static let decoderBytes = Limit(
    maximum: 768 << 20,
    name: "bytes to decode a progressive JPEG, interlaced PNG or lossless WebP (768 MB)")
}

extension Bitmap {
  /// The picture that `header` describes, read and reduced a row at a time.
  init(
    reducing header: RasterHeader, by factor: Int,
    readRow: (_ y: Int, _ row: UnsafeMutableRawPointer) throws -> Void
  ) rethrows {
    try self.init(
      reducing: header.size, bytesPerPixel: header.bitsPerSample / 2, by: factor, readRow: readRow)
  }
}

extension String {
  /// From a C array of characters in a struct, which Swift imports as a tuple.
  init<Characters>(cArray characters: Characters) {
    self = withUnsafeBytes(of: characters) {
      String(decoding: $0.prefix { $0 != 0 }, as: UTF8.self)
    }
  }
}
