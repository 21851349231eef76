import GlazeGL

/// A picture file that a stage reads as a texture: an image paint's, or one for a shader's sampler.
struct ImageInput {
  let info: ImageInfo
  private let path: String
  private let use: ImageUse
  private let provider: any ArtworkProvider
  private var identity = Fingerprint()

  init(path: String, use: ImageUse, provider: any ArtworkProvider) throws {
    self.path = path
    self.use = use
    self.provider = provider
    info = try provider.info(ofImageAt: path)
    identity.add(path.hashValue)
    identity.add(use.hashValue)
  }

  func bitmap(at resolution: ImageResolution) throws -> Bitmap {
    try provider.image(at: path, for: use, resolution: resolution)
  }

  func texture(at resolution: ImageResolution, with painter: Painter) throws -> Texture {
    var key = identity
    key.add(resolution.pixels.vector)
    return try painter.cache.entry(for: key) {
      let place = Diagnostic.Location(file: path)
      try painter.cache.checkRoom(
        forArtworkBytes: resolution.pixels.area * info.bytesPerPixel, at: place)
      try Limit(maximum: painter.maximumSide, name: "pixels a side on this driver")
        .check(resolution.pixels.longerSide, at: place)
      // Shader authors expect their images to tile.
      let texture = Texture(
        try bitmap(at: resolution), format: info.bitsPerSample == 16 ? .rgba16 : .rgba8,
        edge: use == .paint ? .extend : .repeating)
      texture.generateMipmaps()
      return TextureCache.Entry(texture: texture)
    }.texture
  }
}
