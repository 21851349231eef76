import Glaze
import Glibc
import TestSupport
import Testing

struct BackdropTests {
  /// Black left of the middle of a canvas 200 points wide, and white right of it.
  private static let halves = #"{"size": [100, 999], "offset": [-50, 0]}"#

  private func scene(_ layers: String) throws -> Scene {
    try Scene(json: #"{"background": "white", "layers": [\#(layers)]}"#)
  }

  private func blurredEdge(at x: Double, deviation: Double) -> SIMD4<Double> {
    grey(127.5 * erfc(-x / deviation / 2.0.squareRoot()))
  }

  /// At 60, the blur reaches far past the canvas, which shows that its edges are extended.
  @Test(arguments: [2.0, 9, 60])
  func itIsAGaussianOfWhatIsBeneath(deviation: Double) throws {
    let glass = #"{"size": [999, 20], "paint": {"backdrop": \#(deviation)}}"#
    let errors = try render(scene("\(Self.halves), \(glass)"), width: 200, height: 40).errors {
      x, y in
      (10..<30).contains(y)
        ? blurredEdge(at: Double(x) - 99.5, deviation: deviation) : grey(x < 100 ? 0 : 255)
    }
    #expect(errors.worst < 3, "\(errors)")
  }

  @Test(arguments: [
    #""shape": "roundedRectangle", "effects": [{"shadow": {"color": "clear"}}]"#,
    #""rotation": 30"#,
    #""mask": {}"#, #""effects": [{"rotation3D": 20}], "opacity": 0.9999"#,
  ])
  func itSeesThroughItsGroup(settings: String) throws {
    let card = #"{"size": [120, 120], \#(settings), "layers": [{"paint": {"backdrop": 9}}]}"#
    let pixels = try render(scene("\(Self.halves), \(card)"), width: 200, height: 200)
    let errors = pixels.errors { x, y in
      abs(x - 100) < 35 && abs(y - 100) < 35 ? blurredEdge(at: Double(x) - 99.5, deviation: 9) : nil
    }
    #expect(errors.worst < 3, "\(errors)")
  }

  @Test func itShowsEarlierLayersOfItsOwnGroup() throws {
    let group =
      #"{"compositingGroup": true, "layers": [\#(Self.halves), {"paint": {"backdrop": 9}, "size": [999, 99]}]}"#
    let errors = try render(scene(group), width: 200, height: 8).errors { x, _ in
      blurredEdge(at: Double(x) - 99.5, deviation: 9)
    }
    #expect(errors.worst < 3, "\(errors)")
  }

  @Test func overATransparentPictureItTakesThePlaceOfWhatIsBeneath() throws {
    let scene = try Scene(
      json:
        #"{"layers": [\#(Self.halves), {"size": [120, 99], "shape": "capsule", "paint": {"backdrop": 9}}]}"#
    )
    let errors = try render(scene, width: 200, height: 4).errors { x, _ in
      SIMD4(0, 0, 0, 255 - blurredEdge(at: Double(x) - 99.5, deviation: 9).x)
    }
    #expect(errors.worst < 3, "\(errors)")
  }

  @Test func effectsActOnItAsOnAnyPaint() throws {
    let glass = #"{"size": [100, 8], "paint": "backdrop", "effects": [{"contrast": -1}]}"#
    let pixels = try render(scene("\(Self.halves), \(glass)"), width: 200, height: 8)
    #expect([49, 50, 99, 100, 149, 150].map { pixels[$0, 4].x } == [0, 255, 255, 0, 0, 255])
  }

  @Test(arguments: [9, 1000]) func anOpaqueBlurNeitherFadesNorSpreads(radius: Int) throws {
    let layer =
      #"{"size": [100, 20], "paint": [0, 0.4, 0], "effects": [{"blur": {"radius": \#(radius), "opaque": true}}]}"#
    let errors = try render(scene(layer), width: 200, height: 40).errors { x, y in
      (50..<150).contains(x) && (10..<30).contains(y) ? opaque(0, 102, 0) : grey(255)
    }
    #expect(errors.worst <= 1, "\(errors)")
  }
}
