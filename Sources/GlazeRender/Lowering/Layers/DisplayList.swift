import GlazeCore

/// The shadings that land on one canvas, back to front, with no groups left between them.
///
/// Seeing them all before any is drawn is what lets lowering leave out those that are hidden, and
/// know what lies beneath each. A surface is drawn in the middle of its parent, so the lists of the
/// open canvases are stacked in one array, which keeps its capacity from frame to frame.
final class DisplayList {
  @exclusivity(unchecked) var entries: [PlacedShading] = []
  private var siblingPixels: [Rect] = []

  /// Comparing more layers in pairs would cost more than a surface.
  private static let mostLayersToCompare = 32

  /// Lists a picture for the open canvas. Its places are valid for the length of `body`.
  func listing(
    _ id: PictureID, seenFrom view: Viewpoint, in context: LoweringContext,
    _ body: (Range<Int>) throws -> Void
  ) rethrows {
    let start = entries.count
    defer { entries.removeLast(entries.count - start) }
    append(id, seenFrom: view, opacity: 1, in: context)
    removeHidden(from: start, in: context)
    absorbFlatColors(from: start, in: context)
    findWhatIsBeneath(from: start, in: context)
    splitLayers(from: start, in: context)
    StillRun.mark(in: &entries, from: start, context: context)
    try body(start..<entries.count)
  }

  private func append(
    _ id: PictureID, seenFrom view: Viewpoint, opacity: Double, in context: LoweringContext
  ) {
    switch context.plan[id].content {
    case .shading(let shading):
      guard let placed = PlacedShading((id, shading), seenFrom: view, opacity: opacity, in: context)
      else { return }
      entries.append(placed)
    case .layers(let layers):
      for layer in layers {
        let opacity = opacity * context.frame.number(layer.node.opacity)
        guard opacity > 0 else { continue }
        let inner = view.entering(layer, in: context.frame)
        let contents = layer.contents.flatMap {
          opacity == 1 || canHandOnOpacity($0, seenFrom: inner, in: context) ? $0 : nil
        }
        append(contents ?? layer.picture, seenFrom: inner, opacity: opacity, in: context)
      }
    }
  }

  /// Fading a group's layers one by one gives the same picture if no two share a pixel, and then
  /// the group needs no surface.
  private func canHandOnOpacity(
    _ id: PictureID, seenFrom view: Viewpoint, in context: LoweringContext
  ) -> Bool {
    let group = context.plan[id]
    guard case .layers(let layers) = group.content else { return false }
    guard layers.count > 1 else { return true }
    // A user's shader may cost anything, so a surface that could be kept is worth having.
    guard layers.count <= Self.mostLayersToCompare, !group.showsBackdrop,
      group.isAnimated || !group.hasUserShader
    else { return false }
    let region = context.builder.canvas.wholeRegion
    siblingPixels.removeAll(keepingCapacity: true)
    for layer in layers {
      let bounds = context.measures[layer.picture].bounds
      let inner = view.entering(layer, in: context.frame)
      guard let pixels = inner.area(of: bounds, within: region)?.pixels else { continue }
      if siblingPixels.contains(where: { $0.overlaps(pixels) }) { return false }
      siblingPixels.append(pixels)
    }
    return true
  }

  /// Flat colours over all of a blank canvas become its background, and need no draw.
  private func absorbFlatColors(from start: Int, in context: LoweringContext) {
    let region = context.builder.canvas.wholeRegion
    var end = start
    while end < entries.count,
      let color = entries[end].flatColor(over: region, in: context),
      context.builder.absorb(color)
    {
      end += 1
    }
    entries.removeSubrange(start..<end)
  }

  private func findWhatIsBeneath(from start: Int, in context: LoweringContext) {
    guard let background = context.builder.canvas.storedBackground else { return }
    var drawn = Rect.empty
    for index in start..<entries.count {
      let pixels = entries[index].area.pixels
      if !drawn.overlaps(pixels) { entries[index].flatBeneath = background }
      drawn = drawn.union(pixels)
    }
  }

  private func splitLayers(from start: Int, in context: LoweringContext) {
    for index in (start..<entries.count).reversed() where entries[index].shading.maySplit {
      guard let (first, second) = entries[index].split(in: context) else { continue }
      entries[index] = first
      entries.insert(second, at: index + 1)
    }
  }
}

extension PlacedShading {
  /// Its two steps, if they are quicker than one.
  fileprivate func split(in context: LoweringContext) -> (PlacedShading, PlacedShading)? {
    guard !view.mayTurn,
      context.builder.canvas.finish != .silhouette
    else { return nil }
    var first = self
    if let shape = shading.cutoutShape, flatBeneath != nil,
      Cutout.isWorthwhile(for: self, in: context)
    {
      var cutout = PlacedShading(shape, seenFrom: view, opacity: 1, in: context)
      first.portion = .uncut
      cutout?.portion = .cutout
      cutout?.flatBeneath = flatBeneath
      return cutout.map { (first, $0) }
    }
    // Without its shadows, a mesh can go straight to the canvas.
    guard let body = shading.meshOverShadows, opacity == 1, context.measures[id].isFillOpaque,
      let mesh = PlacedShading(body, seenFrom: view, opacity: 1, in: context)
    else { return nil }
    first.portion = .dropShadows
    return (first, mesh)
  }
}
