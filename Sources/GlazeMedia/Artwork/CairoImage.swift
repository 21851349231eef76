import CPango
import GlazeCore

/// Pixels laid out as cairo reads them, to be drawn at any scale.
struct CairoImage: Sendable {
  let pixels: PixelSize
  private let hasColor: Bool
  private let bytes: [UInt8]

  /// `bitmap` is alpha alone, or cairo's own ARGB.
  init(_ bitmap: Bitmap) {
    pixels = bitmap.size
    hasColor = bitmap.bytesPerPixel == 4
    let rowBytes = pixels.width * bitmap.bytesPerPixel
    let stride = (hasColor ? CAIRO_FORMAT_ARGB32 : CAIRO_FORMAT_A8).stride(width: pixels.width)
    var bytes = [UInt8](repeating: 0, count: stride * pixels.height)
    for y in 0..<pixels.height {
      bytes.replaceSubrange(
        y * stride..<y * stride + rowBytes, with: bitmap.bytes[y * rowBytes..<(y + 1) * rowBytes])
    }
    self.bytes = bytes
  }

  /// The greatest of its bytes, which for alpha alone is its strongest pixel.
  var peak: UInt8 { bytes.contains(.max) ? .max : bytes.max() ?? 0 }

  /// Stretches it over `size` points from the origin.
  func paint(across size: Vector, with cairo: Cairo) {
    bytes.withUnsafeBufferPointer { bytes in
      let surface = cairo_image_surface_create_for_data(
        UnsafeMutablePointer(mutating: bytes.baseAddress),
        hasColor ? CAIRO_FORMAT_ARGB32 : CAIRO_FORMAT_A8, Int32(pixels.width), Int32(pixels.height),
        Int32(bytes.count / pixels.height))
      cairo_scale(cairo, size.x / Double(pixels.width), size.y / Double(pixels.height))
      cairo_set_source_surface(cairo, surface, 0, 0)
      // Otherwise an enlarged picture fades out over its last half pixel.
      cairo_pattern_set_extend(cairo_get_source(cairo), CAIRO_EXTEND_PAD)
      cairo_paint(cairo)
      cairo_surface_finish(surface)
      cairo_surface_destroy(surface)
    }
  }
}

extension Bitmap {
  /// Cairo keeps a pixel as one number, ARGB, in the machine's byte order.
  mutating func reorderFromCairo() {
    bytes.withUnsafeMutableBytes { bytes in
      let pixels = bytes.assumingMemoryBound(to: UInt32.self)
      for index in pixels.indices {
        pixels[index] = (pixels[index] << 8 | pixels[index] >> 24).bigEndian
      }
    }
  }
}
