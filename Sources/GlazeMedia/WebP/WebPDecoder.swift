import CWebP
import GlazeCore

/// Reads a lossy or lossless WebP.
final class WebPDecoder: RasterDecoder {
  private(set) var header = RasterHeader()

  private let name: String
  private let bytes: [UInt8]
  private var features = WebPBitstreamFeatures()

  init(_ bytes: [UInt8], name: String) throws {
    self.name = name
    self.bytes = bytes
    try check(WebPGetFeatures(bytes, bytes.count, &features))
    guard features.has_animation == 0 else {
      throw Diagnostic("this is an animated WebP; save one frame of it as a still", file: name)
    }
    header.size = PixelSize(width: Int(features.width), height: Int(features.height))
    header.hasAlpha = features.has_alpha != 0
    header.profile = chunk("ICCP").map(ColorProfile.icc)
    if let exif = chunk("EXIF") { header.orientation = Orientation(exif: exif) }
  }

  func decode(reducedBy reduction: Int) throws -> Bitmap {
    let isLossless = features.format == 2
    if isLossless {
      try Limit.decoderBytes.check(header.size.area * 4, at: Diagnostic.Location(file: name))
    }
    let size = header.size.reduced(by: reduction)
    var config = WebPDecoderConfig()
    WebPInitDecoderConfig(&config)
    config.options.use_scaling = reduction > 1 ? 1 : 0
    config.options.scaled_width = Int32(size.width)
    config.options.scaled_height = Int32(size.height)
    config.output.colorspace = MODE_RGBA
    config.output.is_external_memory = 1
    return try Bitmap(size: size, bytesPerPixel: 4) { pixels in
      config.output.u.RGBA = WebPRGBABuffer(
        rgba: pixels.assumingMemoryBound(to: UInt8.self), stride: Int32(size.width * 4),
        size: size.area * 4)
      try check(WebPDecode(bytes, bytes.count, &config))
    }
  }

  private func chunk(_ tag: String) -> [UInt8]? {
    bytes.withUnsafeBufferPointer { bytes in
      var data = WebPData(bytes: bytes.baseAddress, size: bytes.count)
      guard let container = WebPDemux(&data) else { return nil }
      defer { WebPDemuxDelete(container) }
      var found = WebPChunkIterator()
      guard WebPDemuxGetChunk(container, tag, 1, &found) != 0 else { return nil }
      defer { WebPDemuxReleaseChunkIterator(&found) }
      return Array(UnsafeBufferPointer(start: found.chunk.bytes, count: found.chunk.size))
    }
  }

  private func check(_ status: VP8StatusCode) throws {
    guard status != VP8_STATUS_OK else { return }
    let cause =
      switch status {
      case VP8_STATUS_NOT_ENOUGH_DATA: "the file is cut short"
      case VP8_STATUS_OUT_OF_MEMORY: "there is not enough memory"
      default: "the file is damaged"
      }
    throw Diagnostic("cannot read it as a WebP: \(cause)", file: name)
  }
}
