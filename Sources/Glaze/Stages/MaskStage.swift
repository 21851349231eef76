import GlazeGL

/// Text or a picture's alpha, drawn by the artwork provider at the resolution it is seen at.
final class MaskStage: ShapeStage {
  let recipe = StageRecipe(.shape, builtIn: "shapes/mask.glsl")
  let isRectangle = false

  let node: Node
  private let artwork: Artwork
  private let ownSize: Vector
  private let provider: any ArtworkProvider
  private var identity = Fingerprint()
  private var (texture, mapping) = (Field(), Field())
  private var current: (cells: Cells, core: Rect)?

  init(_ node: Node, artwork: Artwork, ownSize: Vector, provider: any ArtworkProvider) {
    self.node = node
    self.artwork = artwork
    self.ownSize = ownSize
    self.provider = provider
    identity.add(artwork.hashValue)
  }

  func link(_ fields: Fields) { (texture, mapping) = (fields["mask"], fields["maskMapping"]) }

  func update(
    _ inputs: PassInputs, _ frame: borrowing Frame, seenFrom view: Viewpoint, with painter: Painter
  ) throws {
    let bounds = bounds(in: frame)
    let density = view.density(over: bounds)
    // The smaller copies that filtering uses need a clear border too.
    let border = (view.canAlign ? 1 : 8) / density
    guard frame.size(of: node).min() > 0,
      let raster = Raster(
        covering: bounds.outset(by: border), needed: (view.visible ?? .empty).outset(by: border),
        density: density,
        seenFrom: view, maximumSide: painter.maximumSide)
    else {
      current = nil
      return inputs.set(texture, painter.blank())
    }
    var key = fingerprint(in: frame)
    raster.add(to: &key)
    key.add(view.hasPerspective ? 1 : 0)
    let shrink = ownSize.x / frame.size(of: node).x
    let stroke = frame.strokeStyle(of: node)?.scaled(by: shrink)
    let entry = try painter.cache.entry(for: key) {
      try painter.cache.checkRoom(forArtworkBytes: raster.size.area)
      let mask = try provider.mask(
        of: artwork, region: Transform(scale: .one * shrink).apply(to: raster.region),
        pixels: raster.size, stroke: stroke)
      let texture = Texture(mask, format: .r8)
      if view.hasPerspective { texture.generateMipmaps() }
      return TextureCache.Entry(texture: texture, cells: Cells(mask: mask))
    }
    inputs.set(texture, entry.texture)
    inputs.set(mapping, raster.toUnitSquare)
    current = entry.cells.map { ($0, raster.region) }
  }

  func features(in frame: borrowing Frame, seenFrom view: Viewpoint) -> Features { [] }

  func cells(in frame: borrowing Frame, seenFrom view: Viewpoint, with painter: Painter) -> (
    cells: Cells, core: Rect
  )? { current }

  func fingerprint(in frame: borrowing Frame) -> Fingerprint {
    var fingerprint = identity
    fingerprint.add(frame.number(node.stroke, or: -1))
    fingerprint.add(frame.size(of: node))
    return fingerprint
  }
}
