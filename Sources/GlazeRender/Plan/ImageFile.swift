import GlazeCore

/// A picture file that a program reads: an image paint's, or one for a shader's sampler.
struct ImageFile {
  let path: String
  let use: ImageUse
  let info: ImageInfo
  private(set) var fingerprint = Fingerprint()
  private let provider: any ArtworkProvider

  init(path: String, use: ImageUse, provider: any ArtworkProvider) throws {
    self.path = path
    self.use = use
    self.provider = provider
    info = try provider.info(ofImageAt: path)
    fingerprint.add(path.hashValue)
    fingerprint.add(use.hashValue)
  }

  func bitmap(at resolution: ImageResolution) throws -> Bitmap {
    try provider.image(at: path, for: use, resolution: resolution)
  }
}
