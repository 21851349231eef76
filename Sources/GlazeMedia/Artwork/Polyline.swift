import GlazeCore

/// Straight segments from each point to the next.
struct Polyline: Sendable {
  var points: [Vector]
  /// Whether the last point joins the first, so that it has no ends.
  var isClosed: Bool

  var bounds: Rect { points.reduce(.empty) { $0.union(Rect(min: $1, max: $1)) } }

  /// With only the points that keep it within `tolerance` of itself, by Douglas and Peucker's rule.
  func simplified(tolerance: Double) -> Polyline {
    guard let last = points.last else { return self }
    // The rule is quadratic at worst, so it is applied to one short run at a time.
    let runLength = 256
    var runs = stride(from: 0, to: points.count - 1, by: runLength).reversed().map {
      $0...min($0 + runLength, points.count - 1)
    }
    var kept: [Vector] = []
    while let run = runs.popLast() {
      if let split = farthestPoint(in: run, beyond: tolerance) {
        runs += [split...run.upperBound, run.lowerBound...split]
      } else {
        kept.append(points[run.lowerBound])
      }
    }
    return Polyline(points: kept + [last], isClosed: isClosed)
  }

  /// The point that is farthest from the segment between a run's ends.
  private func farthestPoint(in run: ClosedRange<Int>, beyond tolerance: Double) -> Int? {
    let start = points[run.lowerBound]
    let chord = points[run.upperBound] - start
    let chordSquared = max(chord.x * chord.x + chord.y * chord.y, .leastNormalMagnitude)
    var farthest: Int?
    var mostSquared = tolerance * tolerance
    for index in run.dropFirst().dropLast() {
      let (x, y) = (points[index].x - start.x, points[index].y - start.y)
      let along = min(max((x * chord.x + y * chord.y) / chordSquared, 0), 1)
      let (across, down) = (x - along * chord.x, y - along * chord.y)
      guard across * across + down * down > mostSquared else { continue }
      mostSquared = across * across + down * down
      farthest = index
    }
    return farthest
  }

  /// The same line in parts of `segmentCount` segments. Each runs on into the next, by `overlap` or
  /// as many segments again, so that their strokes have every join and no seam.
  func split(every segmentCount: Int, overlap: Double) -> [Polyline] {
    guard points.count > segmentCount + 1 else { return [self] }
    let path = isClosed ? points + points.prefix(segmentCount + 1) : points
    let last = isClosed ? points.count : points.count - 1
    return stride(from: 0, to: last, by: segmentCount).map { start in
      let end = min(start + segmentCount, last)
      var part = Array(path[start...end])
      var rest = overlap
      for next in path[(end + 1)...].prefix(segmentCount) where rest > 0 {
        let step = next - part[part.count - 1]
        part.append(part[part.count - 1] + step.unit * min(step.length, rest))
        rest -= step.length
      }
      return Polyline(points: part, isClosed: false)
    }
  }
}
