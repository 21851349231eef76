import Glaze
import TestSupport
import Testing

struct ColorTests {
  private func levels(_ color: PremultipliedColor) -> SIMD4<Int> {
    SIMD4(color.components * 255, rounding: .toNearestOrEven)
  }

  private func background(from: String, to: String, at time: Double) throws -> PremultipliedColor {
    let keys =
      #"{"time": 0, "value": "\#(from)", "curve": "linear"}, {"time": 1, "value": "\#(to)"}"#
    let scene = try Scene(json: #"{"background": {"keyframes": [\#(keys)]}, "layers": []}"#)
    var simulation = try Simulation(scene, canvas: canvas)
    simulation.advance(to: time)
    return simulation.frame.background
  }

  /// Half the cube root is an eighth of the light, which sRGB encodes as 99.
  @Test func keyframesBlendPerceptuallyAndAreExactAtTheEnds() throws {
    let middle = try background(from: "black", to: "#0000ff", at: 0.5)
    #expect(levels(middle) == [0, 0, 99, 255] && middle.alpha == 1)
    #expect(try background(from: "teal", to: "pink", at: 0) == Color.teal.premultiplied())
    #expect(try background(from: "teal", to: "pink", at: 1) == Color.pink.premultiplied())
  }

  @Test func aFadeFromClearKeepsItsColour() throws {
    #expect(try levels(background(from: "clear", to: "#ff6400", at: 0.2)) == [51, 20, 0, 51])
  }

  private func tapped(from: Color, to: Color, with animation: Animation) throws -> Simulation {
    let on = State(
      "on", animation: animation, values: [ValuePath(.scene, "background"): .color(to)])
    let scene = Scene(background: from, states: [on]) { Color.red.onTapGesture(toggle: "on") }
    var simulation = try Simulation(scene, canvas: canvas)
    simulation.send(press(0, 9, 9))
    simulation.send(release(0))
    return simulation
  }

  @Test func aStateBlendsAsKeyframesDo() throws {
    var simulation = try tapped(
      from: .black, to: Color(hex: 0x0000FF), with: .curve(.linear, duration: 1))
    simulation.advance(to: 0.5)
    #expect(levels(simulation.frame.background) == [0, 0, 99, 255])
  }

  @Test(arguments: [(1, 1), (0.2, 1), (1, 0)] as [(Double, Double)])
  func aSpringThatOvershootsGivesValidColours(from: Double, to: Double) throws {
    let target = Color(hex: 0xFFFF00, opacity: to)
    var simulation = try tapped(
      from: Color(hex: 0x0000FF, opacity: from), to: target,
      with: .spring(Spring(duration: 0.3, bounce: 0.8)))
    for step in 0..<60 {
      simulation.advance(to: Double(step) / 60)
      let color = simulation.frame.background
      #expect(color.components.min() >= 0 && color.components.max() == color.alpha)
      #expect(color.alpha <= 1 && (from != to || color.alpha == 1))
    }
    simulation.advance(to: 30)
    #expect(simulation.frame.background == target.premultiplied())
  }

  @Test(
    arguments: [
      ("", [0, 122, 255, 255]), (#""systemColors": "ios26","#, [0, 136, 255, 255]),
      (#""systemColors": "ios26", "appearance": "dark","#, [0, 145, 255, 255]),
    ] as [(String, SIMD4<Int>)])
  func namedColoursComeFromTheScenesTable(settings: String, blue: SIMD4<Int>) throws {
    let scene = try Scene(json: #"{\#(settings) "background": "blue", "layers": []}"#)
    #expect(try levels(Simulation(scene, canvas: canvas).frame.background) == blue)
  }
}
