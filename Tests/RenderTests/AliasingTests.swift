import Glaze
import TestSupport
import Testing

/// A picture should be what a finer drawing of it averages down to.
struct AliasingTests {
  private let folder: ScratchFolder

  init() throws {
    folder = try ScratchFolder()
    try folder.write(
      "stripes.glsl",
      "uniform float period;\nvec4 paint(vec2 p) { return vec4(vec3(step(0.5, fract(p.x / period))), 1.0); }"
    )
    try folder.convert("-size 400x400 pattern:vertical2 -type TrueColor lines.png")
  }

  private func scene(_ layers: String) throws -> Scene {
    let text = #"{"background": "white", "layers": [\#(layers)]}"#
    return try SceneRequest(folder.write("scene.json", text)).load().scene
  }

  private static let label = #"{"shape": {"text": {"string": "Hill 1111\nIll fill", "size": 16}}}"#
  private static let fold =
    #""points": [[0,0],[0.5,0],[1,0],[0,0.5],[0.95,0.9],[1,0.5],[0,1],[0.5,1],[1,1]], "width": 3, "height": 3, "#
    + #""colors": ["red","purple","indigo","orange","white","blue","yellow","green","black"]"#

  // Swift 6.0 crashes on an interpolation in the arguments of `@Test`.
  private static let layersWithEdges = [
    #"{"size": [80, 80], "shape": "circle", "layers": [\#(label)], "effects": [{"rotation3D": 75}]}"#,
    #"{"layers": [\#(label)], "effects": ["contrast"], "scaleX": 0.2}"#,
    #"{"layers": [\#(label)], "effects": [{"rotation3D": {"angle": 80, "axis": [1, 0, 0]}}]}"#,
    #"{"size": [80, 8], "paint": {"image": {"file": "lines.png", "contentMode": "stretch"}}}"#,
    #"{"paint": {"radialGradient": {"colors": ["black", "yellow"], "locations": [0.7, 0.7]}}}"#,
    #"{"paint": {"angularGradient": {"colors": ["red", "blue"], "locations": [0.1, 0.1], "startAngle": 20}}}"#,
    #"{"paint": {"linearGradient": {"colors": ["black", "white"], "locations": [0.5, 0.5]}}, "rotation": 20}"#,
    #"{"shape": {"tiles": {"columns": 3, "rows": 50, "size": 16, "spacing": 9}}, "scaleY": 0.05}"#,
    #"{"shape": "ellipse", "size": [280, 1]}"#,
    #"{"paint": {"mesh": {\#(fold)}}}"#,
    #"{"shape": "circle"}, {"paint": {"mesh": {\#(fold)}}, "opacity": 0.9}"#,
  ]

  @Test(arguments: layersWithEdges)
  func edgesAreSmooth(layers: String) throws {
    let scene = try scene(layers)
    let fine = try render(scene, width: 400, height: 400, scale: 5)
    let errors = try render(scene, width: 80, height: 80).errors { x, y in
      // An angular gradient has every colour at its centre.
      guard abs(x - 40) > 2 || abs(y - 40) > 2 else { return nil }
      var sum = SIMD4<Double>.zero
      for sample in 0..<25 { sum += fine[5 * x + sample % 5, 5 * y + sample / 5] }
      return sum / 25
    }
    #expect(errors.worst < 60, "\(errors)")
  }

  /// Periods near those of the smaller copies are the ones that would beat against them.
  @Test(arguments: [2.0, 4, 7.5, 8.5])
  func fineStripesBlurToTheirAverage(period: Double) throws {
    let stripes = #"{"shader": {"file": "stripes.glsl", "period": \#(period)}}"#
    let scene = try scene(#"{"size": [700, 700], "paint": \#(stripes), "effects": [{"blur": 25}]}"#)
    // Of 2·period pixel centres, so many fall in a white stripe.
    let count = Int(2 * period)
    let white = (0..<count).count { ((Double($0) + 0.5) / period).wrapped(to: 1) >= 0.5 }
    let pixels = try render(scene, width: 400, height: 8)
    let levels = (0..<400).map { pixels[$0, 4].x }
    #expect(try #require(levels.max()) - #require(levels.min()) <= 2)
    #expect(abs(levels[200] - 255 * Double(white) / Double(count)) < 18)
  }

  private func stack(_ paint: String, _ settings: String = "") -> String {
    let column =
      #"{"stack": "vertical", "spacing": 0, "layers": [{"paint": \#(paint)}, {"paint": \#(paint)}, {"paint": \#(paint)}]}"#
    return
      #"{\#(settings) "stack": "horizontal", "spacing": 0, "layers": [\#(column), \#(column), \#(column)]}"#
  }

  @Test(
    arguments: [
      (#""black""#, "", 0.0), (#""black/0.6""#, "", 102), (#""black""#, #""opacity": 0.6,"#, 102),
      (#""black""#, #""rotation": 17, "scale": 2,"#, 0),
      (#""black""#, #""scale": "1.1 + time","#, 0),
      (#""black""#, #""shape": "rectangle", "scale": 2, "effects": [{"rotation3D": 20}],"#, 0),
    ] as [(String, String, Double)])
  func layersThatAbutShowNoSeam(paint: String, settings: String, level: Double) throws {
    let errors = try render(scene(stack(paint, settings)), width: 50, height: 40).errors { _, _ in
      grey(level)
    }
    #expect(errors.worst <= 1, "\(errors)")
  }

  @Test func aSharedPixelIsTheMixOfTheTwoLayers() throws {
    let layers =
      #"{"size": [4.5, 2], "offset": [-2, 0]}, {"size": [4, 2], "offset": [2.25, 0], "paint": [0.8, 0, 0]}"#
    #expect(try render(scene(layers), width: 8, height: 2)[4, 0] == opaque(153, 0, 0))
  }

  @Test(arguments: [0, 0.3, 0.6])
  func aHairlineBetweenTranslucentRowsKeepsItsStrength(offset: Double) throws {
    let row = #"{"size": [9, 5], "paint": "white/0.5"}"#
    let stack =
      #"{"stack": "vertical", "spacing": 0, "offset": [0, \#(offset)], "layers": [\#(row), {"size": [9, 0.33]}, \#(row)]}"#
    let pixels = try render(scene(stack), width: 4, height: 8)
    #expect(((0..<8).reduce(0) { $0 + 1 - pixels[2, $1].x / 255 } - 0.3).magnitude < 0.1)
  }

  @Test(arguments: [#""rotation": 0.001"#, #""rotation": 0"#], ["1", "0"])
  func anEdgeStaysPutWhereItTouchesNothing(turn: String, tabOpacity: String) throws {
    let tab = #"{"opacity": \#(tabOpacity), "layers": [{"size": [4, 2], "offset": [6.3, 0]}]}"#
    let pixels = try render(
      scene(#"{\#(turn), "layers": [{"size": [8.6, 30]}, \#(tab)]}"#), width: 20, height: 20)
    let width = (0..<20).reduce(0) { $0 + 1 - pixels[$1, 2].x / 255 }
    // On the pixel grid, an edge that has a visible neighbour goes to the nearest boundary.
    let isSnapped = turn.hasSuffix(" 0") && tabOpacity == "1"
    #expect(abs(width - (isSnapped ? 8.3 : 8.6)) < 0.02)
    #expect(tabOpacity == "0" || pixels[14, 10] == grey(0))
  }

  @Test func anEffectActsOnEachPixelBeforeAWideBlur() throws {
    let layer =
      #"{"size": [400, 400], "paint": {"image": "lines.png"}, "effects": [{"contrast": 50}, {"blur": 40}]}"#
    let plain = #"{"size": [400, 400], "paint": {"image": "lines.png"}, "effects": [{"blur": 40}]}"#
    // More contrast changes neither black nor white.
    let pictures = try [layer, plain].map { try render(scene($0), width: 8, height: 8) }
    #expect(pictures[0].errors(from: pictures[1]).worst <= 3)
  }

  @Test func nothingShowsPastATurnedGroupsHorizon() throws {
    let inner = #"{"size": [60, 60], "effects": [{"rotation3D": {"angle": 70, "perspective": 3}}]}"#
    let group =
      #"{"layers": [\#(inner)], "effects": [{"rotation3D": {"angle": 65, "axis": [1, 0, 0]}}]}"#
    // The horizon is 60 / tan 65° = 28 points above the centre.
    let pixels = try render(scene(group), width: 100, height: 100)
    #expect(pixels.errors { _, y in y < 21 ? grey(255) : nil }.worst == 0)
    #expect(pixels[10, 40] == grey(0))
  }
}
