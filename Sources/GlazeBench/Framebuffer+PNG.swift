import Glaze
import GlazeGL
import GlazeMedia

extension Framebuffer {
  /// Writes what was drawn as for a window: premultiplied, with the bottom row first.
  func save(to file: OutputFile) throws {
    var picture = Bitmap(size: size, bytes: [UInt8](repeating: 0, count: size.area * 4))
    picture.bytes.withUnsafeMutableBytes { read(rows: size.height, into: $0) }
    picture.unpremultiply()
    let isOpaque = stride(from: 3, to: picture.bytes.count, by: 4).allSatisfy {
      picture.bytes[$0] == .max
    }
    let writer = try PNGWriter(file, size: size, isOpaque: isOpaque)
    let rowBytes = size.width * 4
    for y in (0..<size.height).reversed() {
      try picture.bytes[y * rowBytes..<(y + 1) * rowBytes].withUnsafeBytes(writer.write)
    }
    try writer.finish()
  }
}
