import Glaze
import Glibc
import TestSupport
import Testing

struct ShadowTests {
  private let side = 150

  /// A separable Gaussian on the CPU, of the alpha of a layer drawn alone.
  private func blurredAlpha(of layer: Layer, deviation: Double) throws -> (_ x: Int, _ y: Int) ->
    Double
  {
    let pixels = try render(Scene { layer }, width: side, height: side)
    let reach = Int(4.5 * deviation) + 1
    let weights = (-reach...reach).map { exp(-Double($0 * $0) / (2 * deviation * deviation)) }
    let total = weights.reduce(0, +)
    var values = (0..<side * side).map { Double(pixels.bytes[4 * $0 + 3]) / 255 }
    for _ in 0..<2 {
      // Each round blurs the rows and transposes.
      var next = [Double](repeating: 0, count: values.count)
      for index in values.indices where values[index] > 0 {
        let (x, y) = (index % side, index / side)
        var to = max(x - reach, 0)
        while to <= min(x + reach, side - 1) {
          next[to * side + y] += values[index] * weights[to - x + reach] / total
          to += 1
        }
      }
      values = next
    }
    return { [side] x, y in
      (0..<side).contains(x) && (0..<side).contains(y) ? values[y * side + x] : 0
    }
  }

  private static let shapes: [Layer] = [
    RoundedRectangle(cornerRadius: 12).frame(width: 70, height: 50),
    Tiles(columns: 4, rows: 3, size: 13, spacing: 3).layer,
    Text("g", size: 90, weight: .bold).layer,
    Circle().stroke(.black, lineWidth: 2).frame(width: 60, height: 60),
  ]

  @Test(arguments: shapes, [0.8, 3, 7, 13])
  func dropShadowIsAGaussian(shape: Layer, radius: Double) throws {
    let blurred = try blurredAlpha(of: shape, deviation: radius)
    // The layer itself is off the canvas, so all of its shadow shows.
    let layer = shape.offset(x: -500).shadow(color: .black, radius: radius, x: 503, y: -2)
    let errors = try render(Scene(background: .white) { layer }, width: side, height: side).errors {
      x, y in
      x < 3 || y >= side - 2 ? nil : grey(255 - 255 * blurred(x - 3, y + 2))
    }
    #expect(errors.worst < 3, "\(errors)")
  }

  @Test(arguments: shapes.prefix(3))
  func innerShadowIsTheInverseInsideTheShape(shape: Layer) throws {
    let (blurred, mask) = (
      try blurredAlpha(of: shape, deviation: 4),
      try render(Scene { shape }, width: side, height: side)
    )
    var layer = shape.innerShadow(color: .black, radius: 4, x: 5, y: 0)
    layer.paint = Color.white.part
    let errors = try render(Scene(background: .white) { layer }, width: side, height: side).errors {
      x, y in
      grey(255 - mask[x, y].w * (1 - blurred(x - 5, y)))
    }
    #expect(errors.worst < 3, "\(errors)")
  }

  /// The seeds reach both formulas, on boxes from far thinner than their blur to far wider.
  @Test(arguments: 1...24)
  func aBlurredBoxIsAGaussian(seed: Int) throws {
    var random = SeededGenerator(seed: UInt64(seed))
    let deviation = exp2(Double.random(in: 1...3.5, using: &random))
    let width = Double(2 * Int.random(in: 2...45, using: &random))
    let height = seed % 4 == 0 ? width : Double(2 * Int.random(in: 15...45, using: &random))
    let radius = seed % 4 == 0 ? width : deviation * Double.random(in: 0...6, using: &random)
    let box = RoundedRectangle(cornerRadius: radius, style: seed % 3 == 0 ? .continuous : .circular)
      .frame(width: width, height: height)
    let blurred = try blurredAlpha(of: box, deviation: deviation)
    let scene = Scene(background: .white) { box.blur(radius: deviation) }
    let errors = try render(scene, width: side, height: side).errors {
      grey(255 - 255 * blurred($0, $1))
    }
    #expect(errors.worst < 3, "\(errors)")
  }

  @Test(arguments: [2.0, 9])
  func blurIsAGaussian(radius: Double) throws {
    let blurred = try blurredAlpha(of: Self.shapes[1], deviation: radius)
    let scene = Scene(background: .white) { Self.shapes[1].blur(radius: radius) }
    let errors = try render(scene, width: side, height: side).errors {
      grey(255 - 255 * blurred($0, $1))
    }
    #expect(errors.worst < 3, "\(errors)")
  }

  /// A blurred straight edge is the error function, wherever the rest of the shape is.
  @Test func shadowOfAShapeOffTheCanvasIsNotCutOff() throws {
    let scene = Scene(background: .white) {
      Rectangle().frame(width: 9000, height: 9000).offset(x: -4560).shadow(
        color: .black, radius: 40)
    }
    let errors = try render(scene, width: 100, height: 8).errors { x, _ in
      grey(255 - 127.5 * erfc((Double(x) + 10.5) / 40 / 2.0.squareRoot()))
    }
    #expect(errors.worst < 3, "\(errors)")
  }

  @Test func shadowsStackInOrderEachFromThePlainShape() throws {
    let (red, blue) = (Color(hex: 0xFF0000), Color(hex: 0x0000FF))
    let scene = Scene(background: .white) {
      Rectangle().frame(width: 10).offset(x: -15)
        .shadow(color: red, radius: 0, x: 15).shadow(color: blue, radius: 0, x: 20)
    }
    let pixels = try render(scene, width: 40, height: 4)
    #expect(
      [5, 12, 17, 22, 27, 37].map { pixels[$0, 2] } == [
        grey(0), grey(255), opaque(255, 0, 0), opaque(0, 0, 255), opaque(0, 0, 255), grey(255),
      ])
  }

  @Test func aLayerCanHaveMoreShadowsThanTheDriverHasTextures() throws {
    let layer = (1...40).reduce(Rectangle().frame(width: 1).offset(x: -49.5)) {
      $0.shadow(color: .black, radius: 0, x: 2 * $1)
    }
    let errors = try render(Scene(background: .white) { layer }, width: 100, height: 2).errors {
      x, _ in
      grey(x & 1 == 0 && x <= 80 ? 0 : 255)
    }
    #expect(errors.worst == 0, "\(errors)")
  }

  @Test(
    arguments: ["shadow", "innerShadow"],
    [
      #"{"image": "sticker.png"}"#, #"{"image": {"file": "sticker.png", "contentMode": "fit"}}"#,
      #"{"linearGradient": {"colors": ["red", "red/0"]}}"#, #""blue/0.3""#,
      #"{"mesh": {"width": 2, "height": 2, "points": [[0.4, 0], [0.6, 0], [0, 1], [1, 1]], "colors": ["red", "red", "red", "red"]}}"#,
    ])
  func aLayerCastsTheShadowThatAGroupAroundItWould(kind: String, paint: String) throws {
    let folder = try ScratchFolder()
    try folder.convert("-size 20x20 xc:red -bordercolor none -border 10 sticker.png")
    let shadow = #""effects": [{"\#(kind)": {"radius": 3, "x": 4, "color": "black"}}]"#
    let leaf = #""size": [60, 40], "paint": \#(paint)"#
    let pictures = try [#"{\#(leaf), \#(shadow)}"#, #"{"layers": [{\#(leaf)}], \#(shadow)}"#].map {
      var scene = try Scene(json: #"{"background": "white", "layers": [\#($0)]}"#)
      scene.folder = folder.path
      return try render(scene, width: 90, height: 70)
    }
    #expect(pictures[0].errors(from: pictures[1]).worst <= 2)
  }

  @Test func aShadowIsAsFaintAsWhatCastsIt() throws {
    let scene = Scene(background: .white) {
      Color.red.opacity(0.4).frame(width: 2).offset(x: -1).shadow(color: .black, radius: 0, x: 2)
    }
    #expect(try render(scene, width: 4, height: 2)[3, 0] == grey(153))
  }

  @Test func groupCastsOneShadowFromAllItsLayers() throws {
    let scene = Scene(background: .white) {
      ZStack {
        Rectangle().frame(width: 8, height: 4).offset(x: -2)
        Rectangle().frame(width: 8, height: 4).offset(x: 2)
      }.shadow(color: .black.opacity(0.4), radius: 0, y: 4)
    }
    let pixels = try render(scene, width: 20, height: 12)
    #expect([2, 5, 10, 14].map { pixels[$0, 10].x } == [255, 153, 153, 153])
  }

  @Test(arguments: ["depth", "peek"])
  func movingBlursNothingAgain(name: String) throws {
    try TestRenderer.run { test in
      var simulation = try test.simulation(
        of: SceneRequest(name).load().scene, width: 160, height: 160, scale: 0.25)
      let first = try test.pixels(of: simulation.frame, scale: 0.25)
      let count = test.renderer.surfaceCount
      #expect(count > 0)
      for step in 0..<6 {
        let moment = Double(step) / 10
        simulation.send(
          InputEvent(
            time: moment, pointer: Vector(320 + 70 * moment, 320), isDown: true,
            tilt: Tilt(roll: moment, pitch: -moment)))
        simulation.advance(to: moment + 0.1)
        let next = try test.pixels(of: simulation.frame, scale: 0.25)
        #expect(step < 5 || next != first)
      }
      #expect(test.renderer.surfaceCount == count)
    }
  }
}
