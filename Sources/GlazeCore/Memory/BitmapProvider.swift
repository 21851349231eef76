/// Serves the `Bitmap`s that a scene holds, which need no picture library, and passes every other
/// request on to the program's own provider.
final class BitmapProvider: ArtworkProvider {
  private let others: (any ArtworkProvider)?

  private init(others: (any ArtworkProvider)?) { self.others = others }

  /// The provider for `scene`. A renderer drops its textures when the provider changes, so the
  /// `previous` one is kept where it would do the same.
  static func serving(
    _ scene: Scene, before others: (any ArtworkProvider)?, previous: (any ArtworkProvider)? = nil
  ) -> (any ArtworkProvider)? {
    if let previous = previous as? BitmapProvider, previous.others === others { return previous }
    let hasPixels = scene.parts.contains { $0.part.memory.contains(where: \.hasPixels) }
    return hasPixels ? BitmapProvider(others: others) : others
  }

  func size(of artwork: Artwork) throws -> Vector { try others.required().size(of: artwork) }

  func mask(of artwork: Artwork, region: Rect, pixels: PixelSize, stroke: StrokeStyle?) throws
    -> Bitmap
  {
    try others.required().mask(of: artwork, region: region, pixels: pixels, stroke: stroke)
  }

  func info(ofImageAt path: String) throws -> ImageInfo {
    guard let bitmap = try bitmap(at: path) else {
      return try others.required().info(ofImageAt: path)
    }
    return ImageInfo(size: bitmap.size.vector, bitsPerSample: 2 * bitmap.bytesPerPixel)
  }

  func image(at path: String, for use: ImageUse, resolution: ImageResolution) throws -> Bitmap {
    guard let whole = try bitmap(at: path) else {
      return try others.required().image(at: path, for: use, resolution: resolution)
    }
    var bitmap = whole.reduced(by: whole.size.reduction(to: resolution.pixels))
    guard use != .foreignSampler else { return bitmap.upsideDown }
    bitmap.premultiply()
    return bitmap
  }

  private func bitmap(at path: String) throws -> Bitmap? {
    guard case .pixels(let bitmap) = MemoryFolder.content(at: path) else { return nil }
    do {
      try bitmap.size.validate()
    } catch {
      throw Diagnostic(Diagnostic(error).message, file: path)
    }
    let wanted = 4 * bitmap.size.area
    guard [wanted, 2 * wanted].contains(bitmap.bytes.count) else {
      throw Diagnostic(
        "this bitmap has \(bitmap.bytes.count) bytes, but \(bitmap.size) pixels of RGBA take "
          + "\(wanted), or \(2 * wanted) with 16 bits a channel", file: path)
    }
    return bitmap
  }
}
