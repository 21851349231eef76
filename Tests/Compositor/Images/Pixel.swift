/// Premultiplied sRGB and alpha, from 0 to 1.
typealias RGBA = SIMD4<Float>

/// A colour, and how far from it a right renderer may be.
///
/// Each step of the compositor adds the `Slack` that it allows, and passes on that of its input as
/// it would an error. So the test is strict wherever it can be, and no pixel is left out of it.
struct Pixel {
  var color: RGBA
  /// In any channel, where 1 is the whole range.
  var slack: Float = 0

  static let clear = Pixel(color: .zero)

  var alpha: Float { color.w }
  var isEmpty: Bool { color.w == 0 && slack == 0 }

  static func + (a: Pixel, b: Pixel) -> Pixel {
    Pixel(color: a.color + b.color, slack: a.slack + b.slack)
  }

  static func * (pixel: Pixel, weight: Float) -> Pixel {
    Pixel(color: pixel.color * weight, slack: pixel.slack * weight)
  }

  func loosened(by more: Float) -> Pixel { Pixel(color: color, slack: min(slack + more, 1)) }

  func over(_ beneath: Pixel) -> Pixel { self + beneath * (1 - alpha) }

  func masked(by mask: Pixel) -> Pixel {
    (self * mask.alpha).loosened(by: mask.slack * min(alpha + slack, 1))
  }

  /// Applies any function, however steep. The new slack is the most that the result moves when the
  /// colour moves within its own slack.
  func mapped(_ function: (RGBA) -> RGBA) -> Pixel {
    var result = Pixel(color: function(color))
    guard slack > 0 else { return result }
    for direction in Self.directions {
      let moved = function((color + slack * direction).valid)
      result.slack = max(result.slack, (moved - result.color).magnitude)
    }
    return result
  }

  /// The corners of the colour cube, more or less of white and of black, and more of each primary.
  private static let directions: [RGBA] = [
    [1, 1, 1, 0], [1, 1, -1, 0], [1, -1, 1, 0], [1, -1, -1, 0],
    [-1, 1, 1, 0], [-1, 1, -1, 0], [-1, -1, 1, 0], [-1, -1, -1, 0],
    [1, 1, 1, 1], [0, 0, 0, 1], [-1, -1, -1, -1], [0, 0, 0, -1],
    [1, 0, 0, 1], [0, 1, 0, 1], [0, 0, 1, 1],
  ]
}

extension Pixel {
  init(straight: Sketch.Color) {
    self.init(color: RGBA(SIMD4(straight.rgb * straight.w, straight.w)))
  }

  init(coverage: Float) { self.init(color: RGBA(repeating: coverage)) }
}

extension SIMD4 {
  var rgb: SIMD3<Scalar> { SIMD3(x, y, z) }
}

extension RGBA {
  /// Of the channel that is furthest from 0.
  var magnitude: Float { Swift.max(Swift.max(abs(x), abs(y)), Swift.max(abs(z), abs(w))) }

  var straight: SIMD3<Float> { w > 0 ? rgb / w : .zero }

  /// With alpha limited to 0...1, and then colour to 0...alpha.
  var valid: RGBA {
    let alpha = Swift.min(Swift.max(w, 0), 1)
    func limited(_ value: Float) -> Float { Swift.min(Swift.max(value, 0), alpha) }
    return RGBA(limited(x), limited(y), limited(z), alpha)
  }
}
