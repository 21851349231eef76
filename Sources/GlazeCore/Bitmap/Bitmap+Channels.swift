/// Arithmetic on pictures of four channels, with 8 or 16 bits each.
extension Bitmap {
  package var bytesPerPixel: Int { bytes.count / size.area }

  /// The fourth channel alone, in 8 bits.
  package var alpha: Bitmap {
    let step = bytesPerPixel
    // Of a 16-bit sample, this is the more significant byte.
    let offset = step == 8 && 1.bigEndian == 1 ? step - 2 : step - 1
    return Bitmap(size: size, bytesPerPixel: 1) { result in
      let result = result.assumingMemoryBound(to: UInt8.self)
      for index in 0..<size.area { result[index] = bytes[index * step + offset] }
    }
  }

  package mutating func premultiply() {
    mapPixels { pixel, full in
      var product = (pixel &* pixel.w &+ full / 2) / full
      product.w = pixel.w
      return product
    }
  }

  package mutating func unpremultiply() {
    mapPixels { pixel, full in
      var quotient = (pixel &* full &+ pixel.w / 2) / max(pixel.w, 1)
      quotient.w = pixel.w
      return pointwiseMin(quotient, SIMD4(repeating: full))
    }
  }

  package mutating func makeOpaque() {
    mapPixels { pixel, full in SIMD4(pixel.x, pixel.y, pixel.z, full) }
  }

  /// Changes each pixel that is not opaque. `change` also gets the value of a full channel.
  @inline(__always)
  private mutating func mapPixels(_ change: (SIMD4<UInt32>, UInt32) -> SIMD4<UInt32>) {
    @inline(__always) func map<Sample: FixedWidthInteger & SIMDScalar>(
      _ bytes: UnsafeMutableRawBufferPointer, as _: Sample.Type
    ) {
      let pixels = bytes.assumingMemoryBound(to: SIMD4<Sample>.self)
      for index in pixels.indices where pixels[index].w < .max {
        let changed = change(SIMD4(truncatingIfNeeded: pixels[index]), UInt32(Sample.max))
        pixels[index] = SIMD4(truncatingIfNeeded: changed)
      }
    }
    let isDeep = bytesPerPixel == 8
    bytes.withUnsafeMutableBytes { isDeep ? map($0, as: UInt16.self) : map($0, as: UInt8.self) }
  }
}
