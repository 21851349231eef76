import Glibc

/// A shader of each kind, in GLSL for Glaze and in Swift for the compositor.
enum UserShaders {
  /// The `maxSampleOffset` of those that read other positions.
  static let reach = 8.0

  static let sources = [
    "paint.glsl": """
    uniform float amount;
    vec4 paint(vec2 position) {
      vec2 unit = clamp(position / glaze.size, 0.0, 1.0);
      float wave = 0.5 + 0.5 * sin(0.05 * position.x - 0.03 * position.y);
      return vec4(unit, wave, 1.0) * (1.0 - 0.5 * amount * unit.y);
    }
    """,
    "color.glsl": """
    uniform float amount;
    vec4 colorEffect(vec2 position, vec4 color) {
      return mix(color, color.gbra, amount * clamp(position.x / glaze.size.x, 0.0, 1.0));
    }
    """,
    "distortionEffect.glsl": """
    uniform float amount;
    vec2 distortionEffect(vec2 position) { return position + amount * sin(0.06 * position.yx); }
    """,
    "layerEffect.glsl": """
    uniform float amount;
    vec4 layerEffect(vec2 position) {
      vec2 shift = amount * vec2(1.0, -0.5);
      return 0.7 * layer(position + shift) + 0.3 * layer(position - shift).brga;
    }
    """,
  ]

  static func paint(at position: Point, size: Point, amount: Double) -> Pixel {
    let unit = (position / size).clamped(lowerBound: .zero, upperBound: .one)
    let wave = 0.5 + 0.5 * sin(0.05 * position.x - 0.03 * position.y)
    return Pixel(straight: [unit.x, unit.y, wave, 1 - 0.5 * amount * unit.y])
  }

  static func colorEffect(at position: Point, size: Point, color: RGBA, amount: Double) -> RGBA {
    let share = Float(amount * (position.x / size.x).clamped)
    return color + share * (RGBA(color.y, color.z, color.x, color.w) - color)
  }

  static func distortion(at position: Point, amount: Double) -> Point {
    position + amount * Point(sin(0.06 * position.y), sin(0.06 * position.x))
  }

  static func layerEffect(at position: Point, amount: Double, layer: (Point) -> Pixel) -> Pixel {
    let shift = amount * Point(1, -0.5)
    var echo = layer(position - shift)
    echo.color = RGBA(echo.color.z, echo.color.x, echo.color.y, echo.color.w)
    return layer(position + shift) * 0.7 + echo * 0.3
  }
}
