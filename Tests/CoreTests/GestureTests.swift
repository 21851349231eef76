import Glaze
import Glibc
import TestSupport
import Testing

struct GestureTests {
  /// A critically damped spring is linear, so its path is the sum of its responses to each jump.
  private func spring(jumps: [(time: Double, size: Double)], at time: Double) -> Double {
    jumps.filter { $0.time < time }.reduce(0) { sum, jump in
      let phase = 4 * Double.pi * (time - jump.time)
      return sum + jump.size * (1 - (1 + phase) * exp(-phase))
    }
  }

  /// The level of green that far from iOS 18's blue to its green, by Ottosson's matrices.
  private func greenLevel(atGreenness share: Double) -> Double {
    func coneRoots(_ levels: [Double]) -> [Double] {
      let light = levels.map { $0 == 0 ? 0 : pow(($0 / 255 + 0.055) / 1.055, 2.4) }
      let rows: [[Double]] = [
        [0.4122214708, 0.5363325363, 0.0514459929], [0.2119034982, 0.6806995451, 0.1073969566],
        [0.0883024619, 0.2817188376, 0.6299787005],
      ]
      return rows.map { cbrt(zip($0, light).map(*).reduce(0, +)) }
    }
    let ends = zip(coneRoots([0, 122, 255]), coneRoots([52, 199, 89]))
    let cones: [Double] = ends.map { blue, green in pow(blue + (green - blue) * share, 3) }
    let light: Double = zip(cones, [-1.2684380046, 2.6097574011, -0.3413193965]).map(*).reduce(0, +)
    return 255 * (1.055 * pow(light, 1 / 2.4) - 0.055)
  }

  @Test(arguments: [30.0, 60, 144])
  func cardFollowsTheClosedFormSpring(rate: Double) throws {
    var simulation = try Simulation(
      builtIn: "card",
      events: [
        press(0.1, 320, 180), move(0.15, 326, 180), move(0.203, 400, 180), move(0.311, 500, 180),
        release(0.42),
      ])
    for time in stride(from: 0, to: 1.5, by: 1 / rate) {
      simulation.advance(to: time)
      let offset = spring(jumps: [(0.203, 80), (0.311, 100), (0.42, -180)], at: time)
      #expect((simulation.center(of: "card") - Vector(320 + offset, 180)).length < 0.01)
      let greenness = spring(jumps: [(0.203, 1), (0.42, -1)], at: time)
      let color = try #require(simulation.frame.numbers(at: ValuePath(.paint("card"), "color")))
      #expect(abs(255 * color[1] - greenLevel(atGreenness: greenness)) < 0.01)
    }
    simulation.advance(to: 2.5)
    #expect(simulation.isStill && simulation.center(of: "card") == Vector(320, 180))
  }

  @Test func cardIsCaughtInFlightWithoutAJump() throws {
    var simulation = try Simulation(
      builtIn: "card", events: [press(0, 320, 180), move(0.1, 560, 180), release(3)])
    simulation.play(to: 3.1)
    let caught = simulation.center(of: "card")
    #expect(caught.x > 420)
    simulation.send(press(3.1, caught.x, 180))
    simulation.send(move(3.1, caught.x, 210))
    simulation.advance(to: 3.1001)
    #expect((simulation.center(of: "card") - caught).length < 0.2)
    simulation.play(to: 6)
    #expect((simulation.center(of: "card") - (caught + Vector(0, 30))).length < 0.01)
  }

  @Test(arguments: [Vector(200, 180), Vector(245.5, 55.5)])
  func pressOffTheCardOrPastItsCornerMisses(point: Vector) throws {
    var simulation = try Simulation(
      builtIn: "card", events: [press(0, point.x, point.y), move(0.1, 500, 180)])
    simulation.play(to: 1)
    #expect(simulation.center(of: "card") == Vector(320, 180))
  }

  private func buttons(_ events: [InputEvent], animation: Animation = .curve(.linear, duration: 0))
    throws -> Simulation
  {
    func state(_ name: String, _ id: String) -> State {
      State(name, animation: animation, values: [ValuePath(.layer(id), "opacity"): 0.5])
    }
    let scene = Scene(states: [
      state("under", "square"), state("over", "disc"), state("held", "veil"),
    ]) {
      Rectangle().frame(width: 100, height: 100).id("square").onTapGesture(toggle: "under")
      Circle().frame(width: 100, height: 100).id("disc").onTapGesture(toggle: "over")
        .onLongPressGesture(hold: "held")
      Color.white.id("veil")
    }
    var simulation = try Simulation(scene, canvas: canvas)
    for event in events { simulation.send(event) }
    return simulation
  }

  private func opacities(_ simulation: inout Simulation, at time: Double) -> [Double] {
    simulation.advance(to: time)
    return ["square", "disc", "veil"].flatMap {
      simulation.frame.numbers(at: ValuePath(.layer($0), "opacity")) ?? []
    }
    .map { $0.rounded(places: 6) }
  }

  @Test func tapTogglesTheTopmostShapeUnderIt() throws {
    var simulation = try buttons([
      press(0, 320, 180), release(0.1), press(1, 273, 133), release(1.1), press(2, 320, 180),
      release(2.1),
    ])
    #expect(opacities(&simulation, at: 0.5) == [1, 0.5, 1])
    #expect(opacities(&simulation, at: 1.5) == [0.5, 0.5, 1])
    #expect(opacities(&simulation, at: 2.5) == [0.5, 1, 1])
  }

  @Test func longPressFiresAtItsDeadlineAndIsNoTap() throws {
    var simulation = try buttons(
      [press(0, 320, 180), release(3)], animation: .curve(.linear, duration: 1))
    #expect(opacities(&simulation, at: 0.4) == [1, 1, 1])
    #expect(opacities(&simulation, at: 1) == [1, 1, 0.75])
    #expect(opacities(&simulation, at: 5) == [1, 1, 1])
  }

  @Test func wanderingCancelsBoth() throws {
    var simulation = try buttons([press(0, 320, 180), move(0.1, 335, 180), release(1)])
    #expect(opacities(&simulation, at: 0.9) == [1, 1, 1])
    #expect(opacities(&simulation, at: 2) == [1, 1, 1])
  }

  /// Half way out, it turns back: the first curve runs on to 1 while the second blends it to 0.
  @Test func interruptedCurvesCombine() throws {
    var simulation = try buttons(
      [press(0, 320, 180), release(0), press(0.5, 320, 180), release(0.5)],
      animation: .curve(.linear, duration: 1))
    #expect(opacities(&simulation, at: 0.75)[1] == 1 - 0.5 * (0.75 * (1 - 0.25)))
  }

  @Test func dragInAScaledGroupKeepsUpWithThePointer() throws {
    let scene = Scene {
      ZStack { Circle().frame(width: 20, height: 20).id("dot").draggable(returns: false) }
        .scaleEffect(3)
    }
    var simulation = try Simulation(scene, canvas: canvas)
    for event in [press(0, 340, 180), move(0.1, 430, 120), release(0.2)] { simulation.send(event) }
    simulation.play(to: 4)
    #expect((simulation.center(of: "dot") - Vector(410, 120)).length < 1e-6)
  }

  @Test func nonsenseInputLeavesTheFrameFinite() throws {
    var simulation = try Simulation(
      builtIn: "card", events: [press(.nan, 320, 180), move(-5, .infinity, .nan)])
    for time in [Double.nan, .infinity, -.infinity, 1] { simulation.advance(to: time) }
    #expect(simulation.center(of: "card").sum().isFinite)
  }
}
