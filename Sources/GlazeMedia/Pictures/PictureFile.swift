import GlazeCore
import GlazeFormats

/// A picture that has been opened: its colours can paint, and its alpha can be a shape.
protocol PictureFile: Drawing {
  var info: ImageInfo { get }
  func image(for use: ImageUse, pixels: PixelSize) throws -> Bitmap
}

extension Files {
  /// Opens a PNG, JPEG, WebP or SVG by its content, whatever it is called.
  func picture(at path: String, warnings: Warnings) throws -> any PictureFile {
    var kind: FileKind?
    let bytes = try bytes(at: path) { found, count in
      kind = found
      switch found {
      case .png, .jpeg, .webp: break
      // An SVG can be compressed, and XML can be UTF-16.
      case nil, .gzip, .utf16: try Limit.fileBytes.check(count, at: Diagnostic.Location(file: path))
      case let other?: throw other.mistakenForPicture(at: path)
      }
    }
    return switch kind {
    case .png: try RasterFile<PNGDecoder>(bytes, name: path, warnings: warnings)
    case .jpeg: try RasterFile<JPEGDecoder>(bytes, name: path, warnings: warnings)
    case .webp: try RasterFile<WebPDecoder>(bytes, name: path, warnings: warnings)
    default: try SVGDrawing(bytes, name: path, warnings: warnings)
    }
  }
}

extension FileKind {
  func mistakenForPicture(at path: String) -> Diagnostic {
    let pictures: Set<FileKind> = [
      .gif, .bmp, .tiff, .heic, .avif, .jpegXL, .jpeg2000, .icon, .openEXR, .photoshop, .pdf,
    ]
    return mistaken(
      for: "a PNG, JPEG, WebP or SVG", at: path,
      advice: pictures.contains(self) ? "save it as one of those" : nil
    )
  }
}
