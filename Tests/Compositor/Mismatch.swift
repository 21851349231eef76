/// The pixels that are outside their slack, and the worst of them.
package struct Mismatch: Sendable, CustomStringConvertible {
  package let count: Int
  /// Levels by which the worst is past its slack.
  package let excess: Float
  package let description: String

  /// Nil if there are none. Each pixel of the images stands for a square of the picture's.
  init?(expected: FloatImage, actual: FloatImage, side: Int) {
    let excesses = zip(expected.pixels, actual.pixels).map {
      ($1.color - $0.color).magnitude - $0.slack
    }
    // The margin is for the rounding of a Float. Put this way, NaN counts as wrong.
    let wrong = excesses.indices.filter { !(excesses[$0] < 1e-6) }
    guard let worst = wrong.max(by: { excesses[$0] < excesses[$1] }) else { return nil }
    count = wrong.count * side * side
    excess = excesses[worst] / Slack.level

    func levels(_ value: Float) -> Float { (value * 2550).rounded() / 10 }
    func levels(_ color: RGBA) -> [Float] { [color.x, color.y, color.z, color.w].map(levels) }
    let width = expected.region.columns.count
    let wanted = expected.pixels[worst]
    let things = side == 1 ? "pixels" : "means of \(side)×\(side) pixels"
    description = """
      \(wrong.count) \(things) are wrong. The worst, at \(worst % width * side),\(worst / width * side), \
      is \(levels(actual.pixels[worst].color)) premultiplied, and should be within \
      \(levels(wanted.slack)) of \(levels(wanted.color))
      """
  }
}
