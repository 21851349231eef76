extension SketchGenerator {
  enum MeshForm: CaseIterable { case covering, loose, folded }

  func paint(at place: Place) -> Sketch.Paint {
    switch dice.count(1...(place.allowsBackdrop ? 10 : 9)) {
    case 1, 2: return .color(dice.color())
    case 3:
      // Where a light colour's gradient becomes that of white is not known.
      var color = dice.color()
      color[dice.count(0...2)] = dice.number(0...0.3)
      return .gradient(dice.chance(0.2) ? .one : color)
    case 4:
      let start = dice.point(0...0.35)
      return .linearGradient(stops(), start: start, end: dice.point(0.6...1))
    case 5:
      let radii = dice.number(0...20)...dice.number(70...160)
      return .radialGradient(stops(), center: dice.point(0.2...0.8), radii: radii)
    case 6:
      let start = dice.number(-180...180).rounded()
      let sweep = dice.chance(0.6) ? 360 : dice.number(120...340).rounded()
      return .angularGradient(stops(), center: dice.point(0.2...0.8), angles: start...start + sweep)
    case 7: return mesh(dice.pick(MeshForm.allCases))
    case 8: return .image(dice.pick(Sketch.ContentMode.allCases))
    case 9: return .shader(amount: dice.number(0.3...1))
    default: return .backdrop(blur: dice.chance(0.2) ? 0 : blurRadius())
    }
  }

  private func stops() -> Sketch.Stops {
    let count = dice.count(2...5)
    var locations = (0..<count).map { index in
      let even = Double(index) / Double(count - 1)
      return dice.number(max(even - 0.06, 0)...min(even + 0.06, 1))
    }
    // Two colours at one location make a hard edge.
    if count > 3, dice.chance(0.5) { locations[2] = locations[1] }
    let translucency = dice.pick([0, 0, 0.5])
    return Sketch.Stops(
      colors: locations.map { _ in dice.color(translucency: translucency) }, locations: locations,
      isPerceptual: dice.chance(0.6))
  }

  func mesh(_ form: MeshForm) -> Sketch.Paint {
    let width = dice.count(2...4)
    let height = form == .folded ? 4 : dice.count(2...4)
    let last = Point(Double(width - 1), Double(height - 1))
    let points = (0..<width * height).map { index in
      var cell = Point(Double(index % width), Double(index / width))
      var shift = dice.point(-0.2...0.2)
      if form != .loose { shift.replace(with: 0, where: (cell .== 0) .| (cell .== last)) }
      if form == .folded { cell.y = [0, 1.9, 1.1, 3][index / width] }
      return ((cell + shift) / last * 1000).rounded(.toNearestOrEven) / 1000
    }
    let translucency = dice.pick([0, 0, 0.5])
    var mesh = ReferenceMesh(
      width: width, height: height, points: points,
      colors: points.map { _ in dice.color(translucency: translucency) })
    mesh.smoothsColors = dice.chance(0.7)
    mesh.isPerceptual = dice.chance(0.3)
    return .mesh(mesh, background: form == .loose && dice.chance(0.5) ? dice.color() : .zero)
  }
}
