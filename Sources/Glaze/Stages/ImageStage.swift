import Glibc

/// An image paint, whose picture is decoded only as finely as the layer shows it.
final class ImageStage: PartStage {
  private let node: Node
  private let contentMode: Image.ContentMode

  init(_ part: CompiledPart, of node: Node, in scene: CompiledScene) {
    self.node = node
    contentMode = part.part.choice(Image.contentMode)
    super.init(part, as: .paint, in: scene)
  }

  override func resolution(
    of image: ImageInfo, in frame: borrowing Frame, seenFrom view: Viewpoint, maximumSide: Int
  ) -> ImageResolution {
    let layer = Rect(size: frame.size(of: node))
    var zoom = layer.size * view.density(over: layer) / image.size
    if contentMode == .fill { zoom = Vector(repeating: zoom.max()) }
    if contentMode == .fit { zoom = Vector(repeating: zoom.min()) }
    guard zoom.min() > 0, zoom.sum().isFinite else {
      return image.resolution(shownAt: .one, maximumSide: maximumSide)
    }
    // An SVG in a layer whose size is moving would otherwise be drawn again for every frame.
    if image.isScalable, !view.canAlign {
      zoom = Vector(exp2(log2(zoom.x).rounded(.up)), exp2(log2(zoom.y).rounded(.up)))
    }
    return image.resolution(shownAt: image.size * zoom, maximumSide: maximumSide)
  }
}
