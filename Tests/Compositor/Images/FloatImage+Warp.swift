extension FloatImage {
  /// The image as `matrix` maps it, as far as that lies in `window`.
  func warped(by matrix: Matrix, within window: Region) -> FloatImage {
    let corners = region.corners.compactMap(matrix.map)
    let reached = corners.count == 4 ? Region(around: corners).grown(by: 2) : window
    let inverse = matrix.inverse
    let fine = loosened(at: Slack.filtering)
    let coarse = loosened(at: Slack.jagged)
    let source = FloatImage(region) { center in
      (matrix.magnification(at: center) > 1.5 ? coarse : fine).sample(at: center)
    }
    return FloatImage(reached.intersection(window), samples: 3) { point in
      inverse.map(point).map { source.sample(at: $0) } ?? .clear
    }
    .loosened(at: Slack.filtering)
  }
}
