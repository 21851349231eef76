extension Sketch.Shape {
  /// How much of each pixel the shape, or its stroke, covers.
  func coverage(on grid: Grid, stroke: Sketch.Stroke? = nil) -> FloatImage {
    switch self {
    case .text(let lettering): return stretched(lettering.coverage, over: grid)
    case .png: return stretched(Assets.ring, over: grid)
    default: break
    }
    var polygons = outlines(size: grid.size)
    if let stroke { polygons = polygons.flatMap(stroke.pieces) }
    var edge = Slack.outline
    edge.shift += Slack.continuousCorner * Float(continuousRadius(size: grid.size) * grid.scale)
    // The library that draws an SVG smooths edges in its own way.
    if case .svg = self { edge.softness = Slack.filtering.softness }
    let coverage = FloatImage(covering: polygons.map { $0.map(grid.pixel) }).loosened(at: edge)
    guard case .rectangle = self else { return coverage }
    let corners = outlines(size: grid.size)[0].map(grid.pixel)
    let width = (stroke?.width ?? 0) * grid.scale
    // The end of a dash is only approximate close to a sharp corner, so anything may be drawn there.
    if stroke?.isWhole == false { return coverage.loosened(by: 1, near: corners, reach: width + 2) }
    return coverage.loosened(by: Slack.sharpCorner, near: corners, reach: width / 2 + 1)
  }

  private func stretched(_ image: FloatImage, over grid: Grid) -> FloatImage {
    let scale = grid.size / image.region.corners[3]
    let matrix = Matrix(scale: scale).then(grid.matrix)
    let frame = Region(around: [grid.origin, grid.pixel(at: grid.size)]).grown(by: 3)
    return image.map { Pixel(coverage: $0.alpha).loosened(by: min(Slack.picture, $0.alpha)) }
      .warped(by: matrix, within: frame)
  }
}
