import Glibc

extension Sketch.Effect {
  /// The three constants of the classic grain. They are small, so that the noise is a slow wave
  /// that every driver computes alike.
  static let grainConstants = [0.011, 0.007, 1.7]

  /// Whether a pixel's result depends on that pixel alone.
  var isColorEffect: Bool {
    switch self {
    case .shadow, .blur, .distortionEffect, .layerEffect: false
    default: true
    }
  }

  var shadow: Sketch.Shadow? {
    guard case .shadow(let shadow) = self else { return nil }
    return shadow
  }

  fileprivate func applied(to image: FloatImage, on grid: Grid) -> FloatImage {
    func adjusted(_ adjust: (SIMD3<Float>) -> SIMD3<Float>) -> FloatImage {
      image.map { pixel in pixel.mapped { RGBA(adjust($0.straight) * $0.w, $0.w).valid } }
    }
    func recolored(_ recolor: (Point, Pixel) -> Pixel) -> FloatImage {
      FloatImage(image.region) { recolor(grid.point(at: $0), image.sample(at: $0)) }
    }
    func resampled(_ read: (Point, (Point) -> Pixel) -> Pixel) -> FloatImage {
      let source = image.loosened(at: Slack.filtering)
      return FloatImage(image.region.grown(by: Int(UserShaders.reach * grid.scale) + 1)) { center in
        read(grid.point(at: center)) { source.sample(at: grid.pixel(at: $0)) }
      }
    }
    switch self {
    case .brightness(let amount): return adjusted { $0 + Float(amount) }
    case .contrast(let amount): return adjusted { ($0 - 0.5) * Float(amount) + 0.5 }
    case .saturation(let amount):
      return adjusted { color in
        let luma = (color * SIMD3(0.2126, 0.7152, 0.0722)).sum()
        return luma + (color - luma) * Float(amount)
      }
    case .hueRotation(let degrees):
      let matrix = Self.hueMatrix(degrees: degrees)
      return adjusted { SIMD3<Float>(matrix * SIMD3<Double>($0)) }
    case .grain(let opacity, let blend):
      return recolored { Self.grained($1, at: $0, opacity: Float(opacity), blend: blend) }
    case .colorEffect(let amount):
      return recolored { point, pixel in
        pixel.mapped {
          UserShaders.colorEffect(at: point, size: grid.size, color: $0, amount: amount)
        }
      }
    case .shadow(let shadow): return image.shadowed(by: [shadow], on: grid)
    case .blur(let radius, let isOpaque):
      let blurred = image.blurred(sigma: radius * grid.scale)
      return isOpaque ? Self.madeOpaque(blurred, radius: radius, on: grid) : blurred
    case .distortionEffect(let amount):
      return resampled { point, layer in layer(UserShaders.distortion(at: point, amount: amount)) }
    case .layerEffect(let amount):
      return resampled { UserShaders.layerEffect(at: $0, amount: amount, layer: $1) }
    }
  }

  /// SVG's `hueRotate`.
  private static func hueMatrix(degrees: Double) -> Matrix {
    let luma = Matrix.Row(0.213, 0.715, 0.072)
    let turn = Point(angle: degrees.radians)
    func row(_ unit: Matrix.Row, _ sines: Matrix.Row) -> Matrix.Row {
      let level = luma + turn.x * (unit - luma)
      return level + turn.y * sines
    }
    return Matrix(
      x: row([1, 0, 0], [-0.213, -0.715, 0.928]), y: row([0, 1, 0], [0.143, 0.140, -0.283]),
      z: row([0, 0, 1], [-0.787, 0.715, 0.072]))
  }

  private static func grained(_ pixel: Pixel, at point: Point, opacity: Float, blend: Sketch.Blend)
    -> Pixel
  {
    let wave = sin(point.dot([grainConstants[0], grainConstants[1]])) * grainConstants[2]
    let noise = Float(wave - wave.rounded(.down))
    let speck = RGBA(noise, noise, noise, 1)
    let grained = pixel.mapped { color in
      if blend == .normal { return opacity * color + ((1 - opacity * color.w) * color.w) * speck }
      let blended = blend.color(of: speck, over: RGBA(color.straight, 1)) * color.w
      return blended + opacity * (color - blended)
    }
    // Glaze takes the noise at the middle of a speck, which is up to a pixel away. That matters
    // most where the noise jumps from 1 to 0.
    let drift: Float = 0.03
    let change = min(noise, 1 - noise) < drift ? 1 : drift / 2
    return grained.loosened(by: change * (1 - opacity * pixel.alpha) * pixel.alpha)
  }

  private static func madeOpaque(_ blurred: FloatImage, radius: Double, on grid: Grid) -> FloatImage
  {
    // It fades to black below a share of the alpha that a solid layer would have at its centre.
    let spread = grid.size / (radius * 8.0.squareRoot())
    let faintest = Float(0.004 * erf(spread.x) * erf(spread.y))
    let frame = Sketch.Shape.rectangle.coverage(on: grid)
    return frame.combined(with: blurred, in: frame.region) { coverage, pixel in
      pixel.mapped { RGBA($0.rgb / max($0.w, faintest), 1) }.masked(by: coverage)
    }
  }
}

extension FloatImage {
  func applying(_ effects: ArraySlice<Sketch.Effect>, on grid: Grid) -> FloatImage {
    guard let first = effects.first else { return self }
    let row = effects.prefix { $0.shadow != nil }.compactMap(\.shadow)
    let next = row.isEmpty ? first.applied(to: self, on: grid) : shadowed(by: row, on: grid)
    return next.applying(effects.dropFirst(max(row.count, 1)), on: grid)
  }

  /// Shadows in a row are all cast by the unshadowed image.
  fileprivate func shadowed(by row: [Sketch.Shadow], on grid: Grid) -> FloatImage {
    var front = self
    var behind = map { _ in .clear }
    for shadow in row {
      let cast = blurred(sigma: shadow.radius * grid.scale, shift: shadow.offset * grid.scale)
      let ink = Pixel(straight: shadow.color)
      if shadow.isInner {
        front = front.combined(with: cast, in: region) { pixel, cast in
          let shade = ink.masked(by: Pixel(coverage: 1 - cast.alpha).loosened(by: cast.slack))
          let color = shade.color * pixel.alpha + pixel.color * (1 - shade.alpha)
          return Pixel(color: color, slack: pixel.slack + shade.slack * pixel.alpha)
        }
      } else {
        behind = behind.combined(with: cast) { ink.masked(by: $1).over($0) }
      }
    }
    return front.combined(with: behind) { $0.over($1) }
  }
}
