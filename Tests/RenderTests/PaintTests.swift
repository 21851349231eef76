import Glaze
import Glibc
import TestSupport
import Testing

struct PaintTests {
  private func worstError(
    of paint: some LayerContent, from expected: (Double, Double) -> SIMD4<Double>?
  ) throws -> Double {
    try render(Scene(background: .black) { paint }, width: 40, height: 20)
      .errors { expected(Double($0) + 0.5, Double($1) + 0.5) }.worst
  }

  @Test func namedColoursFollowTheAppearance() throws {
    #expect(try render(Scene { Color.blue }, width: 1, height: 1)[0, 0] == opaque(0, 122, 255))
    #expect(
      try render(Scene(appearance: .dark) { Color.blue }, width: 1, height: 1)[0, 0]
        == opaque(10, 132, 255))
  }

  @Test func colourGradientIsLighterAtTheTop() throws {
    let error = try worstError(of: Color(red: 0, green: 0.4, blue: 1).gradient) { _, y in
      let lift = max(1 - y / 14, 0)
      return opaque(255 * 0.2 * lift, 255 * (0.4 + (0.544 - 0.4) * lift), 255)
    }
    #expect(error < 1)
  }

  @Test func whitesGradientIsDarkerAtTheBottom() throws {
    let error = try worstError(of: Color.white.gradient) { _, y in
      grey(255 - 25.5 * max(y - 6, 0) / 14)
    }
    #expect(error < 1)
  }

  @Test func linearGradientHonoursItsStops() throws {
    let paint = LinearGradient(
      colors: [.black, .white, .black], locations: [0.25, 0.5, 1], startPoint: .topLeading,
      endPoint: .bottomTrailing, colorSpace: .device)
    let error = try worstError(of: paint) { x, y in
      let t = (40 * x + 20 * y) / 2000
      return grey(255 * (t < 0.5 ? max(4 * t - 1, 0) : 2 - 2 * t))
    }
    #expect(error < 1)
  }

  @Test func radialGradientRunsBetweenItsRadii() throws {
    let error = try worstError(
      of: RadialGradient(colors: [.black, .white], startRadius: 2, colorSpace: .device)
    ) {
      x, y in
      grey(255 * ((hypot(x - 20, y - 10) - 2) / 8).clamped(to: 0...1))
    }
    #expect(error < 1)
  }

  @Test func angularGradientTurnsClockwise() throws {
    let error = try worstError(
      of: AngularGradient(colors: [.black, .white], startAngle: 90, colorSpace: .device)
    ) {
      x, y in
      grey(255 * (atan2(y - 10, x - 20) / (2 * .pi) - 0.25).wrapped(to: 1))
    }
    #expect(error < 1)
  }

  @Test func thirtyTwoStopsAllShow() throws {
    let colors = (0..<32).map { Color(white: Double($0 & 1)) }
    let error = try worstError(
      of: LinearGradient(
        colors: colors, startPoint: .leading, endPoint: .trailing, colorSpace: .device)
    ) { x, _ in
      grey(255 * (1 - abs((x / 40 * 31).wrapped(to: 2) - 1)))
    }
    #expect(error < 1)
  }

  /// A grey's perceptual coordinates are all the cube root of its light.
  @Test func gradientsBlendPerceptuallyUnlessToldOtherwise() throws {
    let error = try worstError(of: LinearGradient(colors: [.black, .white])) { _, y in
      let light = pow(y / 20, 3)
      return grey(255 * (light <= 0.0031308 ? 12.92 * light : 1.055 * pow(light, 1 / 2.4) - 0.055))
    }
    #expect(error < 1)
  }

  @Test func aClearStopLendsNoColour() throws {
    let paint = LinearGradient(colors: [Color(hex: 0xFF0000, opacity: 0), Color(hex: 0x0000FF)])
    #expect(try worstError(of: paint) { _, y in opaque(0, 0, 255 * y / 20) } < 1)
  }

  @Test func imageFitsAndFills() throws {
    let folder = try ScratchFolder()
    try writeFlag(to: folder["flag.png"])
    func flag(_ y: Double) -> SIMD4<Double> { y < 10 ? opaque(255, 0, 0) : opaque(0, 0, 255) }
    #expect(
      try worstError(of: Image(file: folder["flag.png"], contentMode: .fit)) {
        abs($0 - 20) < 10 ? flag($1) : grey(0)
      } == 0)
    #expect(
      try worstError(of: Image(file: folder["flag.png"])) { abs($1 - 10) > 1 ? flag($1) : nil } == 0
    )
  }

  @Test func faintColourKeepsItsHueInATransparentPicture() throws {
    let scene = Scene { Circle().fill(Color(hex: 0xC8_6432, opacity: 2 / 255)) }
    let pixels = try render(scene, width: 16, height: 16)
    #expect(pixels[8, 8] == SIMD4(200, 100, 50, 2))
    #expect(pixels[0, 0] == .zero)
  }
}
