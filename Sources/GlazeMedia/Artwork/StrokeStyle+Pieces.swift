import GlazeCore

/// Cuts outlines into the dashes and trimmed pieces that a style draws.
extension StrokeStyle {
  private static let dashes = Limit(maximum: 200_000, name: "dashes in a stroke")

  /// Whether it draws anything less than the whole outline.
  var isBroken: Bool { period > 0 || trim != 0...1 }

  /// The lengths that are drawn and left out, in pairs.
  private var pattern: [Double] { dash.count.isMultiple(of: 2) ? dash : dash + dash }
  /// The length after which the dashes repeat; 0 for a solid line.
  var period: Double { pattern.reduce(0, +) }

  /// The share of the line that its dashes and their caps cover.
  var inkShare: Double {
    let caps =
      switch lineCap {
      case .butt: 0.0
      case .round, .square: lineWidth
      }
    let gaps = pattern.enumerated().filter { !$0.offset.isMultiple(of: 2) }
    return 1 - gaps.reduce(0) { $0 + max($1.element - caps, 0) } / period
  }

  /// The pieces that can show in `region`, with any square caps added to their ends. The trim runs
  /// through all of `contours` in turn, and the dashes start afresh on each.
  func pieces(of contours: [Contour], reaching region: Rect) throws -> [Polyline] {
    let total = contours.reduce(0) { $0 + $1.length }
    // The corner of a square cap lies further out than half the width.
    let reach = region.outset(by: lineWidth)
    var pieces: [Polyline] = []
    var lengthBefore = 0.0
    var dashCount = 0.0
    for contour in contours {
      let start = max(trim.lowerBound * total - lengthBefore, 0)
      let end =
        trim.upperBound == 1
        ? contour.length : min(trim.upperBound * total - lengthBefore, contour.length)
      lengthBefore += contour.length
      guard start < end, trim.lowerBound < 1, contour.bounds.touches(reach) else { continue }
      if period > 0 { dashCount += (end - start) / period * Double(pattern.count / 2) }
      try Self.dashes.check(Int(min(dashCount, 1e15)))
      pieces += self.pieces(of: contour, within: start...end).filter { $0.bounds.touches(reach) }
    }
    return pieces
  }

  private func pieces(of contour: Contour, within range: ClosedRange<Double>) -> [Polyline] {
    var spans = period > 0 ? dashSpans(within: range) : [range]
    if let first = spans.first, let last = spans.last, first.lowerBound == 0,
      last.upperBound == contour.length
    {
      guard spans.count > 1 else { return [contour.whole] }
      // The two dashes that meet at the start are one, with a join in place of two caps.
      spans[0] = last.lowerBound...contour.length + first.upperBound
      spans.removeLast()
    }
    return spans.map { contour.piece($0, overshoot: lineCap == .square ? lineWidth / 2 : 0) }
  }

  private func dashSpans(within range: ClosedRange<Double>) -> [ClosedRange<Double>] {
    let pattern = pattern
    var spans: [ClosedRange<Double>] = []
    var start = -dashPhase.wrapped(to: period)
    var index = 0
    while start < range.upperBound - range.lowerBound {
      let end = start + pattern[index]
      // A dash of no length is a dot, if it has caps.
      if index.isMultiple(of: 2), end > 0 || start == 0 {
        spans.append((range.lowerBound + start...range.lowerBound + end).clamped(to: range))
      }
      start = end
      index = (index + 1) % pattern.count
    }
    return spans
  }
}

extension Rect {
  /// Unlike an intersection, this counts a rectangle with no area, such as a level line's bounds.
  fileprivate func touches(_ other: Rect) -> Bool {
    min.x <= other.max.x && other.min.x <= max.x && min.y <= other.max.y && other.min.y <= max.y
  }
}
