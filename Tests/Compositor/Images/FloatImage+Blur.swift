import Glibc

extension FloatImage {
  /// A Gaussian blur of `sigma` pixels, moved by `shift` pixels. The image grows to hold it.
  func blurred(sigma: Double, shift: Point = .zero) -> FloatImage {
    // Errors at an edge lie on both sides of the truth, so a blur cancels most of them.
    let surviving = Float(max(0.25, min(1, 1 / sigma)))
    let smooth = 3 * Slack.level
    let source = map {
      Pixel(color: $0.color, slack: min($0.slack, smooth) + max($0.slack - smooth, 0) * surviving)
    }
    return source.spread(Self.kernel(sigma: sigma, shift: shift.x), isDown: false)
      .spread(Self.kernel(sigma: sigma, shift: shift.y), isDown: true)
      .map { $0.loosened(by: min(Slack.blur, $0.alpha)) }
      .loosened(at: Slack.filtering)
  }

  /// The same, as if the pixels at the image's edges went on for ever.
  func blurredWithEdgesExtended(sigma: Double) -> FloatImage {
    let padded = FloatImage(region.grown(by: Int(4 * sigma) + 3)) { x, y in self[extended: x, y] }
    let blurred = padded.blurred(sigma: sigma)
    return FloatImage(region) { x, y in blurred[x, y] }
  }

  /// The share of a pixel that goes to each of its neighbours, with its own in the middle.
  private static func kernel(sigma: Double, shift: Double) -> [Float] {
    let reach = Int(4 * sigma + abs(shift)) + 2
    func bell(_ distance: Double) -> Double { exp(-0.5 * pow(distance / max(sigma, 1e-3), 2)) }
    let whole = shift.rounded(.down)
    let part = shift - whole
    let weights = (-reach...reach).map { index -> Double in
      let distance = Double(index) - whole
      return (1 - part) * bell(distance) + part * bell(distance - 1)
    }
    let total = weights.reduce(0, +)
    // Weights too small to matter would become denormal numbers, which are very slow.
    return weights.map { $0 < 1e-6 ? 0 : Float($0 / total) }
  }

  private func spread(_ kernel: [Float], isDown: Bool) -> FloatImage {
    let reach = kernel.count / 2
    let wider = isDown ? region.grown(x: 0, y: reach) : region.grown(x: reach, y: 0)
    let width = region.columns.count
    var sums = [Pixel](repeating: .clear, count: wider.area)
    for row in 0..<region.rows.count {
      for (tap, weight) in kernel.enumerated() where weight > 0 {
        let start = isDown ? (row + tap) * width : row * wider.columns.count + tap
        for column in 0..<width {
          let pixel = pixels[row * width + column]
          sums[start + column].color += pixel.color * weight
          sums[start + column].slack += pixel.slack * weight
        }
      }
    }
    return FloatImage(wider, pixels: sums)
  }
}
