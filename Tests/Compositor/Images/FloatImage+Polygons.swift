extension FloatImage {
  private static let linesPerPixel = 32

  /// How much of each pixel the union of some polygons covers. It is measured exactly along each
  /// of many level lines through the pixel.
  init(covering polygons: [Polygon]) {
    let region = Region(around: polygons.flatMap { $0 }).grown(by: 2)
    let width = region.columns.count
    var coverage = [Double](repeating: 0, count: region.area)
    for (line, crossings) in Self.crossings(of: polygons, in: region).enumerated() {
      let row = line / Self.linesPerPixel
      var winding = 0
      var start = 0.0
      for crossing in crossings.sorted(by: { $0.x < $1.x }) {
        if winding == 0 { start = crossing.x }
        winding += crossing.direction
        guard winding == 0 else { continue }
        for column in Int(start)...Int(crossing.x) {
          let length = min(crossing.x, Double(column + 1)) - max(start, Double(column))
          coverage[row * width + column] += length / Double(Self.linesPerPixel)
        }
      }
    }
    self.init(region, pixels: coverage.map { Pixel(coverage: Float($0)) })
  }

  private struct Crossing {
    /// From the region's left.
    var x: Double
    /// 1 into a polygon, and -1 out of it.
    var direction: Int
  }

  private static func crossings(of polygons: [Polygon], in region: Region) -> [[Crossing]] {
    var lines = [[Crossing]](repeating: [], count: region.rows.count * linesPerPixel)
    let origin = region.corners[0]
    for polygon in polygons {
      let points = polygon.map { ($0 - origin) * Point(1, Double(linesPerPixel)) - Point(0, 0.5) }
      let edges = Array(zip(points, points.dropFirst() + points.prefix(1)))
      let isClockwise = edges.map { $0.cross($1) }.reduce(0, +) > 0
      for (start, end) in edges {
        let direction = (end.y < start.y) == isClockwise ? 1 : -1
        for line in Int(min(start.y, end.y).rounded(.up))..<Int(max(start.y, end.y).rounded(.up)) {
          let share = (Double(line) - start.y) / (end.y - start.y)
          lines[line].append(Crossing(x: start.x + share * (end.x - start.x), direction: direction))
        }
      }
    }
    return lines
  }
}
