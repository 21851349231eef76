extension SketchGenerator {
  /// A shape with proportions of its own gives them to the layer, so layout has nothing to decide.
  func setShape(of layer: inout Sketch.Layer) {
    func fitted(_ natural: Point) -> Point { natural * (layer.size / natural).min() }
    switch dice.count(1...10) {
    case 1:
      let side = (layer.size.min() / dice.number(2.2...5)).rounded()
      let tiles = Sketch.Tiles(
        columns: dice.count(2...4), rows: dice.count(2...3), side: side,
        spacing: dice.number(4...9), roundness: dice.number(0.15...0.5),
        isContinuous: dice.chance(0.5))
      layer.shape = .tiles(tiles)
      layer.size = tiles.size
    case 2:
      layer.shape = .text(lettering)
      layer.size = fitted(lettering.size)
    case 3:
      layer.shape = .svg
      layer.size = fitted(Assets.size)
    case 4:
      layer.shape = .png
      layer.size = fitted(Assets.size)
    default: layer.shape = geometricShape()
    }
  }

  func geometricShape() -> Sketch.Shape {
    let rounded = Sketch.Shape.roundedRectangle(
      radius: dice.number(3...50), isContinuous: dice.chance(0.6))
    return dice.pick([
      .rectangle, .circle, .ellipse, .capsule(isContinuous: dice.chance(0.6)), rounded, rounded,
    ])
  }

  /// Does nothing where the result is not defined: a mesh and an image end at the layer's frame,
  /// and the outline of a text or a picture is found from its pixels.
  func addStroke(to layer: inout Sketch.Layer) {
    if ["mesh", "image"].contains(layer.paint?.name) { return }
    var stroke = Sketch.Stroke(width: dice.number(1.5...24))
    // Lengths along a continuous corner are approximate, so broken strokes get circular ones.
    var circular = layer.shape
    var tightestRadius = layer.size.min() * layer.size.min() / layer.size.max() / 2
    switch layer.shape {
    case .text, .svg, .png: return
    case .roundedRectangle(let radius, _):
      circular = .roundedRectangle(radius: radius, isContinuous: false)
      tightestRadius = min(radius, tightestRadius)
    case .capsule: circular = .capsule(isContinuous: false)
    case .tiles(var tiles):
      tiles.isContinuous = false
      circular = .tiles(tiles)
      tightestRadius = tiles.side * tiles.roundness
      stroke.width = dice.number(1.5...2.5)
    default: break
    }
    if dice.chance(0.65) {
      layer.shape = circular
      stroke.width = min(stroke.width, tightestRadius.rounded(.up), 14)
      stroke.cap = dice.pick(Sketch.Stroke.Cap.allCases)
      if dice.chance(0.7) {
        let shortest = stroke.width + 3
        stroke.dash = (0..<dice.pick([2, 2, 4])).map { _ in dice.number(shortest...40) }
        stroke.dashPhase = dice.number(0...30)
      }
      if stroke.dash.isEmpty || dice.chance(0.4) {
        stroke.trim = dice.number(0...0.3)...dice.number(0.5...0.95)
      }
    }
    layer.stroke = stroke
  }
}
