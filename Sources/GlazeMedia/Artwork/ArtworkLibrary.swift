import GlazeCore
import GlazeFormats
import Synchronization

/// Draws text with Pango, and reads PNG, JPEG, WebP and SVG pictures.
///
/// It reads each file once, so make a new one when files change. Any thread may call it.
public final class ArtworkLibrary: ArtworkProvider {
  private struct ImageKey: Hashable {
    let path: String
    let use: ImageUse
    let pixels: PixelSize
  }

  /// Typing in the inspector makes new artwork with each key, so what is kept must be bounded.
  private static let mostDrawings = 2 * Limit.layers.maximum
  /// Decoded pictures are kept so that one which a worker has checked is not decoded again, with
  /// the window waiting, to be drawn.
  private static let mostImageBytes = 96 << 20
  /// Traced outlines are kept so that an animated trim or dash only cuts them again.
  private static let mostContourPoints = 2_000_000

  private let files: Files
  private let warnings = Warnings()
  private let drawings = Mutex<[Artwork: any Drawing]>([:])
  private let contours = Mutex<[Artwork: [Contour]]>([:])
  /// A failure is kept too, since it can take seconds to reach.
  private let pictures = Mutex<[String: Result<any PictureFile, any Error>]>([:])
  private let images = Mutex<[ImageKey: Bitmap]>([:])

  public init(files: Files = Files()) { self.files = files }

  /// The warnings since the last call, such as that a shape covers nothing.
  public func takeWarnings() -> [Diagnostic] { warnings.take() }

  public func size(of artwork: Artwork) throws -> Vector { try drawing(of: artwork).size }

  public func mask(of artwork: Artwork, region: Rect, pixels: PixelSize, stroke: StrokeStyle?)
    throws
    -> Bitmap
  {
    try pixels.validate()
    let drawing = try drawing(of: artwork)
    guard let stroke else { return try drawing.fill(region: region, pixels: pixels) }
    guard stroke.isBroken else {
      return try drawing.stroke(width: stroke.lineWidth, region: region, pixels: pixels)
    }
    return try Bitmap(along: contours(of: artwork), style: stroke, region: region, pixels: pixels)
  }

  public func info(ofImageAt path: String) throws -> ImageInfo { try picture(at: path).info }

  public func image(at path: String, for use: ImageUse, resolution: ImageResolution) throws
    -> Bitmap
  {
    let key = ImageKey(path: path, use: use, pixels: resolution.pixels)
    if let known = images.withLock({ $0[key] }) { return known }
    let image = try picture(at: path).image(for: use, pixels: resolution.pixels)
    if resolution.isLimited {
      warnings.add(
        "it is read at \(resolution.pixels), since more pixels would pass a limit on one picture",
        about: path)
    }
    guard image.bytes.count <= Self.mostImageBytes else { return image }
    images.withLock { images in
      let total = images.values.reduce(image.bytes.count) { $0 + $1.bytes.count }
      if total > Self.mostImageBytes { images.removeAll() }
      images[key] = image
    }
    return image
  }

  private func picture(at path: String) throws -> any PictureFile {
    if let known = pictures.withLock({ $0[path] }) { return try known.get() }
    let result = Result { try files.picture(at: path, warnings: warnings) }
    pictures.withLock { $0[path] = result }
    return try result.get()
  }

  private func contours(of artwork: Artwork) throws -> [Contour] {
    if let known = contours.withLock({ $0[artwork] }) { return known }
    let traced = try drawing(of: artwork).contours()
    contours.withLock { contours in
      let total = contours.values.joined().reduce(0) { $0 + $1.whole.points.count }
      if total > Self.mostContourPoints || contours.count >= Self.mostDrawings {
        contours.removeAll()
      }
      contours[artwork] = traced
    }
    return traced
  }

  private func drawing(of artwork: Artwork) throws -> any Drawing {
    if let known = drawings.withLock({ $0[artwork] }) { return known }
    let drawing: any Drawing
    switch artwork {
    case .text(let lettering):
      drawing = try TextDrawing(lettering, files: files)
      if try drawing.peakCoverage() == 0 {
        warnings.add("the text \(lettering.shown) covers nothing, so its layer is blank", at: nil)
      }
    case .picture(let path):
      drawing = try picture(at: path)
      if try drawing.peakCoverage() == 0 { warnings.addBlankPicture(at: path) }
    }
    drawings.withLock {
      if $0.count >= Self.mostDrawings { $0.removeAll() }
      $0[artwork] = drawing
    }
    return drawing
  }
}

extension Warnings {
  func addBlankPicture(at path: String) {
    add("this picture is clear all over, so it covers nothing", about: path)
  }
}
