import Glibc

extension Sketch.Paint {
  /// The paint over `region`. `backdrop` gives what lies beneath, blurred by so many points.
  func image(in region: Region, on grid: Grid, backdrop: (Double) -> FloatImage) -> FloatImage {
    let size = grid.size
    func painted(_ color: (Point) -> Pixel) -> FloatImage {
      FloatImage(region, smoothing: { color(grid.point(at: $0)) })
    }
    switch self {
    case .color(let color):
      return FloatImage(
        region, pixels: Array(repeating: Pixel(straight: color), count: region.area))
    case .gradient(let color): return painted { Self.ownGradient(of: color, down: $0.y / size.y) }
    case .linearGradient(let stops, let start, let end):
      let ramp = Ramp(stops)
      let line = (end - start) * size
      return painted { ramp[($0 - start * size).dot(line) / line.dot(line)] }
    case .radialGradient(let stops, let center, let radii):
      let ramp = Ramp(stops)
      let span = radii.upperBound - radii.lowerBound
      return painted { ramp[(($0 - center * size).length - radii.lowerBound) / span] }
    case .angularGradient(let stops, let center, let angles):
      let ramp = Ramp(stops)
      let middle = Point(angle: (angles.lowerBound + angles.upperBound).radians / 2)
      let sweep = (angles.upperBound - angles.lowerBound).radians
      let image = painted { point in
        let ray = point - center * size
        return ramp[0.5 + atan2(middle.cross(ray), middle.dot(ray)) / sweep]
      }
      // Every colour meets at the centre, so the pixels there may have any of them.
      return image.loosened(by: 1, near: [grid.pixel(at: center * size)], reach: 1.5)
    case .mesh(let mesh, let background):
      let colors = mesh.image(in: region, on: grid)
      let pixels = colors.map { $0.map { Pixel(color: RGBA($0)) } ?? Pixel(straight: background) }
      return FloatImage(region, pixels: pixels.map { $0.loosened(by: Slack.mesh) })
        .loosened(at: Slack.jagged).loosened(at: Slack.meshFringe)
    case .image(let mode): return Self.photo(mode, in: region, on: grid)
    case .shader(let amount):
      return painted { UserShaders.paint(at: $0, size: size, amount: amount) }
    case .backdrop(let blur): return backdrop(blur)
    }
  }

  private static func ownGradient(of color: Sketch.Color, down: Double) -> Pixel {
    let lifted = 0.2 + 0.86 * color.rgb
    var rgb = lifted + (color.rgb - lifted) * (down / 0.7).clamped
    if color.rgb == .one { rgb = SIMD3(repeating: 1 - 0.1 * ((down - 0.3) / 0.7).clamped) }
    return Pixel(straight: SIMD4(pointwiseMin(rgb, .one), color.w))
  }

  private static func photo(_ mode: Sketch.ContentMode, in region: Region, on grid: Grid)
    -> FloatImage
  {
    var zoom = grid.size / Assets.size
    if mode == .fill { zoom = Point(repeating: zoom.max()) }
    if mode == .fit { zoom = Point(repeating: zoom.min()) }
    let photo = Assets.photo.map { $0.loosened(by: Slack.picture) }.loosened(at: Slack.filtering)
    return FloatImage(
      region,
      smoothing: { pixel in
        let fromCenter: Point = grid.point(at: pixel) - grid.size / 2
        let place: Point = fromCenter / zoom + Assets.size / 2
        let isOutside = any(place .< 0) || any(place .> Assets.size)
        return mode == .fit && isOutside ? .clear : photo.sample(at: place, extendsEdges: true)
      })
  }
}

/// A gradient's colour at each location.
private struct Ramp {
  let stops: Sketch.Stops
  let colors: [SIMD4<Double>]

  init(_ stops: Sketch.Stops) {
    self.stops = stops
    colors = stops.colors.map { Perceptual.mixable($0, if: stops.isPerceptual) }
  }

  subscript(location: Double) -> Pixel {
    var mixture = colors[0]
    for next in 1..<colors.count where location > stops.locations[next - 1] {
      let start = stops.locations[next - 1]
      let share = ((location - start) / (stops.locations[next] - start)).clamped
      mixture = colors[next - 1] + share * (colors[next] - colors[next - 1])
    }
    return Pixel(color: RGBA(Perceptual.finished(mixture, if: stops.isPerceptual)))
  }
}

extension FloatImage {
  /// One sample for each pixel where `paint` is smooth, and the mean of many at its hard edges.
  fileprivate init(_ region: Region, smoothing paint: (Point) -> Pixel) {
    let rough = FloatImage(region, atCenters: paint)
    let bends = rough.map { Pixel(color: $0.color) }.loosened(at: Slack.Edge(shift: 0, softness: 1))
    let smooth = FloatImage(region) { x, y in
      guard bends[x, y].slack > 4 * Slack.level else { return rough[x, y] }
      return FloatImage(Region(columns: x..<x + 1, rows: y..<y + 1), samples: 6, of: paint)[x, y]
    }
    self = smooth.loosened(at: Slack.filtering)
  }
}
