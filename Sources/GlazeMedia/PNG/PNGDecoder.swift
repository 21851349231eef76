import CPNG
import GlazeCore

/// Reads any PNG at its full depth, row by row, so that a reduced one is never held whole.
final class PNGDecoder: RasterDecoder {
  private(set) var header = RasterHeader()

  private let name: String
  private let bytes: [UInt8]
  private let input = UnsafeMutablePointer<PNGInput>.allocate(capacity: 1)
  private var png: png_structp?
  private var info: png_infop?

  init(_ bytes: [UInt8], name: String) throws {
    self.name = name
    self.bytes = bytes
    input.initialize(to: PNGInput())
    input.pointee.remaining = bytes.count
    png = glaze_png_create_reader(input)
    info = png_create_info_struct(png)
    // Glaze has no use for text chunks, and compressed ones can unpack to gigabytes.
    png_set_keep_unknown_chunks(png, PNG_HANDLE_CHUNK_NEVER, Array("zTXt\0iTXt\0".utf8), 2)
    // Only the newest libpng knows this one.
    png_set_keep_unknown_chunks(png, PNG_HANDLE_CHUNK_ALWAYS, Array("cICP\0".utf8), 1)
    try withInput { try check(glaze_png_read_info(png, info)) }

    header.size = PixelSize(
      width: Int(png_get_image_width(png, info)), height: Int(png_get_image_height(png, info)))
    header.bitsPerSample = png_get_bit_depth(png, info) == 16 ? 16 : 8
    header.hasAlpha =
      Int32(png_get_color_type(png, info)) & PNG_COLOR_MASK_ALPHA != 0 || has(PNG_INFO_tRNS)
    header.profile = profile
    var exif: png_bytep?
    var exifCount: png_uint_32 = 0
    if png_get_eXIf_1(png, info, &exifCount, &exif) != 0 {
      header.orientation = Orientation(
        exif: UnsafeBufferPointer(start: exif, count: Int(exifCount)))
    }
  }

  deinit {
    png_destroy_read_struct(&png, &info, nil)
    input.deallocate()
  }

  func decode(reducedBy reduction: Int) throws -> Bitmap {
    png_set_expand(png)
    png_set_gray_to_rgb(png)
    png_set_add_alpha(png, 0xFFFF, PNG_FILLER_AFTER)
    if 1.littleEndian == 1 { png_set_swap(png) }
    let passes = Int(png_set_interlace_handling(png))
    return try withInput {
      try check(glaze_png_read_update_info(png, info))
      guard reduction > 1 else { return try wholePicture(passes: passes) }
      guard passes > 1 else {
        return try Bitmap(reducing: header, by: reduction) { _, row in
          try check(glaze_png_read_row(png, row))
        }
      }
      // No row of an interlaced file is complete until its last pass.
      try Limit.decoderBytes.check(
        header.size.height * rowBytes, at: Diagnostic.Location(file: name))
      return try wholePicture(passes: passes).bytes.withUnsafeBytes { whole in
        Bitmap(reducing: header, by: reduction) { y, row in
          UnsafeMutableRawBufferPointer(start: row, count: rowBytes)
            .copyMemory(
              from: UnsafeRawBufferPointer(rebasing: whole[(y * rowBytes)...].prefix(rowBytes)))
        }
      }
    }
  }

  private var rowBytes: Int { header.size.width * header.bitsPerSample / 2 }

  private func wholePicture(passes: Int) throws -> Bitmap {
    try Bitmap(size: header.size, bytesPerPixel: header.bitsPerSample / 2) { pixels in
      for _ in 0..<passes {
        for y in 0..<header.size.height {
          try check(glaze_png_read_row(png, pixels + y * rowBytes))
        }
      }
    }
  }

  /// An ICC profile comes before `cICP`, as it can also say how to show an HDR picture in sRGB.
  private var profile: ColorProfile? {
    var title: png_charp?
    var compression: Int32 = 0
    var icc: png_bytep?
    var count: png_uint_32 = 0
    if png_get_iCCP(png, info, &title, &compression, &icc, &count) != 0 {
      return .icc(Array(UnsafeBufferPointer(start: icc, count: Int(count))))
    }
    var kept: png_unknown_chunkp?
    if png_get_unknown_chunks(png, info, &kept) > 0, let codes = kept?.pointee, codes.size >= 2 {
      return ColorProfile(primaries: codes.data[0], transfer: codes.data[1])
    }
    guard !has(PNG_INFO_sRGB), has(PNG_INFO_gAMA) || has(PNG_INFO_cHRM) else { return nil }
    var gamma = ColorProfile.usualGamma
    png_get_gAMA(png, info, &gamma)
    var xy = ColorProfile.sRGBChromaticities.flatMap { [$0.x, $0.y] }
    xy.withUnsafeMutableBufferPointer { buffer in
      guard let xy = buffer.baseAddress else { return }
      png_get_cHRM(png, info, xy, xy + 1, xy + 2, xy + 3, xy + 4, xy + 5, xy + 6, xy + 7)
    }
    let chromaticities = stride(from: 0, to: xy.count, by: 2).map { Vector(xy[$0], xy[$0 + 1]) }
    return ColorProfile(encodingGamma: gamma, chromaticities: chromaticities)
  }

  private func has(_ chunk: UInt32) -> Bool { png_get_valid(png, info, chunk) != 0 }

  /// Lends libpng the bytes that it has not read yet.
  private func withInput<Result>(_ body: () throws -> Result) rethrows -> Result {
    try bytes.withUnsafeBufferPointer { bytes in
      input.pointee.next = bytes.baseAddress?.advanced(by: bytes.count - input.pointee.remaining)
      return try body()
    }
  }

  private func check(_ succeeded: Bool) throws {
    guard !succeeded else { return }
    throw Diagnostic("cannot read it as a PNG: \(String(cArray: input.pointee.cause))", file: name)
  }
}

extension Bitmap {
  /// The stored values of a whole PNG, as RGBA with straight alpha, in 8 or 16 bits.
  package init(png bytes: [UInt8], name: String) throws {
    self = try PNGDecoder(bytes, name: name).decode(reducedBy: 1)
  }
}
