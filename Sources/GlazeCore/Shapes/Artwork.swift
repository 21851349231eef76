/// A shape that a font or a file draws.
public enum Artwork: Hashable, Sendable {
  public struct Lettering: Hashable, Sendable {
    public var string: String
    public var font: String
    public var size: Double
    public var weight: Text.Weight
    public var isItalic: Bool
    public var alignment: Text.Alignment
    public var tracking: Double
    public var lineSpacing: Double
    public var wrapWidth: Double?

    /// From a `text` shape.
    package init(_ shape: Part) {
      string = shape.text(Text.string)
      font = shape.text(Text.font)
      size = shape.number(Text.size)
      weight = shape.choice(Text.weight)
      isItalic = shape.flag(Text.italic)
      alignment = shape.choice(Text.alignment)
      tracking = shape.number(Text.tracking)
      lineSpacing = shape.number(Text.lineSpacing)
      wrapWidth = shape.gives(Text.wrapWidth) ? shape.number(Text.wrapWidth) : nil
    }
  }

  case text(Lettering)
  /// What a picture file covers: its alpha.
  case picture(path: String)

  /// Nil for a shape that is plain geometry.
  init?(_ shape: Part, in scene: Scene) {
    switch shape.kind {
    case Text.kind:
      var lettering = Lettering(shape)
      if lettering.font.namesFontFile { lettering.font = scene.resolve(lettering.font) }
      self = .text(lettering)
    case SVG.kind: self = .picture(path: scene.resolve(shape.text(SVG.file)))
    case AlphaMask.kind: self = .picture(path: scene.resolve(shape.text(AlphaMask.file)))
    default: return nil
    }
  }
}

/// Draws artwork and decodes images, so that the core needs no font or picture library.
/// `GlazeMedia` has one. It may cache what it reads: make a new one when files change.
public protocol ArtworkProvider: AnyObject, Sendable {
  /// Its own size in points. Nothing but a stroke is drawn outside it.
  func size(of artwork: Artwork) throws -> Vector

  /// One byte of coverage for each of `pixels`, which span `region` of the artwork's own points.
  /// With a `stroke`, what is covered is such a line, centred on the outline.
  func mask(of artwork: Artwork, region: Rect, pixels: PixelSize, stroke: StrokeStyle?) throws
    -> Bitmap

  /// What the file says of itself. This decodes no pixels.
  func info(ofImageAt path: String) throws -> ImageInfo

  /// Upright RGBA with the bits that `info` gives, at a resolution that it chose.
  func image(at path: String, for use: ImageUse, resolution: ImageResolution) throws -> Bitmap
}
