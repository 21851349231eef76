import Glaze
import TestSupport
import Testing

struct GrainTests {
  private func samples(_ options: String, paint: String = "[0.4, 0.4, 0.4]", time: Double = 0)
    throws -> [Double]
  {
    let scene = try Scene(
      json:
        #"{"background": "black", "layers": [{"paint": \#(paint), "effects": [{"grain": {\#(options)}}]}]}"#
    )
    let pixels = try render(scene, width: 128, height: 128, time: time)
    return (0..<128 * 128).map { pixels[$0 % 128, $0 / 128].x / 255 }
  }

  private func mean(_ values: [Double]) -> Double { values.reduce(0, +) / Double(values.count) }

  @Test(arguments: ["hash", "classic"])
  func noiseIsUniform(noise: String) throws {
    let values = try samples(#""opacity": 0, "noise": "\#(noise)""#)
    for quarter in [0.25, 0.5, 0.75] {
      #expect(abs(mean(values.map { $0 < quarter ? 1 : 0 }) - quarter) < 0.015)
    }
  }

  @Test(arguments: [1, 2, 127, 128, 129])
  func neighboursAreUncorrelated(lag: Int) throws {
    let values = try samples(#""opacity": 0"#).map { $0 - 0.5 }
    #expect(abs(12 * mean(zip(values, values.dropFirst(lag)).map(*))) < 0.03)
  }

  @Test func translucentPaintFollowsTheFormula() throws {
    let noise = try samples(#""opacity": 0"#)
    let grained = try samples("", paint: "[1, 1, 1, 0.6]")
    let errors = zip(noise, grained).map { abs($1 - (0.88 * 0.6 + (1 - 0.88 * 0.6) * $0 * 0.6)) }
    #expect(errors.max() ?? 1 < 1.5 / 255)
  }

  @Test func blendModesFollowTheirFormulas() throws {
    let noise = try samples(#""opacity": 0"#)
    let modes: [(String, (Double) -> Double)] = [
      ("multiply", { 0.4 * $0 }), ("overlay", { 0.8 * $0 }),
      ("softLight", { (1 - 2 * $0) * 0.16 + 0.8 * $0 }),
    ]
    for (mode, formula) in modes {
      let blended = try samples(#""opacity": 0, "blendMode": "\#(mode)""#)
      #expect(zip(noise, blended).map { abs($1 - formula($0)) }.max() ?? 1 < 2 / 255, "\(mode)")
    }
  }

  @Test func itStandsStillUnlessGivenARate() throws {
    #expect(try samples("", time: 3) == samples(""))
    #expect(try samples(#""rate": 10"#, time: 0.05) == samples(#""rate": 10"#))
    #expect(try samples(#""rate": 10"#, time: 0.15) != samples(#""rate": 10"#))
  }

  @Test func aStateCanSetItMoving() throws {
    let scene = Scene(states: [State("on", values: [ValuePath(.effect("a", 0), "rate"): 24])]) {
      Color.gray.grain().id("a").onLongPressGesture(hold: "on")
    }
    let pictures = try [2.0, 3].map {
      try render(scene, width: 8, height: 8, time: $0, pointer: Vector(4, 4))
    }
    #expect(pictures[0].bytes != pictures[1].bytes)
  }

  @Test func specksHaveTheirSize() throws {
    let values = try samples(#""opacity": 0, "size": 4"#)
    #expect((0..<128).allSatisfy { abs(values[$0] - values[3 * 128 + $0 / 4 * 4]) < 1.5 / 255 })
    #expect(Set(values.prefix(128)).count > 20)
  }
}
