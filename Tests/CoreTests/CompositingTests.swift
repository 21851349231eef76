import Glaze
import TestSupport
import Testing

struct CompositingTests {
  private func frame(_ layers: String) throws -> Frame {
    let scene = try Scene(json: #"{"background": "white", "layers": [\#(layers)]}"#)
    return try Simulation(scene, canvas: canvas).frame
  }

  @Test func aMaskRenamesNoOtherLayer() throws {
    let nodes = try frame(#"{"layers": [{}], "mask": {"layers": [{}]}}, {}"#).compiled.nodes
    #expect(nodes.map(\.id) == ["layer1", "layer2", "mask1", "mask2", "layer3"])
    #expect(nodes[0].children == [1] && nodes[0].mask == 2 && nodes[2].parent == 0)
  }

  @Test(
    arguments: [
      #""shape": "circle""#, #""mask": {}"#, #""effects": ["grain"]"#, #""blendMode": "screen""#,
      #""compositingGroup": true"#, #""opacity": 0.5"#, #""opacity": "1 + time""#,
    ] as [String])
  func aGroupThatIsOnePictureKeepsAnEraserFromTheBackground(setting: String) throws {
    #expect(try frame(#"{\#(setting), "layers": [{"blendMode": "destinationOut"}]}"#).isOpaque)
  }

  @Test func anEraserReachesTheBackgroundThroughAPlainGroupButNotFromAMask() throws {
    let eraser = #"{"blendMode": "destinationOut"}"#
    let plain = #""opacity": 1, "effects": [{"rotation3D": 10}]"#
    #expect(try !frame(#"{\#(plain), "layers": [\#(eraser)]}"#).isOpaque)
    #expect(try frame(#"{"mask": \#(eraser)}"#).isOpaque)
  }

  @Test func aStrokesStyleFollowsItsAnimation() throws {
    let scene = Scene {
      Circle().trim(from: 0.5, to: Formula.time)
        .stroke(.red, style: StrokeStyle(lineWidth: 3, lineCap: .round, dash: [4, 2]))
        .dashPhase(8 * Formula.time)
    }
    var simulation = try Simulation(scene, canvas: canvas)
    let node = simulation.frame.compiled.nodes[0]
    #expect(simulation.frame.strokeStyle(of: node)?.trim == 0.5...0.5)
    simulation.advance(to: 0.75)
    let doubled = StrokeStyle(
      lineWidth: 6, lineCap: .round, dash: [8, 4], dashPhase: 12, trim: 0.5...0.75)
    #expect(simulation.frame.strokeStyle(of: node)?.scaled(by: 2) == doubled)
  }

  @Test func whatMustActAfterAMaskWrapsTheLayer() {
    let masked = Color.red.shadow(radius: 1).mask { Circle() }
    #expect(masked.effects.count == 1 && masked.mask == Circle().layer)
    #expect(masked.opacity(0.5).rotation3DEffect(9, axis: (0, 1, 0)).layers.isEmpty)
    #expect(masked.mask { Capsule() } == Layer(layers: [masked], mask: Capsule().layer))
    let shadowed = masked.blendMode(.multiply).shadow(radius: 2)
    #expect(shadowed.layers == [masked] && shadowed.effects.count == 1)
    #expect(shadowed.settings[Layer.blendMode] == "multiply")
  }

  private func isTapped(at point: Vector, _ layer: Layer) throws -> Bool {
    let on = State("on", values: [ValuePath(.scene, "background"): .color(.white)])
    var simulation = try Simulation(Scene(states: [on]) { layer }, canvas: canvas)
    simulation.send(press(0, point.x, point.y))
    simulation.send(release(0.1))
    simulation.advance(to: 5)
    return simulation.frame.background.alpha > 0.5
  }

  @Test func anEllipseTakesPressesInsideItsCurve() throws {
    let ellipse = Ellipse().frame(width: 200, height: 100).onTapGesture(toggle: "on")
    // (60, 40) from the centre is on the curve.
    #expect(try isTapped(at: [379, 219], ellipse) && isTapped(at: [221, 180], ellipse))
    #expect(try !isTapped(at: [381, 221], ellipse))
  }

  @Test func aMaskTakesNoPresses() throws {
    let small = Color.red.frame(width: 10, height: 10)
    #expect(try !isTapped(at: [320, 180], small.mask { Color.red.onTapGesture(toggle: "on") }))
    let masked = small.mask { Color.red.frame(width: 99, height: 99) }.onTapGesture(toggle: "on")
    #expect(try isTapped(at: [320, 180], masked) && !isTapped(at: [340, 180], masked))
  }

  @Test func aHeldGestureThatIsEditedAwayLetsItsStateGo() throws {
    let held = State("held", values: [ValuePath(.scene, "background"): .color(.white)])
    var scene = Scene(states: [held]) { Color.red.onLongPressGesture(hold: "held") }
    var simulation = try Simulation(scene, canvas: canvas)
    simulation.send(press(0, 10, 10))
    simulation.advance(to: 5)
    #expect(simulation.frame.background.alpha == 1)
    scene.layers[0].behaviors = []
    try simulation.replaceScene(scene, artwork: nil)
    simulation.advance(to: 10)
    #expect(simulation.frame.background.alpha == 0)
  }
}
