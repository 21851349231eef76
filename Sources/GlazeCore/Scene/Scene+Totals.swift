/// The limits on a scene as a whole. A limit on each layer alone would multiply by the layers.
extension Scene {
  /// The parts must be valid.
  func checkTileCount() throws {
    var count = 0
    for (owner, part) in parts where part.kind == Tiles.kind {
      count += (part[Tiles.columns]?.integer ?? 0) * (part[Tiles.rows]?.integer ?? 0)
      do {
        try Limit.tiles.check(count)
      } catch var error as Diagnostic {
        error.path = ValuePath(owner, Tiles.kind.name)
        throw error
      }
    }
  }

  /// Goes by the files' headers, so that too much is refused before any of it is decoded.
  func checkPicturePixels(with provider: any ArtworkProvider) throws {
    let pictures = fileReferences.filter { ![UserShader.file, Text.font].contains($0.parameter) }
    var count = 0
    for path in Set(pictures.map { resolve($0.file) }).sorted() {
      // A file that cannot be read is reported by whatever draws it.
      guard let info = try? provider.info(ofImageAt: path), !info.isScalable else { continue }
      count += Int(info.size.x * info.size.y)
      try Limit.picturePixels.check(count, at: Diagnostic.Location(file: path))
    }
  }
}
