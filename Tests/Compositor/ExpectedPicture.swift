/// What a picture should be: a colour for each pixel, and how far from it the pixel may lie.
///
/// Pictures come and go as rows of straight RGBA bytes, and are compared premultiplied.
package struct ExpectedPicture: Sendable {
  private let image: FloatImage
  private var holdsMeans = true

  /// What the compositor draws.
  package init(of sketch: Sketch) {
    // The colours of a translucent pixel are rounded once more, after its alpha is divided out.
    image = LayerCompositor.image(of: sketch).map {
      $0.loosened(by: $0.alpha < 0.999 ? Slack.rounding / 2 : 0)
    }
  }

  /// A picture of Glaze's, give or take so many levels.
  package init(_ bytes: [UInt8], within levels: Float) {
    // A level of alpha and a level of straight colour add up, once they are multiplied.
    image = FloatImage(bytes: bytes, size: Sketch.size).map {
      $0.loosened(by: levels * Slack.level * ($0.alpha < 1 ? 2 : 1))
    }
    holdsMeans = false
  }

  /// A picture of Glaze's, with the slack that the compositor finds in its sketch. It also allows
  /// for a second picture's rounding, and for edges that were drawn with other pixels.
  package init(_ bytes: [UInt8], asCloseAsTo sketch: Sketch) {
    image = FloatImage(bytes: bytes, size: Sketch.size)
      .combined(with: Self(of: sketch).image) { $0.loosened(by: $1.slack + Slack.rounding) }
      .loosened(at: Slack.filtering)
  }

  /// Averages each four pixels of a picture that was drawn at scale 2.
  package static func halved(_ bytes: [UInt8]) -> [UInt8] {
    FloatImage(bytes: bytes, size: Sketch.size &* 2).reduced(by: 2).bytes
  }

  package var bytes: [UInt8] { image.bytes }

  /// The share of the pixels whose slack is at most so many levels.
  package func share(heldWithin levels: Float) -> Double {
    let held = image.pixels.filter { $0.slack <= levels * Slack.level }
    return Double(held.count) / Double(image.pixels.count)
  }

  /// Nil if every pixel is within its slack, and so is the mean of every square of pixels.
  package func mismatch(with bytes: [UInt8]) -> Mismatch? {
    let actual = FloatImage(bytes: bytes, size: Sketch.size)
    if let mismatch = Mismatch(expected: image, actual: actual, side: 1) { return mismatch }
    guard holdsMeans else { return nil }
    let side = Slack.meanSide
    let means = image.reduced(by: side).map {
      Pixel(color: $0.color, slack: Slack.ofMean(whereMeanSlackIs: $0.slack))
    }
    return Mismatch(expected: means, actual: actual.reduced(by: side), side: side)
  }
}
