import CPNG
import GlazeCore
import GlazeFormats

/// Encodes a PNG, tagged sRGB, as its rows arrive: it never holds the picture.
public final class PNGWriter {
  private let file: OutputFile
  private let rowBytes: Int
  private var rowsLeft: Int
  private var png: png_structp?
  private var info: png_infop?
  /// libpng reports errors by `longjmp`, which Swift cannot survive, so it is never told of one.
  private var failure: (any Error)?

  /// Rows have four samples a pixel, of 8 or 16 bits in the machine's byte order, with straight
  /// alpha. An opaque picture is stored without its alpha.
  public init(_ file: OutputFile, size: PixelSize, bits: Int = 8, isOpaque: Bool) throws {
    guard bits == 8 || bits == 16 else {
      throw Diagnostic("a PNG has 8 or 16 bits a sample, not \(bits)", file: file.path)
    }
    try size.validate()
    self.file = file
    rowBytes = size.width * bits / 2
    rowsLeft = size.height
    png = png_create_write_struct(PNG_LIBPNG_VER_STRING, nil, nil, nil)
    info = png_create_info_struct(png)
    png_set_write_fn(
      png, Unmanaged.passUnretained(self).toOpaque(),
      { png, bytes, count in
        Unmanaged<PNGWriter>.fromOpaque(png_get_io_ptr(png)).takeUnretainedValue()
          .emit(UnsafeRawBufferPointer(start: bytes, count: count))
      }, { _ in })
    // Dither and grain leave little for a slower search to find: this is five times as fast.
    png_set_filter(png, 0, PNG_FILTER_SUB)
    png_set_compression_level(png, 1)
    png_set_compression_strategy(png, Z_RLE)
    png_set_compression_buffer_size(png, 1 << 18)
    png_set_IHDR(
      png, info, UInt32(size.width), UInt32(size.height), Int32(bits),
      PNG_COLOR_MASK_COLOR | (isOpaque ? 0 : PNG_COLOR_MASK_ALPHA), PNG_INTERLACE_NONE, 0, 0)
    png_set_sRGB_gAMA_and_cHRM(png, info, PNG_sRGB_INTENT_PERCEPTUAL)
    png_write_info(png, info)
    if isOpaque { png_set_filler(png, 0, PNG_FILLER_AFTER) }
    if bits == 16, 1.littleEndian == 1 { png_set_swap(png) }
  }

  deinit { png_destroy_write_struct(&png, &info) }

  /// Takes any number of whole rows, from the top down.
  public func write(rows: UnsafeRawBufferPointer) throws {
    guard rows.count % rowBytes == 0, rows.count / rowBytes <= rowsLeft else {
      throw Diagnostic(
        "\(rows.count) bytes do not fit: \(rowsLeft) rows of \(rowBytes) bytes are left to write",
        file: file.path)
    }
    guard let base = rows.baseAddress?.assumingMemoryBound(to: UInt8.self) else { return }
    for offset in stride(from: 0, to: rows.count, by: rowBytes) {
      png_write_row(png, base + offset)
      rowsLeft -= 1
      if let failure { throw failure }
    }
  }

  /// Ends the picture and commits the file.
  public func finish() throws {
    guard rowsLeft == 0 else {
      throw Diagnostic("\(rowsLeft) of its rows have not been written", file: file.path)
    }
    png_write_end(png, nil)
    if let failure { throw failure }
    try file.commit()
  }

  private func emit(_ bytes: UnsafeRawBufferPointer) {
    guard failure == nil else { return }
    do { try file.write(bytes) } catch { failure = error }
  }
}
