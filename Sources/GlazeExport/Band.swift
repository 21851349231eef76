import Glaze

/// Some rows of straight RGBA.
struct Band {
  let bytes: UnsafeRawBufferPointer
  let depth: Offscreen.Depth

  var isOpaque: Bool { depth == .eight ? isOpaque(as: UInt8.self) : isOpaque(as: UInt16.self) }

  /// A copy of the rows, laid over `matte` if there is one. It takes the memory of `spare`.
  func copy(over matte: Color?, reusing spare: consuming [UInt8]) -> [UInt8] {
    var copy = spare
    copy.removeAll(keepingCapacity: true)
    copy += bytes
    guard let color = matte?.components() else { return copy }
    copy.withUnsafeMutableBytes {
      if depth == .eight {
        Self.flatten($0.assumingMemoryBound(to: UInt8.self), over: color)
      } else {
        Self.flatten($0.assumingMemoryBound(to: UInt16.self), over: color)
      }
    }
    return copy
  }

  private func isOpaque<Sample: FixedWidthInteger & SIMDScalar>(as _: Sample.Type) -> Bool {
    bytes.assumingMemoryBound(to: SIMD4<Sample>.self).reduce(Sample.max) { $0 & $1.w } == .max
  }

  private static func flatten<Sample: FixedWidthInteger>(
    _ samples: UnsafeMutableBufferPointer<Sample>, over color: SIMD4<Double>
  ) {
    let full = Int(Sample.max)
    let matte = SIMD4<Int>(color * Double(full), rounding: .toNearestOrEven)
    for pixel in stride(from: 0, to: samples.count, by: 4) where samples[pixel + 3] < .max {
      let alpha = Int(samples[pixel + 3])
      for channel in 0..<3 {
        let sum = Int(samples[pixel + channel]) * alpha + matte[channel] * (full - alpha)
        samples[pixel + channel] = Sample((sum + full / 2) / full)
      }
      samples[pixel + 3] = .max
    }
  }
}
