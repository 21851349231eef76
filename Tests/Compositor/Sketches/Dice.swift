/// Seeded choices, from a linear congruential generator with Knuth's constants. The standard
/// library's `random(in:using:)` may give other values in another version of Swift.
final class Dice {
  private var state: UInt64

  init(seed: Int) {
    state = UInt64(truncatingIfNeeded: seed) &* 0x9E37_79B9_7F4A_7C15
    state ^= state >> 29
  }

  private func fraction() -> Double {
    state = state &* 6_364_136_223_846_793_005 &+ 1_442_695_040_888_963_407
    return Double(state >> 32) / 0x1p32
  }

  func chance(_ odds: Double) -> Bool { fraction() < odds }

  func pick<Item>(_ items: [Item]) -> Item { items[Int(fraction() * Double(items.count))] }

  func count(_ range: ClosedRange<Int>) -> Int { pick(Array(range)) }

  /// With three decimal places, so that a scene file is easy to read.
  func number(_ range: ClosedRange<Double>) -> Double {
    let value = range.lowerBound + fraction() * (range.upperBound - range.lowerBound)
    return (value * 1000).rounded() / 1000
  }

  func point(_ range: ClosedRange<Double>) -> Point { Point(number(range), number(range)) }

  /// A point whose coordinates are shares of those of `whole`.
  func point(_ shares: ClosedRange<Double>, of whole: Point) -> Point {
    (point(shares) * whole * 1000).rounded(.toNearestOrEven) / 1000
  }

  func color(translucency odds: Double = 0.3) -> Sketch.Color {
    Sketch.Color(number(0...1), number(0...1), number(0...1), chance(odds) ? number(0.2...0.9) : 1)
  }
}
