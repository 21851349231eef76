import GlazeCore

/// A closed outline that has been measured, so that pieces can be cut from it by their distances.
struct Contour: Sendable {
  let whole: Polyline
  let bounds: Rect
  /// From the first point to each of them, and last to the first again.
  private let distances: [Double]

  init(_ loop: Polyline) {
    whole = loop
    bounds = loop.bounds
    var distances = [0.0]
    for (start, end) in zip(loop.points, loop.points.dropFirst() + loop.points.prefix(1)) {
      distances.append(distances[distances.count - 1] + (end - start).length)
    }
    self.distances = distances
  }

  var length: Double { distances[distances.count - 1] }

  /// The piece between two distances, which can run on past the start for a second lap. Each end is
  /// drawn out straight by `overshoot`, which is how a square cap is made.
  func piece(_ span: ClosedRange<Double>, overshoot: Double) -> Polyline {
    let first = segment(at: span.lowerBound, isEnd: false)
    let last = max(segment(at: span.upperBound, isEnd: true), first)
    let corners = (first..<last).map { point($0 + 1) }
    let start = point(at: span.lowerBound - overshoot, along: first)
    let end = point(at: span.upperBound + overshoot, along: last)
    return Polyline(points: [start] + corners + [end], isClosed: false)
  }

  private var count: Int { whole.points.count }
  private func point(_ index: Int) -> Vector { whole.points[index % count] }
  private func distance(to index: Int) -> Double {
    distances[index % count] + Double(index / count) * length
  }

  private func point(at distance: Double, along segment: Int) -> Vector {
    let direction = (point(segment + 1) - point(segment)).unit
    return point(segment) + direction * (distance - self.distance(to: segment))
  }

  /// At a corner, a piece starts on the segment after it and ends on the one before.
  private func segment(at distance: Double, isEnd: Bool) -> Int {
    var candidates = 0..<2 * count
    while candidates.count > 1 {
      let middle = (candidates.lowerBound + candidates.upperBound) / 2
      let corner = self.distance(to: middle)
      let isPast = isEnd ? distance > corner : distance >= corner
      candidates = isPast ? middle..<candidates.upperBound : candidates.lowerBound..<middle
    }
    return candidates.lowerBound
  }
}
