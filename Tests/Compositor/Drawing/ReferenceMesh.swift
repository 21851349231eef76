import Glibc

/// SwiftUI's mesh gradient in double precision, from Bézier edges and the textbook Coons formula.
package struct ReferenceMesh: Sendable {
  package typealias Channels = SIMD4<Double>

  package var width: Int
  package var height: Int
  package var points: [SIMD2<Double>]
  /// Straight sRGB.
  package var colors: [Channels]
  package var smoothsColors = true
  package var isPerceptual = false

  package init(width: Int, height: Int, points: [SIMD2<Double>], colors: [Channels]) {
    self.width = width
    self.height = height
    self.points = points
    self.colors = colors
  }

  /// Premultiplied colours from 0 to 1, row by row; nil where no patch covers the pixel's centre.
  package func image(width pixelsAcross: Int, height pixelsDown: Int) -> [Channels?] {
    let size = SIMD2(pixelsAcross, pixelsDown)
    return image(in: Region(size: size), on: Grid(scale: 1, size: Point(size)))
  }

  /// Each patch is walked in order of v, and every pixel near the walk is solved for exactly.
  func image(in region: Region, on grid: Grid) -> [Channels?] {
    var image = [Channels?](repeating: nil, count: region.area)
    let size = grid.size * grid.scale
    let places = points.map { Channels($0.x, $0.y, 0, 0) }
    let tints = colors.map { Perceptual.mixable($0, if: isPerceptual) }
    for corner in points.indices where corner % width < width - 1 && corner / width < height - 1 {
      let shape = patch(places, at: corner, handles: Self.positionHandles)
      let tint = patch(
        tints, at: corner, handles: smoothsColors ? Self.colorHandles : Self.straightHandles)
      func position(_ uv: Point) -> Point { grid.origin + shape.value(uv).lowHalf * size }
      var solved: [Int: Point] = [:]
      let steps = Int(1.6 * shape.speed(size: size)) + 1
      for step in 0..<(steps + 1) * (steps + 1) {
        let start = Point(Double(step % (steps + 1)), Double(step / (steps + 1))) / Double(steps)
        let pixel = position(start).rounded(.down)
        guard region.columns.contains(Int(pixel.x)), region.rows.contains(Int(pixel.y)) else {
          continue
        }
        let index =
          (Int(pixel.y) - region.rows.lowerBound) * region.columns.count + Int(pixel.x)
          - region.columns.lowerBound
        // A pixel that the frame only partly covers takes the colour just inside the frame.
        let target = (pixel + 0.5).clamped(
          lowerBound: grid.origin + 0.01, upperBound: grid.origin + size - 0.01)
        guard solved[index].map({ ($0 - start).length > 0.2 }) ?? true,
          let uv = Self.solve(position, for: target, from: start),
          uv.y >= solved[index]?.y ?? -1
        else { continue }
        solved[index] = uv
        image[index] = Perceptual.finished(tint.value(uv), if: isPerceptual)
      }
    }
    return image
  }

  /// Newton's method.
  private static func solve(_ position: (Point) -> Point, for target: Point, from start: Point)
    -> Point?
  {
    var uv = start
    for _ in 0..<8 {
      let here = position(uv)
      let miss = target - here
      if miss.length < 1e-4 { return uv.min() >= -1e-6 && uv.max() <= 1 + 1e-6 ? uv : nil }
      let alongU = (position(uv + Point(1e-6, 0)) - here) / 1e-6
      let alongV = (position(uv + Point(0, 1e-6)) - here) / 1e-6
      uv += Point(miss.cross(alongV), alongU.cross(miss)) / alongU.cross(alongV)
    }
    return nil
  }

  /// Each edge's four control points.
  private struct Patch {
    var top: [Channels]
    var bottom: [Channels]
    var left: [Channels]
    var right: [Channels]

    func value(_ uv: Point) -> Channels {
      func mix(_ a: Channels, _ b: Channels, _ t: Double) -> Channels { a + t * (b - a) }
      let between = mix(bezier(top, uv.x), bezier(bottom, uv.x), uv.y)
      let across = mix(bezier(left, uv.y), bezier(right, uv.y), uv.x)
      let corners = mix(mix(top[0], top[3], uv.x), mix(bottom[0], bottom[3], uv.x), uv.y)
      return between + across - corners
    }

    /// A bound on the pixels that an edge of a patch of positions moves for each unit of u or v.
    func speed(size: Point) -> Double {
      let legs = [top, bottom, left, right].flatMap { zip($0, $0.dropFirst()).map { $1 - $0 } }
      return 3 * legs.reduce(0) { max($0, ($1.lowHalf * size).length) }
    }
  }

  private typealias Handles = (_ back: Channels, _ forth: Channels) -> (
    before: Channels, after: Channels
  )

  private func patch(_ values: [Channels], at corner: Int, handles: Handles) -> Patch {
    func edge(from start: Int, step: Int) -> [Channels] {
      func offsets(_ index: Int) -> (before: Channels, after: Channels) {
        let (place, count) = step == 1 ? (index % width, width) : (index / width, height)
        return handles(
          place > 0 ? values[index] - values[index - step] : .zero,
          place < count - 1 ? values[index + step] - values[index] : .zero)
      }
      let end = start + step
      return [
        values[start], values[start] + offsets(start).after, values[end] - offsets(end).before,
        values[end],
      ]
    }
    return Patch(
      top: edge(from: corner, step: 1), bottom: edge(from: corner + width, step: 1),
      left: edge(from: corner, step: width), right: edge(from: corner + 1, step: width))
  }

  private static func positionHandles(_ back: Channels, _ forth: Channels) -> (Channels, Channels) {
    func length(_ v: Channels) -> Double { hypot(v.x, v.y) }
    func unit(_ v: Channels) -> Channels { length(v) > 1e-9 ? v / length(v) : .zero }
    let tangent = unit(unit(back) + unit(forth))
    return (tangent * length(back) / 3, tangent * length(forth) / 3)
  }

  private static func colorHandles(_ back: Channels, _ forth: Channels) -> (Channels, Channels) {
    let slope = Channels(
      (0..<4).map { channel -> Double in
        let (b, f) = (back[channel], forth[channel])
        return b * f > 0 ? copysign(min(abs(b + f) / 2, 3 * abs(b), 3 * abs(f)), f) : 0
      })
    return (slope / 3, slope / 3)
  }

  /// Straight edges make a Coons patch bilinear.
  private static func straightHandles(_ back: Channels, _ forth: Channels) -> (Channels, Channels) {
    (back / 3, forth / 3)
  }
}
