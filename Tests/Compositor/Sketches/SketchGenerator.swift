extension Sketch {
  /// The seed picks a theme in turn, and a blend mode in turn. The rest is random.
  package init(seed: Int, lettering: Lettering) {
    self = SketchGenerator(dice: Dice(seed: seed), lettering: lettering).sketch(seed: seed)
  }

  /// How many seeds in a row it takes to see every theme.
  package static let themeCount = SketchGenerator.Theme.allCases.count
}

/// Makes sketches whose pictures the manual fully describes. Extreme values have their own test.
struct SketchGenerator {
  /// A layer that Glaze draws in a way of its own, and that chance alone would seldom make.
  enum Theme: CaseIterable {
    case large, largeStroked, largeShadowed, flatOverCanvas, meshOverCanvas, meshInTexture
    case manyShadows, wideBlur, strongPerspective, blendInGroup, glass
  }

  /// What a layer's place in the tree allows.
  struct Place {
    var room: Point
    var depth = 0
    /// A backdrop's blur is defined only where its layer has one scale, and not in a mask.
    var allowsBackdrop = true
  }

  let dice: Dice
  let lettering: Lettering
  let canvas = Point(Sketch.size)

  func sketch(seed: Int) -> Sketch {
    let place = Place(room: canvas)
    var layers = [layer(for: Theme.allCases[seed % Theme.allCases.count])]
    // Few strokes have ends in view, so chance alone would leave out a cap.
    layers[0].stroke?.cap = Sketch.Stroke.Cap.allCases[seed % 3]
    if dice.chance(0.5) { layers.insert(layer(at: place), at: 0) }
    layers.append(layer(at: place))
    var top = leaf(size: dice.point(0.3...0.5, of: canvas), at: place)
    top.offset = dice.point(-0.2...0.2, of: canvas)
    top.blend = Sketch.Blend.allCases[seed % Sketch.Blend.allCases.count]
    layers.append(top)
    var background = dice.chance(0.15) ? .zero : dice.color(translucency: 0.25)
    // These two modes show only over what is translucent.
    if [.sourceAtop, .destinationOver].contains(top.blend) {
      background.w = 0.4
      for index in layers.indices.dropLast() { layers[index].opacity /= 2 }
    }
    return Sketch(background: background, layers: layers)
  }

  private func layer(for theme: Theme) -> Sketch.Layer {
    let place = Place(room: canvas)
    var layer = Sketch.Layer(size: dice.point(0.87...0.97, of: canvas), paint: paint(at: place))
    layer.offset = dice.point(-4...4)
    layer.moves = dice.chance(0.3)
    switch theme {
    case .large:
      layer.shape = geometricShape()
      // Edges that lie between pixels need no anti-aliasing, which is another path again.
      if dice.chance(0.5) {
        layer.size = 2 * (layer.size / 2).rounded(.down)
        layer.offset.round(.down)
      }
    case .largeStroked:
      layer.shape = geometricShape()
      addStroke(to: &layer)
      if dice.chance(0.5) { layer.effects = [shadow()] }
    case .largeShadowed:
      layer.shape = geometricShape()
      layer.effects = (0..<dice.count(1...3)).map { _ in shadow() }
    case .flatOverCanvas:
      layer = Sketch.Layer(size: canvas, paint: .color(dice.color(translucency: 0.5)))
    case .meshOverCanvas:
      layer.size = canvas
      layer.offset = .zero
      layer.paint = mesh(.covering)
    case .meshInTexture:
      layer.paint = mesh(dice.pick(MeshForm.allCases))
      if dice.chance(0.5) { layer.rotation = dice.number(-40...40) }
      if dice.chance(0.5) { layer.effects = [shadow()] }
    case .manyShadows:
      layer = leaf(size: dice.point(0.4...0.7, of: canvas), at: place)
      layer.effects = (0..<dice.count(9...11)).map { _ in shadow() }
    case .wideBlur:
      layer = leaf(size: dice.point(0.4...0.7, of: canvas), at: place)
      layer.effects = [.blur(radius: dice.number(41...50), isOpaque: false)]
    case .strongPerspective:
      layer = self.layer(at: Place(room: canvas, allowsBackdrop: false), turns: false)
      layer.turns = [turn(angles: 50...75, perspective: 1.5...3)]
    case .blendInGroup:
      layer.paint = nil
      layer.layers = (0..<2).map { _ in self.layer(at: Place(room: canvas, depth: 2)) }
      layer.layers[1].blend = dice.pick(Sketch.Blend.allCases)
      layer.isCompositingGroup = dice.chance(0.5)
    case .glass:
      var glass = leaf(size: dice.point(0.4...0.8, of: canvas), at: place)
      glass.paint = .backdrop(blur: blurRadius())
      glass.effects = [colorEffect(), .layerEffect(amount: dice.number(2...6))]
      layer.paint = nil
      layer.layers = [self.layer(at: Place(room: canvas, depth: 2)), glass]
      if dice.chance(0.5) { layer.opacity = dice.number(0.6...0.9) }
    }
    return layer
  }

  private func layer(at place: Place, turns: Bool = true) -> Sketch.Layer {
    let isTurned = turns && dice.chance(0.15)
    let isStretched = dice.chance(0.12)
    var inner = Place(room: dice.point(0.4...0.8, of: place.room), depth: place.depth + 1)
    inner.allowsBackdrop = place.allowsBackdrop && !isTurned && !isStretched

    let isGroup = place.depth < 2 && dice.chance(0.3)
    var layer = isGroup ? group(at: inner) : leaf(size: inner.room, at: inner)
    layer.offset = dice.point(-0.3...0.3, of: place.room)
    while layer.effects.count < 4, dice.chance(0.5) { layer.effects.append(effect()) }
    if place.depth < 2, dice.chance(0.15) {
      layer.mask = [self.layer(at: Place(room: layer.size, depth: 2, allowsBackdrop: false))]
      layer.mask[0].blend = .normal
    }
    if isTurned {
      layer.turns = (0..<dice.count(1...2)).map { _ in turn(angles: 10...40, perspective: 0...0.8) }
    }
    if isStretched { layer.stretch = dice.point(0.5...1.4) * Point(dice.pick([1, 1, -1]), 1) }
    if dice.chance(0.2) { layer.rotation = dice.number(-180...180) }
    if dice.chance(0.2) { layer.scale = dice.number(0.6...1.5) }
    if dice.chance(0.25) { layer.opacity = dice.number(0.3...0.9) }
    if dice.chance(0.2) { layer.blend = dice.pick(Sketch.Blend.allCases) }
    layer.moves = dice.chance(0.35)
    return layer
  }

  private func group(at place: Place) -> Sketch.Layer {
    var group = Sketch.Layer(size: place.room)
    group.layers = (0..<dice.count(1...3)).map { _ in layer(at: place) }
    if dice.chance(0.25) { setShape(of: &group) }
    group.isCompositingGroup = dice.chance(0.2)
    return group
  }

  private func leaf(size: Point, at place: Place) -> Sketch.Layer {
    var leaf = Sketch.Layer(size: size, paint: paint(at: place))
    setShape(of: &leaf)
    if dice.chance(0.3) { addStroke(to: &leaf) }
    return leaf
  }
}
