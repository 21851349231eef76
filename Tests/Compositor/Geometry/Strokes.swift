extension Sketch.Stroke {
  /// Convex pieces whose union is the line along `outline`.
  func pieces(along outline: Polygon) -> [Polygon] {
    let path = Path(outline + [outline[0]])
    if isWhole { return band(along: path.points + [path.points[1]]) }
    return spans(length: path.length).flatMap { span -> [Polygon] in
      let points = path.part(span).points
      guard points.count > 1 else { return [] }
      return band(along: points) + [cap(ending: points), cap(ending: points.reversed())]
    }
  }

  /// The distances along the outline that are drawn.
  private func spans(length: Double) -> [ClosedRange<Double>] {
    let kept = trim.lowerBound * length...trim.upperBound * length
    guard !dash.isEmpty else { return [kept] }
    var spans: [ClosedRange<Double>] = []
    var start = kept.lowerBound - dashPhase
    var index = 0
    while start < kept.upperBound {
      let end = start + dash[index % dash.count]
      if index % 2 == 0, end > kept.lowerBound { spans.append((start...end).clamped(to: kept)) }
      start = end
      index += 1
    }
    return spans
  }

  /// A rectangle for each edge, and a mitre for each join. Along a curve the joins turn so little
  /// that the mitres give the true offset.
  private func band(along points: [Point]) -> [Polygon] {
    let sides = zip(points, points.dropFirst()).map { reach(from: $0, to: $1).perpendicular }
    var pieces: [Polygon] = []
    for (index, side) in sides.enumerated() {
      let start = points[index]
      let end = points[index + 1]
      pieces.append([start + side, end + side, end - side, start - side])
      guard index > 0 else { continue }
      let outward: Double = sides[index - 1].cross(side) > 0 ? -1 : 1
      let before = outward * sides[index - 1]
      let after = outward * side
      let tip = (before + after) / (1 + before.dot(after) / after.dot(after))
      pieces.append([start, start + before, start + tip, start + after])
    }
    return pieces
  }

  private func cap(ending points: [Point]) -> Polygon {
    let end = points[points.count - 1]
    let ahead = reach(from: points[points.count - 2], to: end)
    let left = end - ahead.perpendicular
    let right = end + ahead.perpendicular
    switch cap {
    // This sliver makes up for the slant of the outline's last edge, so that two ends can meet.
    case .butt: return [left, left + 0.003 * ahead, right + 0.003 * ahead, right]
    case .round: return oval(center: end, radii: Point(repeating: width / 2), steps: 48)
    case .square: return [left, left + ahead, right + ahead, right]
    }
  }

  /// Half the line's width, in the direction of an edge.
  private func reach(from start: Point, to end: Point) -> Point {
    (end - start) * (width / 2 / (end - start).length)
  }
}

/// An open line through points, with the distance along it to each.
private struct Path {
  private(set) var points: [Point]
  private var distances = [0.0]

  var length: Double { distances[distances.count - 1] }

  /// A repeated point is dropped, since an edge with no length has no direction.
  init(_ all: [Point]) {
    points = [all[0]]
    for point in all {
      let step = (point - points[points.count - 1]).length
      guard step > 1e-6 else { continue }
      points.append(point)
      distances.append(length + step)
    }
  }

  func part(_ span: ClosedRange<Double>) -> Path {
    let between = zip(points, distances).filter { span.contains($0.1) }.map(\.0)
    return Path([point(at: span.lowerBound)] + between + [point(at: span.upperBound)])
  }

  private func point(at distance: Double) -> Point {
    guard let next = distances.firstIndex(where: { $0 > distance }) else {
      return points[points.count - 1]
    }
    let share = (distance - distances[next - 1]) / (distances[next] - distances[next - 1])
    return points[next - 1] + share * (points[next] - points[next - 1])
  }
}
