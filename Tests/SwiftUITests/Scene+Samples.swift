import Glaze
import Testing

extension Scene {
  static func randomMesh(seed: UInt64, isAnimated: Bool) -> Scene {
    var maker = MeshMaker(random: SeededGenerator(seed: seed), isAnimated: isAnimated)
    return maker.scene()
  }

  func dragging(vertex: Int, by offset: [Double]) throws -> Scene {
    func move(_ value: Value, by offset: [Double]) -> Value {
      switch value {
      case .keyframes(var track):
        for index in track.keys.indices {
          track.keys[index].value = move(track.keys[index].value, by: offset)
        }
        return .keyframes(track)
      case .list(let items): return .list(zip(items, offset).map { move($0, by: [$1]) })
      case .formula(let formula): return .formula(formula + Formula(offset[0]))
      default: return .number((value.number ?? 0) + offset[0])
      }
    }
    var scene = self
    let path = try self.path("points.\(vertex)")
    try scene.set(move(#require(value(at: path)), by: offset), at: path)
    return scene
  }

  /// For a 3×3 mesh.
  func addingRow() throws -> Scene {
    var scene = self
    var values = try #require(self[.paint("mesh")]?.values)
    let rows: [String: [Value]] = [
      "points": [
        [0, 0.25], [.formula(try Formula(parsing: "0.5 + sin(time) / 8")), 0.25], [1, 0.25],
      ],
      "colors": [.color(.black), .color(.gray), .color(.black)],
    ]
    for (name, row) in rows {
      let list = try #require(values[name]?.list)
      values[name] = .list(list[..<3] + row + list[3...])
    }
    values["height"] = 4
    scene[.paint("mesh")]?.values = values
    return scene
  }
}

private struct MeshMaker {
  var random: SeededGenerator
  let isAnimated: Bool

  mutating func scene() -> Scene {
    let (width, height) = (
      Int.random(in: 2...4, using: &random), Int.random(in: 2...4, using: &random)
    )
    var mesh: [String: Value] = [
      "width": .number(Double(width)), "height": .number(Double(height)),
    ]
    if chance(0.2) {
      mesh["bezierPoints"] = list(width * height) { $0.list(5) { $0.point() } }
    } else {
      mesh["points"] = animated { $0.list(width * height) { $0.animated { $0.point() } } }
    }
    mesh["colors"] = list(width * height) { $0.animated { $0.color() } }
    if chance(0.3) { mesh["background"] = .color(.indigo.opacity(number())) }
    if chance(0.3) { mesh["smoothsColors"] = false }
    if chance(0.3) { mesh["colorSpace"] = "perceptual" }
    var layer = Layer(id: "mesh", paint: Part(MeshGradient.kind, mesh))
    if chance(0.5) {
      layer.settings[Layer.size] = [.number(400 * number()), .number(Layer.allTheRoom)]
    }
    if chance(0.5) { layer.settings[Layer.opacity] = .number(number()) }
    if chance(0.3) { layer.shape = Part(Capsule.kind, ["style": "circular"]) }
    if chance(0.3) {
      layer.effects = [
        Part(Shadow.drop, ["radius": 3, "x": -2, "color": color()]), Part(Blur.kind, ["radius": 1]),
      ]
    }
    if isAnimated, chance(0.3) { layer.behaviors = [Part(Drift.kind, ["period": 5])] }
    if chance(0.4) {
      layer = layer.brightness(number()).contrast(2).saturation(number()).hueRotation(-30)
        .blur(radius: 2, opaque: true).scaleEffect(x: -1, y: number()).scaleEffect(2)
        .blendMode(.multiply)
      layer.shape = Ellipse().part
    }
    var scene = Scene(
      settings: chance(0.3) ? ["background": .color(.brown), "appearance": "dark"] : [:],
      layers: [layer])
    // Code names its table of colours only where that makes a difference.
    if chance(0.5) || !scene.dependsOnSystemColors { scene.palette.systemColors = .ios26 }
    return scene
  }

  private mutating func chance(_ share: Double) -> Bool {
    Double.random(in: 0..<1, using: &random) < share
  }

  private mutating func number() -> Double {
    Double.random(in: 0.01..<0.99, using: &random).rounded(places: chance(0.5) ? 2 : 15)
  }

  private mutating func list(_ count: Int, _ item: (inout Self) -> Value) -> Value {
    .list((0..<count).map { _ in item(&self) })
  }

  private mutating func point() -> Value {
    list(2) {
      $0.isAnimated && $0.chance(0.1) ? Value($0.formula(depth: 3)) : .number(2 * $0.number() - 0.5)
    }
  }

  private mutating func color() -> Value {
    if isAnimated, chance(0.1) {
      return [
        .formula(Formula(.sin, [Formula(.time)])), 0.5,
        Value(Formula(.abs, [Formula(.cos, [formula(depth: 2)])])),
      ]
    }
    if chance(0.3) {
      return .color(Color(Color.Name.allCases.randomElement(using: &random) ?? .red))
    }
    if chance(0.5) { return .color(Color(hex: UInt32.random(in: 0..<1 << 24, using: &random))) }
    return .color(Color(red: number(), green: number(), blue: number(), opacity: number()))
  }

  private mutating func formula(depth: Int) -> Formula {
    guard depth > 0, let operation = Formula.Operation.allCases.randomElement(using: &random) else {
      return chance(0.6) ? Formula(.time) : Formula(chance(0.5) ? 2 : -number())
    }
    let result = Formula(operation, (0..<operation.arity).map { _ in formula(depth: depth - 1) })
    let isTame = sampleTimes.allSatisfy { abs(result.value(for: Formula.Inputs(time: $0))) < 1e4 }
    return isTame && abs(result.constant ?? 0) < 100 ? result : Formula(.time)
  }

  private mutating func animated(_ make: (inout Self) -> Value) -> Value {
    guard isAnimated, chance(0.15) else { return make(&self) }
    let times = chance(0.5) ? [0, 1.5] : [0, 1, 1, 2.25]
    let curves = [TimingCurve.easeIn, .linear, TimingCurve(0.2, -0.5, 0.5, 1), .easeInOut]
    var plain = MeshMaker(random: SeededGenerator(seed: random.next()), isAnimated: false)
    return .keyframes(
      Keyframes(
        zip(times, curves).map { Keyframes.Key(time: $0, value: make(&plain), curve: $1) },
        period: 3))
  }
}
