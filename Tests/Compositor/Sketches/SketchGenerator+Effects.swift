extension SketchGenerator {
  func effect() -> Sketch.Effect {
    switch dice.count(1...14) {
    case 1...3: shadow()
    case 4, 5: .blur(radius: blurRadius(), isOpaque: false)
    case 6: .blur(radius: dice.number(4...14), isOpaque: true)
    case 7: .distortionEffect(amount: dice.number(2...6))
    case 8: .layerEffect(amount: dice.number(2...6))
    default: colorEffect()
    }
  }

  func colorEffect() -> Sketch.Effect {
    switch dice.count(1...6) {
    case 1: .brightness(dice.number(-0.4...0.4))
    case 2: .contrast(dice.number(0.3...1.7))
    case 3: .saturation(dice.number(0...1.8))
    case 4: .hueRotation(dice.number(-180...180))
    case 5:
      .grain(
        opacity: dice.number(0.5...0.9),
        blend: dice.pick([.normal, .normal, .multiply, .overlay, .softLight]))
    default: .colorEffect(amount: dice.number(0.3...1))
    }
  }

  func shadow() -> Sketch.Effect {
    .shadow(
      Sketch.Shadow(
        isInner: dice.chance(0.4), radius: dice.chance(0.1) ? 0 : blurRadius(),
        color: dice.color(translucency: 0.8), offset: dice.point(-14...14)))
  }

  func blurRadius() -> Double { dice.number(dice.pick([0.4...1, 1...4, 4...10, 10...20])) }

  func turn(angles: ClosedRange<Double>, perspective: ClosedRange<Double>) -> Sketch.Turn {
    let slanted = SIMD3(dice.number(0.3...1), dice.number(-1...1), dice.number(-0.5...0.5))
    return Sketch.Turn(
      angle: dice.number(angles) * dice.pick([1, -1]),
      axis: dice.pick([[1, 0, 0], [0, 1, 0], slanted]),
      anchor: dice.chance(0.6) ? [0.5, 0.5] : dice.point(0.2...0.8),
      perspective: dice.number(perspective))
  }
}
