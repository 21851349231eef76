extension FloatImage {
  /// From rows of straight RGBA, as Glaze gives them.
  init(bytes: [UInt8], size: SIMD2<Int>) {
    let pixels = stride(from: 0, to: bytes.count, by: 4).map { start in
      let levels = SIMD4(bytes[start], bytes[start + 1], bytes[start + 2], bytes[start + 3])
      return Pixel(straight: Sketch.Color(levels) / 255)
    }
    self.init(Region(size: size), pixels: pixels)
  }

  /// Rows of straight RGBA.
  var bytes: [UInt8] {
    var bytes: [UInt8] = []
    for pixel in pixels {
      let straight = RGBA(pixel.color.valid.straight, pixel.color.valid.w)
      for channel in 0..<4 { bytes.append(UInt8((255 * straight[channel]).rounded())) }
    }
    return bytes
  }
}
