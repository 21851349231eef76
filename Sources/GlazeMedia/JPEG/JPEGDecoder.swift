import CJPEG
import GlazeCore

/// Reads a baseline or progressive JPEG, in grey, colour or CMYK.
final class JPEGDecoder: RasterDecoder {
  private(set) var header = RasterHeader()

  private let name: String
  /// libjpeg keeps the addresses of these three between calls.
  private let file: UnsafeMutableRawBufferPointer
  private let errors = UnsafeMutablePointer<JPEGErrors>.allocate(capacity: 1)
  private let codec = UnsafeMutablePointer<jpeg_decompress_struct>.allocate(capacity: 1)

  init(_ bytes: [UInt8], name: String) throws {
    self.name = name
    file = .allocate(byteCount: bytes.count, alignment: 1)
    file.copyBytes(from: bytes)
    codec.initialize(to: jpeg_decompress_struct())
    codec.pointee.err = glaze_jpeg_errors(errors)
    try check(glaze_jpeg_read_header(codec, file.baseAddress, file.count))

    header.size = PixelSize(
      width: Int(codec.pointee.image_width), height: Int(codec.pointee.image_height))
    header.isCMYK = codec.pointee.out_color_space == JCS_CMYK
    if let exif = segments.first(where: { $0.starts(with: Orientation.exifMark) }) {
      header.orientation = Orientation(exif: exif)
    }
    var icc: UnsafeMutablePointer<JOCTET>?
    var count: UInt32 = 0
    try check(glaze_jpeg_read_profile(codec, &icc, &count))
    defer { free(icc) }
    if count > 0 {
      header.profile = .icc(Array(UnsafeBufferPointer(start: icc, count: Int(count))))
    }
  }

  deinit {
    jpeg_destroy_decompress(codec)
    codec.deallocate()
    errors.deallocate()
    file.deallocate()
  }

  func decode(reducedBy reduction: Int) throws -> Bitmap {
    if jpeg_has_multiple_scans(codec) != 0 {
      try Limit.decoderBytes.check(coefficientBytes, at: Diagnostic.Location(file: name))
    }
    codec.pointee.out_color_space = header.isCMYK ? JCS_CMYK : JCS_EXT_RGBA
    codec.pointee.scale_num = 1
    codec.pointee.scale_denom = UInt32(reduction)
    try check(glaze_jpeg_start_decompress(codec))
    let size = PixelSize(
      width: Int(codec.pointee.output_width), height: Int(codec.pointee.output_height))
    return try Bitmap(size: size, bytesPerPixel: 4) { pixels in
      for y in 0..<size.height {
        try check(glaze_jpeg_read_row(codec, pixels + y * size.width * 4))
      }
    }
  }

  /// The application segments that were kept.
  private var segments: [UnsafeBufferPointer<UInt8>] {
    guard let first = codec.pointee.marker_list else { return [] }
    return sequence(first: first, next: \.pointee.next).map {
      UnsafeBufferPointer(start: $0.pointee.data, count: Int($0.pointee.data_length))
    }
  }

  /// What libjpeg holds until the last scan has been read.
  private var coefficientBytes: Int {
    UnsafeBufferPointer(start: codec.pointee.comp_info, count: Int(codec.pointee.num_components))
      .reduce(0) {
        $0 + Int($1.width_in_blocks) * Int($1.height_in_blocks) * MemoryLayout<JBLOCK>.size
      }
  }

  private func check(_ succeeded: Bool) throws {
    guard !succeeded else { return }
    throw Diagnostic(
      "cannot read it as a JPEG: \(String(cArray: errors.pointee.cause))", file: name)
  }
}
