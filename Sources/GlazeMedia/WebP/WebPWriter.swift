import CWebP
import GlazeCore
import GlazeFormats

/// Encodes a WebP. libwebp needs the whole picture, so this holds its rows until the last.
package final class WebPWriter {
  /// The format's own side is at most 16,383; the area bounds what libwebp takes to encode it.
  private static let side = Limit(maximum: Int(WEBP_MAX_DIMENSION), name: "pixels a side in WebP")
  private static let area = Limit(maximum: 8192 * 8192, name: "pixels in a WebP; write PNG or JPEG")

  private let file: OutputFile
  private var config = WebPConfig()
  private var picture = WebPPicture()
  private var pixelsWritten = 0

  /// Throws unless a picture of this size can be written.
  package static func validate(_ size: PixelSize, for path: String) throws {
    try side.check(size.longerSide, at: Diagnostic.Location(file: path))
    try area.check(size.area, at: Diagnostic.Location(file: path))
  }

  /// Rows have four bytes a pixel, with straight alpha. With no `quality`, from 1 to 100, nothing
  /// is lost: lossy WebP has too few levels for a gradient.
  package init(_ file: OutputFile, size: PixelSize, quality: Int?) throws {
    try Self.validate(size, for: file.path)
    self.file = file
    WebPConfigInit(&config)
    if let quality {
      config.quality = Float(quality)
      config.use_sharp_yuv = 1
    } else {
      // Dither and grain leave little for a slower search to find.
      WebPConfigLosslessPreset(&config, 1)
    }
    WebPPictureInit(&picture)
    picture.use_argb = 1
    picture.width = Int32(size.width)
    picture.height = Int32(size.height)
    guard WebPPictureAlloc(&picture) != 0 else { throw failure }
  }

  deinit { WebPPictureFree(&picture) }

  /// Takes any number of whole rows, from the top down.
  package func write(rows: UnsafeRawBufferPointer) {
    let pixels = rows.assumingMemoryBound(to: SIMD4<UInt8>.self)
    precondition(pixelsWritten + pixels.count <= Int(picture.width) * Int(picture.height))
    let destination = picture.argb + pixelsWritten
    for (index, pixel) in pixels.enumerated() {
      let channels = SIMD4<UInt32>(truncatingIfNeeded: pixel) &<< SIMD4(16, 8, 0, 24)
      destination[index] = channels.wrappedSum()
    }
    pixelsWritten += pixels.count
  }

  /// Encodes the picture and commits the file.
  package func finish() throws {
    var encoded = WebPMemoryWriter()
    WebPMemoryWriterInit(&encoded)
    defer { WebPMemoryWriterClear(&encoded) }
    let succeeded = withUnsafeMutablePointer(to: &encoded) { encoded in
      picture.writer = WebPMemoryWrite
      picture.custom_ptr = UnsafeMutableRawPointer(encoded)
      return WebPEncode(&config, &picture) != 0
    }
    guard succeeded else { throw failure }
    try file.write(UnsafeRawBufferPointer(start: encoded.mem, count: encoded.size))
    try file.commit()
  }

  private var failure: Diagnostic {
    let isTooDetailed = picture.error_code == VP8_ENC_ERROR_PARTITION0_OVERFLOW
    let cause =
      isTooDetailed
      ? "it has too much detail for a lossy WebP; leave out --quality"
      : "there is not enough memory"
    return Diagnostic("cannot encode it: \(cause)", file: file.path)
  }
}
