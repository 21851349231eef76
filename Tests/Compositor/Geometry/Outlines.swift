/// A closed outline, of straight edges so short that curves are true to a hundredth of a pixel.
typealias Polygon = [Point]

extension Sketch.Shape {
  /// In the layer's points. Each runs clockwise from where its stroke starts. A shape that is
  /// made of pixels has none.
  func outlines(size: Point) -> [Polygon] {
    switch self {
    case .rectangle: [[.zero, Point(size.x, 0), size, Point(0, size.y)]]
    case .circle: [oval(center: size / 2, radii: Point(repeating: size.min() / 2))]
    case .ellipse: [oval(center: size / 2, radii: size / 2)]
    case .roundedRectangle(let radius, let isContinuous):
      [roundedBox(size: size, radius: radius, isContinuous: isContinuous)]
    case .capsule(let isContinuous):
      [roundedBox(size: size, radius: .infinity, isContinuous: isContinuous)]
    case .tiles(let tiles): tiles.outlines
    case .svg: [Assets.star.map { $0 * size / Assets.size }]
    case .text, .png: []
    }
  }

  /// The radius of its corners if they are continuous, and otherwise 0.
  func continuousRadius(size: Point) -> Double {
    switch self {
    case .roundedRectangle(let radius, isContinuous: true): min(radius, size.min() / 2)
    case .capsule(isContinuous: true): size.min() / 2
    case .tiles(let tiles) where tiles.isContinuous: tiles.side * tiles.roundness
    default: 0
    }
  }
}

extension Sketch.Tiles {
  fileprivate var outlines: [Polygon] {
    let tile = roundedBox(size: [side, side], radius: side * roundness, isContinuous: isContinuous)
    return (0..<columns * rows).map { index in
      let corner = Point(Double(index % columns), Double(index / columns)) * (side + spacing)
      return tile.map { $0 + corner }
    }
  }
}

func oval(center: Point, radii: Point, steps: Int = 1440) -> Polygon {
  (0..<steps).map { center + radii * Point(angle: 2 * .pi * Double($0) / Double(steps)) }
}

private func roundedBox(size: Point, radius: Double, isContinuous: Bool) -> Polygon {
  let half = size / 2
  let radius = min(radius, half.min())
  let corner = isContinuous ? continuousCorner(room: half / radius) : circularCorner
  // The bottom right quarter, about the centre. The others are its mirror images.
  let quarter = corner.map { half - $0 * radius }
  let bottom = quarter + quarter.reversed().map { $0 * Point(-1, 1) }
  return ([Point(half.x, 0)] + bottom + bottom.map { -$0 }).map { $0 + half }
}

/// In radii from the corner, from the upright edge to the level one.
private let circularCorner = (0...360).map { 1 - Point(angle: (Double($0) / 4).radians) }

/// Apple's three cubics, like `circularCorner`. `room` is half of each edge, in radii.
private func continuousCorner(room: Point) -> [Point] {
  func lead(_ room: Double) -> [Point] {
    let reach = min(1.528665, room)
    let share = (reach - 1) / 0.528665
    let first = 0.96 + share * (1.08849 - 0.96)
    let second = 0.82 + share * (0.868407 - 0.82)
    return [[0, reach], [0, first], [0, second], [0.074911, 0.631494], [0.169060, 0.372824]]
  }
  let controls = lead(room.y) + lead(room.x).reversed().map { Point($0.y, $0.x) }
  return [0, 3, 6].flatMap { start in
    let cubic = controls[start...start + 3].map { SIMD4(lowHalf: $0, highHalf: .zero) }
    return (0...24).map { bezier(cubic, Double($0) / 24).lowHalf }
  }
}
