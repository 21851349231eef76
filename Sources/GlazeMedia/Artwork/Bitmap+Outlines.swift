import GlazeCore

extension Bitmap {
  /// Noise has an outline around nearly every pixel, and stroking that takes gigabytes.
  private static let outlinePoints = Limit(maximum: 2_000_000, name: "points in a stroked outline")

  /// The closed lines along which a mask reaches `threshold`, in pixels, by marching squares.
  func outlines(at threshold: UInt8) throws -> [[Vector]] {
    var tracer = Tracer(mask: self, threshold: threshold)
    var loops: [[Vector]] = []
    var pointCount = 0
    for y in 0..<size.height {
      var wasInside = false
      for x in 0..<size.width {
        let isInside = bytes[y * size.width + x] >= threshold
        if isInside, !wasInside, !tracer.traced[y * size.width + x] {
          loops.append(tracer.loop(leftOf: SIMD2(x, y)))
          pointCount += loops[loops.count - 1].count
          try Self.outlinePoints.check(pointCount)
        }
        wasInside = isInside
      }
    }
    return loops
  }
}

private struct Tracer {
  private static let left = SIMD2(-1, 0)

  let mask: Bitmap
  /// Half way between the lowest level that is inside and the highest that is not.
  let edge: Double
  /// The pixels whose left side is on a loop already.
  var traced: [Bool]

  init(mask: Bitmap, threshold: UInt8) {
    self.mask = mask
    edge = Double(threshold) - 0.5
    traced = Array(repeating: false, count: mask.size.area)
  }

  /// Walks clockwise along the sides between covered pixels and the rest.
  mutating func loop(leftOf start: SIMD2<Int>) -> [Vector] {
    var (pixel, outward) = (start, Self.left)
    var points: [Vector] = []
    repeat {
      if outward == Self.left { traced[pixel.y * mask.size.width + pixel.x] = true }
      let (inside, outside) = (level(at: pixel), level(at: pixel &+ outward))
      points.append(Vector(pixel) + 0.5 + Vector(outward) * (inside - edge) / (inside - outside))
      let ahead = SIMD2(-outward.y, outward.x)
      if level(at: pixel &+ ahead) < edge {
        outward = ahead
      } else if level(at: pixel &+ ahead &+ outward) < edge {
        pixel &+= ahead
      } else {
        (pixel, outward) = (pixel &+ ahead &+ outward, 0 &- ahead)
      }
    } while pixel != start || outward != Self.left
    return points
  }

  private func level(at pixel: SIMD2<Int>) -> Double {
    guard pixel.min() >= 0, pixel.x < mask.size.width, pixel.y < mask.size.height else { return 0 }
    return Double(mask.bytes[pixel.y * mask.size.width + pixel.x])
  }
}
