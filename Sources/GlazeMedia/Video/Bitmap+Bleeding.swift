import GlazeCore

extension Bitmap {
  /// As far as a player's chroma filter, or the ringing in an encoder's block, carries a colour.
  private static let bleedReach: UInt8 = 16

  /// Gives each clear pixel near a visible one that pixel's colour, and leaves alpha as it is.
  ///
  /// Video stores colour at half resolution and without regard to alpha, so the black of clear
  /// pixels would mix into the edge of a shape as a dark fringe. Two sweeps, down and then up,
  /// carry the nearest colour along with its distance. The pixels are 8-bit RGBA.
  mutating func bleedColorIntoClearPixels() {
    let (width, height) = (size.width, size.height)
    bytes.withUnsafeMutableBytes { bytes in
      let pixels = bytes.assumingMemoryBound(to: SIMD4<UInt8>.self)
      guard pixels.contains(where: { $0.w == 0 }) else { return }
      var distances = pixels.map { $0.w == 0 ? Self.bleedReach + 1 : 0 }
      distances.withUnsafeMutableBufferPointer { distances in
        func take(_ index: Int, from neighbor: Int) {
          guard distances[neighbor] + 1 < distances[index] else { return }
          distances[index] = distances[neighbor] + 1
          pixels[index] = pixels[neighbor]
          pixels[index].w = 0
        }
        for y in 0..<height {
          for x in 0..<width {
            if x > 0 { take(y * width + x, from: y * width + x - 1) }
            if y > 0 { take(y * width + x, from: (y - 1) * width + x) }
          }
        }
        for y in (0..<height).reversed() {
          for x in (0..<width).reversed() {
            if x + 1 < width { take(y * width + x, from: y * width + x + 1) }
            if y + 1 < height { take(y * width + x, from: (y + 1) * width + x) }
          }
        }
      }
    }
  }
}
