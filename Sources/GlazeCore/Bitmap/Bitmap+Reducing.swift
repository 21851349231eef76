extension Bitmap {
  /// A picture of `whole` pixels, with each square of `factor` pixels averaged into one.
  /// `readRow` is asked for its rows in order, so only one of them is held at a time.
  package init(
    reducing whole: PixelSize, bytesPerPixel: Int, by factor: Int,
    readRow: (_ y: Int, _ row: UnsafeMutableRawPointer) throws -> Void
  ) rethrows {
    try self.init(size: whole.reduced(by: factor), bytesPerPixel: bytesPerPixel) {
      if bytesPerPixel == 8 {
        try Self.reduce(whole, by: factor, as: UInt16.self, into: $0, readRow: readRow)
      } else {
        try Self.reduce(whole, by: factor, as: UInt8.self, into: $0, readRow: readRow)
      }
    }
  }

  func reduced(by factor: Int) -> Bitmap {
    guard factor > 1 else { return self }
    let rowBytes = size.width * bytesPerPixel
    return Bitmap(reducing: size, bytesPerPixel: bytesPerPixel, by: factor) { y, row in
      UnsafeMutableRawBufferPointer(start: row, count: rowBytes)
        .copyBytes(from: bytes[y * rowBytes..<(y + 1) * rowBytes])
    }
  }

  private static func reduce<Sample: FixedWidthInteger & SIMDScalar>(
    _ size: PixelSize, by factor: Int, as _: Sample.Type, into result: UnsafeMutableRawPointer,
    readRow: (Int, UnsafeMutableRawPointer) throws -> Void
  ) rethrows {
    let width = size.reduced(by: factor).width
    let result = result.assumingMemoryBound(to: SIMD4<Sample>.self)
    let rows = UnsafeMutablePointer<SIMD4<Sample>>.allocate(capacity: size.width * factor)
    defer { rows.deallocate() }
    for top in stride(from: 0, to: size.height, by: factor) {
      let height = min(factor, size.height - top)
      for row in 0..<height { try readRow(top + row, rows + row * size.width) }
      for column in 0..<width {
        let left = column * factor
        var mean = WeightedMean()
        for row in 0..<height {
          for x in left..<min(left + factor, size.width) { mean.add(rows[row * size.width + x]) }
        }
        result[top / factor * width + column] = SIMD4(truncatingIfNeeded: mean.pixel)
      }
    }
  }
}

/// The mean of pixels with straight alpha. Each colour counts by its alpha, or the colour of clear
/// pixels would tint an edge.
private struct WeightedMean {
  private var red: UInt64 = 0
  private var green: UInt64 = 0
  private var blue: UInt64 = 0
  private var alpha: UInt64 = 0
  private var count: UInt64 = 0

  mutating func add<Sample: FixedWidthInteger>(_ pixel: SIMD4<Sample>) {
    let weight = UInt64(truncatingIfNeeded: pixel.w)
    red &+= UInt64(truncatingIfNeeded: pixel.x) &* weight
    green &+= UInt64(truncatingIfNeeded: pixel.y) &* weight
    blue &+= UInt64(truncatingIfNeeded: pixel.z) &* weight
    alpha &+= weight
    count &+= 1
  }

  var pixel: SIMD4<UInt64> {
    let color = (SIMD3(red, green, blue) &+ alpha / 2) / max(alpha, 1)
    return SIMD4(color, (alpha + count / 2) / count)
  }
}
