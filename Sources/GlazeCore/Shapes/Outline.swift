/// A layer's shape, reduced to the three sorts that are measured, hit and drawn differently.
package enum Outline: Sendable {
  package enum Rounding: Sendable {
    case none
    case radius(Slot)
    case capsule
    case circle
    case ellipse
  }

  case box(Rounding, CornerStyle)
  case tiles(TileSlots, CornerStyle)
  case artwork(Artwork, size: Vector)

  init(_ shape: CompiledPart?, in scene: Scene, artwork provider: (any ArtworkProvider)?) throws {
    guard let shape else {
      self = .box(.none, .circular)
      return
    }
    if let artwork = Artwork(shape.part, in: scene) {
      self = .artwork(artwork, size: try provider.required().size(of: artwork))
      return
    }
    let style: CornerStyle = shape.part.choice(RoundedRectangle.style)
    self =
      switch shape.kind {
      case Tiles.kind: .tiles(TileSlots(shape), style)
      case RoundedRectangle.kind: .box(.radius(shape[RoundedRectangle.cornerRadius]), style)
      case Capsule.kind: .box(.capsule, style)
      case Circle.kind: .box(.circle, .circular)
      case Ellipse.kind: .box(.ellipse, .circular)
      default: .box(.none, .circular)
      }
  }

  /// Nil for a shape that takes whatever size it is offered.
  func ownSize(in frame: borrowing Frame) -> Vector? {
    switch self {
    case .box: nil
    case .tiles(let tiles, _): tiles.grid(in: frame).size
    case .artwork(_, let size): size
    }
  }

  /// Tiles count their gaps, and a stroked shape its inside, so that both are easy to press.
  func contains(_ point: Vector, layerSize: Vector, in frame: borrowing Frame) -> Bool {
    guard Rect(size: layerSize).contains(point) else { return false }
    switch self {
    case .tiles:
      return true
    case .box(.ellipse, _):
      return (2 * point / layerSize - 1).length <= 1
    case .box(let rounding, _):
      // A continuous corner strays from the circle by 1.4% of the radius: too little to aim at.
      let (half, radius) = rounding.box(layerSize: layerSize, in: frame)
      let offset = point - layerSize / 2
      return pointwiseMax(pointwiseMax(offset, -offset) - half + radius, .zero).length <= radius
    case .artwork(let artwork, let size):
      let spot = Rect(min: point, max: point).outset(by: 0.5)
      let mask = try? frame.compiled.artwork?.mask(
        of: artwork, region: Transform(scale: size / layerSize).apply(to: spot),
        pixels: PixelSize(width: 1, height: 1), stroke: nil)
      return mask?.bytes.first ?? 0 >= 128
    }
  }
}

extension Outline.Rounding {
  /// The rounded box, centred in the layer, that the shape is. An ellipse gives its bounds.
  package func box(layerSize: Vector, in frame: borrowing Frame) -> (half: Vector, radius: Double) {
    let (half, most) = (layerSize / 2, layerSize.min() / 2)
    return switch self {
    case .none, .ellipse: (half, 0)
    case .radius(let slot): (half, min(frame.number(slot), most))
    case .capsule: (half, most)
    case .circle: (Vector(repeating: most), most)
    }
  }
}

extension (any ArtworkProvider)? {
  package func required() throws -> any ArtworkProvider {
    guard let self else {
      throw Diagnostic(
        "text, SVG and images need an artwork provider; pass GlazeMedia's ArtworkLibrary()")
    }
    return self
  }
}
