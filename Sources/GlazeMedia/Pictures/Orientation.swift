import CExif
import GlazeCore

/// How to turn a picture's stored pixels upright: a transposition first, and then the flips.
struct Orientation: Hashable, Sendable {
  /// What begins EXIF in a JPEG. PNG and WebP mostly leave it out.
  static let exifMark = Array("Exif\0\0".utf8)

  var transposes = false
  var flipsX = false
  var flipsY = false

  func size(of stored: PixelSize) -> PixelSize {
    transposes ? PixelSize(width: stored.height, height: stored.width) : stored
  }

  func apply(to bitmap: consuming Bitmap) -> Bitmap {
    guard self != Orientation() else { return bitmap }
    return bitmap.bytesPerPixel == 4
      ? apply(to: bitmap, as: UInt32.self) : apply(to: bitmap, as: UInt64.self)
  }

  private func apply<Pixel>(to stored: Bitmap, as _: Pixel.Type) -> Bitmap {
    let upright = size(of: stored.size)
    // How far one step in the upright picture goes among the stored pixels.
    let strideX = (transposes ? stored.size.width : 1) * (flipsX ? -1 : 1)
    let strideY = (transposes ? 1 : stored.size.width) * (flipsY ? -1 : 1)
    let corner = max(0, -strideX) * (upright.width - 1) + max(0, -strideY) * (upright.height - 1)
    return Bitmap(size: upright, bytesPerPixel: stored.bytesPerPixel) { result in
      let result = result.assumingMemoryBound(to: Pixel.self)
      stored.bytes.withUnsafeBytes { source in
        let source = source.assumingMemoryBound(to: Pixel.self)
        for y in 0..<upright.height {
          for x in 0..<upright.width {
            result[y * upright.width + x] = source[corner + x * strideX + y * strideY]
          }
        }
      }
    }
  }
}

extension Orientation {
  /// From EXIF's Orientation tag. A picture with none is upright.
  init(exif: some Sequence<UInt8>) {
    self.init()
    let bytes = (exif.starts(with: Self.exifMark) ? [] : Self.exifMark) + exif
    guard let data = exif_data_new_from_data(bytes, UInt32(bytes.count)) else { return }
    defer { exif_data_unref(data) }
    guard let entry = exif_content_get_entry(data.pointee.ifd.0, EXIF_TAG_ORIENTATION),
      entry.pointee.format == EXIF_FORMAT_SHORT, entry.pointee.size >= 2
    else { return }
    let tag = exif_get_short(entry.pointee.data, exif_data_get_byte_order(data))
    transposes = [5, 6, 7, 8].contains(tag)
    flipsX = [2, 3, 6, 7].contains(tag)
    flipsY = [3, 4, 7, 8].contains(tag)
  }
}
