import CPango
import GlazeCore

/// A `cairo_t`.
typealias Cairo = OpaquePointer

/// Artwork that has been read, and can be drawn at any scale.
protocol Drawing: Sendable {
  /// In points.
  var size: Vector { get }
  /// One byte of coverage for each of `pixels`, which span `region` of its own points.
  func fill(region: Rect, pixels: PixelSize) throws -> Bitmap
  /// The most that it covers any pixel, which is 0 for a blank.
  func peakCoverage() throws -> UInt8
}

extension Bitmap {
  /// What `draw` puts in `region`, clipped to a drawing of `size` points if that is given. It is
  /// alpha alone or, with `hasColor`, cairo's premultiplied ARGB.
  init(
    covering region: Rect, of size: Vector?, pixels: PixelSize, hasColor: Bool = false,
    draw: (Cairo) throws -> Void
  ) throws {
    let format = hasColor ? CAIRO_FORMAT_ARGB32 : CAIRO_FORMAT_A8
    let rowBytes = pixels.width * (hasColor ? 4 : 1)
    let stride = format.stride(width: pixels.width)
    var bytes = [UInt8](repeating: 0, count: stride * pixels.height)
    let scale = pixels.vector / region.size
    try bytes.withUnsafeMutableBufferPointer { buffer in
      guard scale.min() > 0, scale.sum().isFinite, let base = buffer.baseAddress else { return }
      let surface = cairo_image_surface_create_for_data(
        base, format, Int32(pixels.width), Int32(pixels.height), Int32(stride))
      let cairo: Cairo = cairo_create(surface)
      defer {
        cairo_destroy(cairo)
        cairo_surface_destroy(surface)
      }
      cairo_scale(cairo, scale.x, scale.y)
      cairo_translate(cairo, -region.min.x, -region.min.y)
      if let size {
        cairo_rectangle(cairo, 0, 0, size.x, size.y)
        cairo_clip(cairo)
      }
      try draw(cairo)
      cairo_surface_flush(surface)
      guard cairo_status(cairo) == CAIRO_STATUS_SUCCESS else {
        let cause = String(cString: cairo_status_to_string(cairo_status(cairo)))
        throw Diagnostic("cannot draw a shape at \(pixels) pixels: \(cause)")
      }
      for row in 1..<pixels.height { memmove(base + row * rowBytes, base + row * stride, rowBytes) }
    }
    bytes.removeLast(bytes.count - rowBytes * pixels.height)
    self.init(size: pixels, bytes: bytes)
  }
}

extension cairo_format_t {
  /// Cairo pads each row.
  func stride(width: Int) -> Int { Int(cairo_format_stride_for_width(self, Int32(width))) }
}
