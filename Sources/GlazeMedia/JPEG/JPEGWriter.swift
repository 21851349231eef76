import CJPEG
import GlazeCore
import GlazeFormats

/// Encodes a JPEG as its rows arrive. Colour keeps its full resolution, or edges would bleed.
package final class JPEGWriter {
  package static let defaultQuality = 95

  private let file: OutputFile
  private let rowBytes: Int
  /// libjpeg keeps the addresses of these four between calls.
  private let errors = UnsafeMutablePointer<JPEGErrors>.allocate(capacity: 1)
  private let codec = UnsafeMutablePointer<jpeg_compress_struct>.allocate(capacity: 1)
  private let encoded = UnsafeMutablePointer<UnsafeMutablePointer<UInt8>?>.allocate(capacity: 1)
  private let encodedCount = UnsafeMutablePointer<UInt>.allocate(capacity: 1)

  /// Rows have four bytes a pixel, of which alpha is ignored. `quality` runs from 1 to 100.
  package init(_ file: OutputFile, size: PixelSize, quality: Int?) throws {
    self.file = file
    rowBytes = size.width * 4
    encoded.initialize(to: nil)
    encodedCount.initialize(to: 0)
    codec.initialize(to: jpeg_compress_struct())
    codec.pointee.err = glaze_jpeg_errors(errors)
    try check(glaze_jpeg_create_compress(codec, encoded, encodedCount))
    codec.pointee.image_width = JDIMENSION(size.width)
    codec.pointee.image_height = JDIMENSION(size.height)
    codec.pointee.comp_info[0].h_samp_factor = 1
    codec.pointee.comp_info[0].v_samp_factor = 1
    try check(glaze_jpeg_start_compress(codec, Int32(quality ?? Self.defaultQuality)))
  }

  deinit {
    // The buffer moves as it grows, and only this call tells where it is now.
    codec.pointee.dest?.pointee.term_destination(codec)
    free(encoded.pointee)
    jpeg_destroy_compress(codec)
    codec.deallocate()
    errors.deallocate()
    encoded.deallocate()
    encodedCount.deallocate()
  }

  /// Takes any number of whole rows, from the top down.
  package func write(rows: UnsafeRawBufferPointer) throws {
    for offset in stride(from: 0, to: rows.count, by: rowBytes) {
      try check(glaze_jpeg_write_row(codec, rows.baseAddress?.advanced(by: offset)))
    }
  }

  /// Ends the picture and commits the file.
  package func finish() throws {
    try check(glaze_jpeg_finish_compress(codec))
    try file.write(UnsafeRawBufferPointer(start: encoded.pointee, count: Int(encodedCount.pointee)))
    try file.commit()
  }

  private func check(_ succeeded: Bool) throws {
    guard !succeeded else { return }
    throw Diagnostic("cannot encode it: \(String(cArray: errors.pointee.cause))", file: file.path)
  }
}
