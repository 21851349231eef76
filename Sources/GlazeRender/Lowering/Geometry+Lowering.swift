import GlazeCore

extension PixelSize {
  init(rounding size: Vector) {
    self.init(width: Int(size.x.rounded()), height: Int(size.y.rounded()))
  }
}

extension Rect {
  func outset(by margins: Vector) -> Rect { Rect(min: min - margins, max: max + margins) }

  /// The part of `bounds` that this shows when their edge is extended: its overlap with them, or
  /// else a strip of their nearest edge.
  func clamped(into bounds: Rect, leastSide: Double) -> Rect {
    guard !isEmpty, !bounds.isEmpty else { return .empty }
    let strip = pointwiseMin(bounds.size, Vector(repeating: leastSide))
    return Rect(
      min: min.clamped(
        lowerBound: bounds.min, upperBound: pointwiseMax(bounds.max - strip, bounds.min)),
      max: max.clamped(
        lowerBound: pointwiseMin(bounds.min + strip, bounds.max), upperBound: bounds.max))
  }
}

extension Transform {
  /// The scale of an upright transform.
  var stretch: Vector { Vector(x.x, y.y) }
  /// Where an upright transform takes the origin.
  var translation: Vector { Vector(origin.x, origin.y) }

  /// Takes `rect` to the unit square.
  init(normalizing rect: Rect) { self.init(scale: 1 / rect.size, offset: -rect.min / rect.size) }
}

extension Fingerprint {
  mutating func add(_ rect: Rect) { add(SIMD4(lowHalf: rect.min, highHalf: rect.max)) }
}
