import Glaze
import Glibc
import TestSupport
import Testing

struct LayerTests {
  @Test func groupOpacityAppliesToTheFinishedGroup() throws {
    let scene = Scene(background: .white) {
      ZStack {
        Rectangle().frame(width: 4).offset(x: -1)
        Rectangle().frame(width: 4).offset(x: 1)
      }.opacity(0.4)
    }
    let pixels = try render(scene, width: 8, height: 2)
    #expect((0..<8).map { pixels[$0, 0].x } == [255, 153, 153, 153, 153, 153, 153, 255])
  }

  @Test func laterLayersBlendOverEarlierOnes() throws {
    let scene = Scene(background: .black) {
      Color(hex: 0xFF0000, opacity: 0.8)
      Color(hex: 0x00FF00).frame(width: 2).offset(x: -1)
      Color(hex: 0x0000FF, opacity: 0.2).frame(width: 2)
    }
    let pixels = try render(scene, width: 4, height: 1)
    #expect(
      (0..<4).map { pixels[$0, 0] } == [
        opaque(0, 255, 0), opaque(0, 204, 51), opaque(163, 0, 51), opaque(204, 0, 0),
      ])
  }

  /// So many take several batches.
  @Test(arguments: [Renderer.Tuning.gpu, .software])
  func batchedLayersKeepTheirOwnValuesAndOrder(tuning: Renderer.Tuning) throws {
    let scene = Scene(background: .white) {
      for index in 0..<100 {
        Color(white: Double(2 * index) / 255).frame(width: 3).offset(x: Double(index) - 48.5)
      }
    }
    let errors = try render(scene, width: 100, height: 2, tuning: tuning).errors { x, _ in
      grey(Double(2 * x))
    }
    #expect(errors.worst == 0, "\(errors)")
  }

  /// With one pattern for all, forty layers would stray by 11 levels.
  @Test(arguments: [Color.white, .clear])
  func theDitherOfManyLayersDoesNotAddUp(background: Color) throws {
    let scene = Scene(background: background) {
      for _ in 0..<40 { LinearGradient(colors: [.black, .black]).opacity(0.01) }
    }
    let shown = 255 * pow(0.99, 40)
    let errors = try render(scene, width: 32, height: 32).errors { _, _ in
      background == .white ? grey(shown) : SIMD4(0, 0, 0, 255 - shown)
    }
    #expect(errors.worst < (background == .white ? 5 : 1), "\(errors)")
  }

  @Test(arguments: [0.005, 0.025])
  func aLayerSquashedToAHairlineKeepsItsInk(scale: Double) throws {
    let scene = Scene(background: .white) {
      Rectangle().frame(width: 100, height: 100).scaleEffect(x: 1, y: scale)
    }
    let pixels = try render(scene, width: 8, height: 8)
    let inks: [Double] = (0..<8).map { 1 - pixels[4, $0].x / 255 }
    let error = inks.reduce(0, +) - 100 * scale
    #expect(abs(error) < 0.02)
  }

  @Test func aGroupsShapeClipsIt() throws {
    let clipped = Scene(background: .white) { ZStack { Color.black }.clipShape(Circle()) }
    let plain = Scene(background: .white) { Circle() }
    #expect(
      try render(clipped, width: 30, height: 30).errors(from: render(plain, width: 30, height: 30))
        .worst <= 1)
  }

  /// A 60-point square turned about y: x' = x·cos / w and y' = y / w, with w = 1 + x·sin / 60.
  @Test(arguments: [35.0, -70])
  func perspectiveMatchesTheProjectionWithSmoothEdges(degrees: Double) throws {
    let scene = Scene(background: .white) {
      Rectangle().frame(width: 60, height: 60).rotation3DEffect(degrees, axis: (0, 1, 0))
    }
    let (sine, cosine) = (sin(degrees * .pi / 180), cos(degrees * .pi / 180))
    let errors = try render(scene, width: 90, height: 120).errors { x, y in
      let inked = coverage(x, y, samples: 8) { x, y in
        let source = (x - 45) / (cosine - (x - 45) * sine / 60)
        return abs(source) < 30 && abs((y - 60) * (1 + source * sine / 60)) < 30
      }
      return grey(255 - 255 * inked)
    }
    #expect(errors.mean < 0.5 && errors.worst < 70, "\(errors)")
  }

  @Test func rotationPastTheEyeDrawsWhatIsInFront() throws {
    let scene = Scene(background: .white) {
      Rectangle().frame(width: 40, height: 40).rotation3DEffect(60, axis: (0, 1, 0), perspective: 8)
    }
    // The right edge recedes to x = 10 / (1 + 20·sin 60° / 5) = 2.2; the left passes the eye.
    let pixels = try render(scene, width: 60, height: 60)
    #expect(
      [pixels[0, 2], pixels[29, 30], pixels[34, 30], pixels[59, 2]] == [
        grey(0), grey(0), grey(255), grey(255),
      ])
  }

  /// The fused pass and the way through a texture are two routes to one picture.
  @Test func meshIsTheSameThroughATexture() throws {
    var scene = try SceneRequest("tiles").load().scene
    let fused = try render(scene, width: 320, height: 180, scale: 0.5, pointer: Vector(200, 100))
    scene.layers[0] = scene.layers[0].shadow(color: .clear, radius: 1)
    let errors = try render(scene, width: 320, height: 180, scale: 0.5, pointer: Vector(200, 100))
      .errors(from: fused)
    #expect(errors.mean < 0.2 && errors.worst <= 2, "\(errors)")
  }

  /// A large layer is drawn as inside, edge and outside cells, and a view of a small part of it whole.
  @Test(arguments: [0.0, 25], [Color.blue, .blue.opacity(0.5)])
  func cellsGiveTheSamePictureAsOneProgram(degrees: Double, color: Color) throws {
    for shape in [
      RoundedRectangle(cornerRadius: 60).frame(width: 300, height: 300),
      Text("O", size: 420, weight: .black).layer,
    ] {
      var layer = shape.innerShadow(radius: 6, x: 9).shadow(radius: 8, y: 14).rotation3DEffect(
        degrees, axis: (1, 1, 0))
      layer.paint = color.part
      let scene = Scene(background: .white) { layer }
      let (whole, strip) = (
        try render(scene, width: 400, height: 400), try render(scene, width: 400, height: 100)
      )
      let errors = strip.errors { whole[$0, $1 + 150] }
      #expect(errors.worst <= 2, "\(errors)")
    }
  }

  @Test(arguments: SceneRequest.builtInNames)
  func gpuAndSoftwareTuningGiveTheSamePixels(name: String) throws {
    let scene = try SceneRequest(name).load().scene
    let scale = scene.scale(toFill: PixelSize(width: 700, height: 700))
    let pictures = try [Renderer.Tuning.gpu, .software].map {
      try render(
        scene, width: 700, height: 700, scale: scale, time: 1, tilt: Tilt(roll: 0.4, pitch: 0.3),
        tuning: $0)
    }
    #expect(pictures[0].bytes == pictures[1].bytes)
    #expect(pictures[0][0, 0] == grey(255))
    #expect(pictures[0].bytes.contains { $0 < 128 })
  }

  @Test func nestedTurnedGroupsStaySharpAndSmall() throws {
    let nest = (0..<24).reduce(Circle().frame(width: 20, height: 20)) { inner, _ in
      ZStack {
        inner
        Color.clear.frame(width: 1, height: 1)
      }.opacity(0.9999).rotationEffect(0.1)
    }
    let pixels = try render(Scene(background: .white) { nest }, width: 40, height: 40)
    #expect(pixels[20, 20].x < 3 && pixels[20, 3] == grey(255))
  }

  @Test func aGroupsTextureSurvivesALayerThatPassesTheEye() throws {
    let inked = try [1, 0.99].map { opacity in
      let scene = Scene(background: .white) {
        ZStack {
          Rectangle().frame(width: 60, height: 60).rotation3DEffect(
            70, axis: (0, 1, 0), perspective: 3)
          Color.clear.frame(width: 1, height: 1)
        }
        .rotation3DEffect(65, axis: (1, 0, 0)).opacity(opacity)
      }
      // The group's horizon is at row 22, and a flattened group has nothing beyond it.
      return Double(
        try render(scene, width: 100, height: 100).bytes.dropFirst(4 * 100 * 26).count { $0 < 128 })
    }
    #expect(inked[0] > 3000 && abs(inked[1] / inked[0] - 1) < 0.02, "\(inked)")
  }

  @Test func deeplyNestedShadowsFinish() throws {
    let nest = (0..<30).reduce(Circle().frame(width: 8, height: 8)) { inner, _ in
      ZStack { inner }.shadow(radius: 0.5).shadow(radius: 0.5, x: 0.5)
    }
    #expect(try render(Scene(background: .white) { nest }, width: 16, height: 16)[8, 8] == grey(0))
  }

  static let extremes = [
    #"{"size": [0, 0], "effects": [{"shadow": 4}, {"blur": 3}]}"#,
    #"{"scale": 0, "shape": {"text": "x"}}"#,
    #"{"scale": 1000, "shape": {"text": {"string": "x", "size": 100000}}, "effects": ["shadow"]}"#,
    #"{"shape": {"text": ""}, "fit": true, "size": [5, 5], "effects": ["innerShadow"]}"#,
    #"{"shape": {"roundedRectangle": 1000000}, "effects": [{"shadow": 10000}, {"blur": 10000}]}"#,
    #"{"effects": [{"blur": 0}, {"blur": 1e-9}, {"rotation3D": 90}], "offset": ["sqrt(-time)", "0 * time"]}"#,
    #"{"effects": [{"rotation3D": {"angle": 89.9, "perspective": 100}}], "shape": {"text": "Eye"}}"#,
    #"{"effects": [{"rotation3D": {"angle": 30, "axis": [0, 0, 0]}}], "stroke": 1000000}"#,
    #"{"opacity": 0.5, "layers": [{"effects": [{"rotation3D": {"angle": 80, "perspective": 50}}]}]}"#,
    #"{"layers": [], "opacity": 0.5, "effects": ["shadow", "grain"], "stack": "vertical"}"#,
    #"{"shape": {"tiles": {"columns": 1000000, "rows": 1, "size": 0.001}}, "size": [0, 9]}"#,
    #"{"shape": {"tiles": {"columns": 1, "rows": 1, "size": 1000000}}, "scale": 1e-9}"#,
    #"{"paint": {"mesh": {"width": 2, "height": 2, "colors": ["red", "clear", "red", "red"], "points": [[0.5, 0.5], [0.5, 0.5], [0.5, 0.5], [0.5, 0.5]], "colorSpace": "perceptual"}}}"#,
    #"{"size": [999999, 1e-7], "paint": {"mesh": {"width": 2, "height": 2, "colors": ["red", "red", "red", "red"], "points": [[-1000, 1000], [1000, 0], [0, 0], [0, -1000]]}}}"#,
    #"{"paint": {"radialGradient": {"colors": ["red"], "endRadius": 0}}, "rotation": 1000000}"#,
  ]

  /// Whatever these draw, the driver must not complain, and the picture must stay opaque.
  @Test(arguments: extremes)
  func extremeLayerDoesNoHarm(layer: String) throws {
    let scene = try Scene(json: #"{"background": "white", "layers": [\#(layer)]}"#)
    for side in [1, 24] {
      let pixels = try render(scene, width: side, height: side, time: 3e6)
      #expect(stride(from: 3, to: pixels.bytes.count, by: 4).allSatisfy { pixels.bytes[$0] == 255 })
    }
  }
}
