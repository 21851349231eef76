import Foundation
import Glaze
import TestSupport
import Testing

/// Builds valid scenes from the declarations, leaning toward the ends of each parameter's limits.
private struct SceneGenerator {
  var random: SeededGenerator

  private static let needsFile = UserShader.kinds + [SVG.kind, AlphaMask.kind, Image.kind]

  mutating func scene() -> Scene {
    Scene(settings: ["background": .color(.white)], layers: layers(depth: 0))
  }

  private mutating func chance(_ odds: Double) -> Bool {
    Double.random(in: 0..<1, using: &random) < odds
  }

  private mutating func layers(depth: Int) -> [Layer] {
    (0..<Int.random(in: 1...2, using: &random)).map { _ in
      let isGroup = depth < 2 && chance(0.3)
      var layer = Layer(
        settings: part(among: [Layer.kind]).values,
        shape: chance(0.7) ? part(among: Kind.shapes) : nil,
        paint: isGroup ? nil : part(among: Kind.paints),
        layers: isGroup ? layers(depth: depth + 1) : [])
      while chance(0.5) { layer.effects.append(part(among: Kind.effects)) }
      if layer.shape?.kind == Tiles.kind {
        layer.behaviors.append(part(among: [RoundNearPointer.kind]))
      }
      if layer.paint?.kind == MeshGradient.kind {
        layer.behaviors.append(part(among: [Drift.kind]))
      }
      return layer.draggable()
    }
  }

  private mutating func part(among kinds: [Kind]) -> Part {
    var part = Part(
      kinds.filter { !Self.needsFile.contains($0) }.randomElement(using: &random) ?? kinds[0])
    for parameter in part.kind.parameters where parameter.fallback == .required || chance(0.35) {
      part[parameter] = value(of: parameter.type, for: parameter)
    }
    if part.kind == MeshGradient.kind { part.values.merge(["width": 3, "height": 2]) { $1 } }
    if part.kind == Layer.kind {
      part[Layer.spacer] = nil
      if Layer.strokeOptions.contains(where: part.gives), !part.gives(Layer.stroke) {
        part[Layer.stroke] = value(of: .number, for: Layer.stroke)
      }
    }
    (part[MeshGradient.bezierPoints], part[GradientStops.locations]) = (nil, nil)
    return part
  }

  private mutating func value(of type: ValueType, for parameter: Parameter) -> Value {
    switch type {
    case .number:
      let ends = [parameter.limits.lowerBound, parameter.limits.upperBound, 0, 1e-9, 90]
      let number =
        chance(0.2)
        ? ends.randomElement(using: &random) ?? 0 : .random(in: parameter.slider, using: &random)
      let constant = number.clamped(to: parameter.limits)
      return parameter.isAnimatable && chance(0.2)
        ? .formula(Formula(constant) / Formula.time) : .number(constant)
    case .integer: return .number(Double.random(in: parameter.slider, using: &random).rounded())
    case .flag: return .flag(chance(0.5))
    case .color: return .color(Color(Color.Name.allCases.randomElement(using: &random) ?? .red))
    case .text, .file: return parameter.defaultValue ?? "Ag"
    case .animation:
      return .animation(chance(0.5) ? .spring(Spring(bounce: 1)) : .curve(.easeIn, duration: 0))
    case .choice(let names): return .text(names.randomElement(using: &random) ?? "")
    case .list(let item, let count):
      return .list((0..<(count ?? 6)).map { _ in value(of: item, for: parameter) })
    }
  }
}

struct RandomSceneTests {
  /// `GLAZE_SCENES=1000-2000` tries other seeds.
  private static var seeds: ClosedRange<UInt64> {
    let ends =
      ProcessInfo.processInfo.environment["GLAZE_SCENES"]?.split(separator: "-").compactMap {
        UInt64($0)
      } ?? []
    return ends.count == 2 ? ends[0]...ends[1] : 1...16
  }

  /// A renderer that has drawn other scenes and moments must give what a fresh one does.
  @Test func anySceneDrawsAndCachesChangeNothing() throws {
    try TestRenderer.run { test in
      for seed in Self.seeds {
        var generator = SceneGenerator(random: SeededGenerator(seed: seed))
        let scene = generator.scene()
        var simulation = try test.simulation(of: scene, width: 60, height: 40, scale: 0.1)
        _ = try test.pixels(of: simulation.frame, scale: 0.1)
        simulation.send(InputEvent(time: 0.1, pointer: Vector(300, 200), isDown: true))
        simulation.send(InputEvent(time: 0.2, pointer: Vector(340, 230)))
        simulation.advance(to: 0.7)
        let reused = try test.pixels(of: simulation.frame, scale: 0.1)
        try test.renderer.prepare(simulation.frame, files: Files())
        let fresh = try test.pixels(of: simulation.frame, scale: 0.1)
        #expect(reused.errors(from: fresh).worst == 0, "seed \(seed)")
        #expect(
          stride(from: 3, to: fresh.bytes.count, by: 4).allSatisfy { fresh.bytes[$0] == 255 },
          "seed \(seed)")
      }
    }
  }
}
