/// A rectangle of whole pixels.
struct Region {
  var columns: Range<Int>
  var rows: Range<Int>

  var area: Int { columns.count * rows.count }

  var corners: [Point] {
    [columns.lowerBound, columns.upperBound].flatMap { x in
      [rows.lowerBound, rows.upperBound].map { Point(Double(x), Double($0)) }
    }
  }

  func grown(x: Int, y: Int) -> Region {
    Region(
      columns: columns.lowerBound - x..<columns.upperBound + x,
      rows: rows.lowerBound - y..<rows.upperBound + y)
  }

  func grown(by margin: Int) -> Region { grown(x: margin, y: margin) }

  func union(_ other: Region) -> Region { Region(around: corners + other.corners) }

  func intersection(_ other: Region) -> Region {
    Region(columns: columns.clamped(to: other.columns), rows: rows.clamped(to: other.rows))
  }
}

extension Region {
  init(size: SIMD2<Int>) { self.init(columns: 0..<size.x, rows: 0..<size.y) }

  init(around points: [Point]) {
    let first = points.first ?? .zero
    let low = points.reduce(first, pointwiseMin).rounded(.down)
    let high = points.reduce(first, pointwiseMax).rounded(.up)
    self.init(columns: Int(low.x)..<Int(high.x), rows: Int(low.y)..<Int(high.y))
  }
}
