/// Draws a sketch on the CPU, one whole image after another, with no shortcuts.
///
/// A layer is drawn upright on a `Grid`. If it is only moved and scaled, that grid is the pixels
/// that it lands on. Otherwise it is a grid of its own, and the finished image is warped.
struct LayerCompositor {
  /// An image that layers are being laid on: the picture, or a group or mask within it.
  private struct Sheet {
    var image: FloatImage
    /// From its pixels to the picture's.
    var toPicture: Matrix
    /// The furthest that it can grow.
    var limit: Region
  }

  /// The picture comes first, and the innermost group last.
  private var sheets: [Sheet]

  static func image(of sketch: Sketch) -> FloatImage {
    let region = Region(size: Sketch.size)
    let background = Pixel(straight: sketch.background).loosened(by: Slack.rounding)
    let image = FloatImage(region) { _, _ in background }
    var compositor = LayerCompositor(sheets: [
      Sheet(image: image, toPicture: .identity, limit: region)
    ])
    for layer in sketch.layers {
      compositor.draw(layer, in: Point(Sketch.size), parentToSheet: .identity)
    }
    return compositor.sheets[0].image
  }

  private mutating func draw(_ layer: Sketch.Layer, in room: Point, parentToSheet: Matrix) {
    let toSheet = layer.placement(in: room).then(parentToSheet)
    guard layer.isOneImage else {
      for child in layer.layers { draw(child, in: layer.size, parentToSheet: toSheet) }
      return
    }
    let sheet = sheets[sheets.count - 1]
    var grid = Grid(scale: toSheet.x.x, origin: [toSheet.x.z, toSheet.y.z], size: layer.size)
    if !toSheet.keepsGrid {
      grid = Grid(scale: min(toSheet.magnification(at: layer.size / 2), 2), size: layer.size)
    }
    let warp = grid.matrix.inverse.then(toSheet)
    func placed(_ image: FloatImage) -> FloatImage {
      toSheet.keepsGrid ? image : image.warped(by: warp, within: sheet.limit)
    }
    let drawn = upright(layer, on: grid, toPicture: warp.then(sheet.toPicture))
    let image = placed(drawn.image)
    let hidden = drawn.hidden.map(placed)

    let isOnPicture = sheets.count == 1
    let region = image.region.union(sheet.image.region).intersection(sheet.limit)
    sheets[sheets.count - 1].image = FloatImage(region) { x, y in
      let beneath = sheet.image[x, y]
      guard !image[x, y].isEmpty else { return beneath }
      let source = image[x, y].loosened(by: Slack.arithmetic)
      let laid =
        hidden.map { source + beneath * (1 - $0[x, y].alpha) }
        ?? layer.blend.pixel(of: source, over: beneath)
      let rounding = Slack.rounding + (source.alpha < 1 ? Slack.blending : 0)
      return laid.loosened(by: isOnPicture ? rounding : 0)
    }
  }

  /// The layer with everything but its turns and its blend mode. For a layer that replaces what is
  /// beneath it, the alpha of `hidden` is how much of that goes.
  private mutating func upright(_ layer: Sketch.Layer, on grid: Grid, toPicture: Matrix)
    -> (image: FloatImage, hidden: FloatImage?)
  {
    let shape = layer.shape ?? (layer.paint == nil ? nil : .rectangle)
    let coverage = shape?.coverage(on: grid, stroke: layer.stroke)
    var image: FloatImage
    if let paint = layer.paint, let region = coverage?.region {
      image = paint.image(in: region, on: grid) { blur in
        backdrop(in: region, sigma: blur * grid.scale, toPicture: toPicture)
      }
    } else {
      image = flattened(layer.layers, on: grid, toPicture: toPicture)
    }
    let leading = layer.effects.prefix(while: \.isColorEffect)
    image = image.applying(leading, on: grid)
    if let coverage { image = image.masked(by: coverage) }
    let finished = image.applying(layer.effects.dropFirst(leading.count), on: grid)
    let mask = layer.mask.isEmpty ? nil : flattened(layer.mask, on: grid, toPicture: toPicture)
    func faded(_ image: FloatImage) -> FloatImage {
      (mask.map(image.masked) ?? image).map { $0 * Float(layer.opacity) }
    }
    guard layer.replacesBeneath, let coverage else { return (faded(finished), nil) }
    let hidden = FloatImage(finished.region) { x, y in
      // Only drop shadows have added to the alpha.
      let shadows = (finished[x, y].alpha - image[x, y].alpha) / max(1 - image[x, y].alpha, 1e-4)
      return coverage[x, y].over(Pixel(coverage: shadows))
    }
    return (faded(finished), faded(hidden))
  }

  /// Some layers on a clear sheet of their own.
  private mutating func flattened(_ layers: [Sketch.Layer], on grid: Grid, toPicture: Matrix)
    -> FloatImage
  {
    let frame = Region(around: [grid.origin, grid.pixel(at: grid.size)])
    let clear = FloatImage(frame) { _, _ in .clear }
    sheets.append(Sheet(image: clear, toPicture: toPicture, limit: frame.grown(by: 400)))
    for layer in layers { draw(layer, in: grid.size, parentToSheet: grid.matrix) }
    return sheets.removeLast().image
  }

  /// All that has been drawn so far, blurred in the picture's pixels, and seen from a layer's grid.
  private func backdrop(in region: Region, sigma: Double, toPicture: Matrix) -> FloatImage {
    var picture = sheets[0].image
    for sheet in sheets.dropFirst() {
      let seen = sheet.image.warped(by: sheet.toPicture, within: picture.region)
      picture = seen.combined(with: picture, in: picture.region) { $0.over($1) }
    }
    picture = picture.blurredWithEdgesExtended(sigma: sigma * toPicture.magnification(at: .zero))
    return FloatImage(region) { center in
      toPicture.map(center).map { picture.sample(at: $0, extendsEdges: true) } ?? .clear
    }
  }
}

extension Sketch.Layer {
  /// False for a group whose layers are each laid on what is beneath the group.
  fileprivate var isOneImage: Bool {
    paint != nil || shape != nil || !mask.isEmpty || !effects.isEmpty || blend != .normal
      || isCompositingGroup || opacity != 1
  }

  /// True for plain glass, through which what is beneath shows only as the backdrop.
  fileprivate var replacesBeneath: Bool {
    guard case .backdrop = paint, blend == .normal else { return false }
    let rest = effects.drop { $0.isColorEffect && $0.name != "colorEffect" }
    return rest.allSatisfy { $0.shadow != nil }
  }

  /// From the layer's points to its parent's.
  fileprivate func placement(in room: Point) -> Matrix {
    var matrix = Matrix.identity
    for turn in turns {
      let turned = Matrix(
        degrees: turn.angle, axis: turn.axis, nearness: turn.perspective / size.max())
      matrix = matrix.then(turned.about(turn.anchor * size))
    }
    return matrix.then(Matrix(scale: scale * stretch).about(size / 2))
      .then(Matrix(degrees: rotation, axis: [0, 0, 1]).about(size / 2))
      .then(Matrix(shift: (room - size) / 2 + offset))
  }
}
