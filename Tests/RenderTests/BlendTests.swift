import Glaze
import TestSupport
import Testing

struct BlendTests {
  private static let base = Color(red: 0.8, green: 0.4, blue: 0.2)
  private static let source = Color(red: 0.2, green: 0.6, blue: 1)

  /// Worked out by hand. The base's luminosity is 0.498 and the source's 0.524.
  private static let opaqueResults: [(BlendMode, [Double])] = [
    (.normal, [0.2, 0.6, 1]), (.multiply, [0.16, 0.24, 0.2]), (.screen, [0.84, 0.76, 1]),
    (.overlay, [0.68, 0.48, 0.4]), (.darken, [0.2, 0.4, 0.2]), (.lighten, [0.8, 0.6, 1]),
    (.colorDodge, [1, 1, 1]), (.colorBurn, [0, 0, 0.2]), (.softLight, [0.704, 0.448, 0.36]),
    (.hardLight, [0.32, 0.52, 1]), (.difference, [0.6, 0.2, 0.8]), (.exclusion, [0.68, 0.52, 0.8]),
    (.hue, [0.255, 0.555, 0.855]), (.saturation, [0.9007, 0.3673, 0.1007]),
    (.color, [0.174, 0.574, 0.974]), (.luminosity, [0.826, 0.426, 0.226]),
    (.sourceAtop, [0.2, 0.6, 1]), (.destinationOver, [0.8, 0.4, 0.2]), (.plusDarker, [0, 0, 0.2]),
    (.plusLighter, [1, 1, 1]),
  ]

  @Test(arguments: opaqueResults)
  func modeGivesItsFormula(mode: BlendMode, rgb: [Double]) throws {
    let scene = Scene(background: Self.base) { Self.source.frame(width: 2).blendMode(mode) }
    let errors = try render(scene, width: 4, height: 4).errors { x, _ in
      x == 1 || x == 2 ? opaque(255 * rgb[0], 255 * rgb[1], 255 * rgb[2]) : opaque(204, 102, 51)
    }
    #expect(errors.worst < 1, "\(errors)")
  }

  @Test func opacityFadesTheBlendedResult() throws {
    let scene = Scene(background: Self.base) { Color.black.opacity(0.5).blendMode(.multiply) }
    #expect(
      try render(scene, width: 2, height: 2).errors { _, _ in opaque(102, 51, 25.5) }.worst < 1)
  }

  @Test func blackStaysBlackUnderADodgeInATransparentPicture() throws {
    let scene = Scene {
      LinearGradient(colors: [.black, .black])
      Color.white.blendMode(.colorDodge)
    }
    #expect(try render(scene, width: 16, height: 16).errors { _, _ in grey(0) }.worst == 0)
  }

  @Test func overNothingALayerIsItself() throws {
    let scene = Scene { Self.source.blendMode(.multiply) }
    #expect(try render(scene, width: 2, height: 2)[0, 0] == opaque(51, 153, 255))
  }

  @Test func destinationOutCutsAHoleInAnOpaqueBackground() throws {
    let scene = Scene(background: .white) { Color.black.frame(width: 2).blendMode(.destinationOut) }
    let pixels = try render(scene, width: 4, height: 1)
    #expect((0..<4).map { pixels[$0, 0].w } == [255, 0, 0, 255])
  }

  @Test(
    arguments: [
      ("", 204.0), (#""rotation": 180,"#, 204), (#""compositingGroup": true,"#, 255),
      (#""shape": "rectangle","#, 255), (#""opacity": "1 + 0 * time","#, 255),
    ] as [(String, Double)])
  func aBlendStopsAtAGroupThatIsOnePicture(setting: String, red: Double) throws {
    let scene = try Scene(
      json: """
        {"background": [0.8, 0.4, 0.2],
         "layers": [{\(setting) "layers": [{"paint": "white", "blendMode": "multiply"}]}]}
        """)
    #expect(try render(scene, width: 8, height: 8)[4, 4].x == red)
  }

  @Test(
    arguments: [
      (#"{"brightness": 0.3}"#, [1, 0.7, 0.5]), (#"{"contrast": 0.5}"#, [0.65, 0.45, 0.35]),
      (#"{"contrast": -1}"#, [0.2, 0.6, 0.8]), (#"{"saturation": 0}"#, [0.4706, 0.4706, 0.4706]),
      (#"{"hueRotation": 180}"#, [0.1416, 0.5416, 0.7416]),
      (#"{"hueRotation": 90}"#, [0.2, 0.5846, 0.1416]),
    ] as [(String, [Double])])
  func adjustmentActsOnStraightColour(effect: String, rgb: [Double]) throws {
    let scene = try Scene(
      json: #"{"layers": [{"paint": [0.8, 0.4, 0.2, 0.4], "effects": [\#(effect)]}]}"#)
    let errors = try render(scene, width: 4, height: 4).errors { _, _ in
      255 * SIMD4(rgb[0], rgb[1], rgb[2], 0.4)
    }
    #expect(errors.worst < 1.05, "\(errors)")
  }
}
