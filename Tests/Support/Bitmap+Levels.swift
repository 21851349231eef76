import Glaze

extension Bitmap {
  /// Of a picture with 16 bits a sample.
  public var samples: [UInt16] { bytes.withUnsafeBytes { Array($0.bindMemory(to: UInt16.self)) } }

  /// Red, green, blue and alpha, in levels of 255 whether it has 8 or 16 bits a sample.
  public func levels(x: Int, y: Int) -> [Int] {
    let start = (y * size.width + x) * 4
    guard bytes.count > size.area * 4 else { return bytes[start..<start + 4].map(Int.init) }
    return samples[start..<start + 4].map { (Int($0) + 128) / 257 }
  }

  public func isNear(_ expected: [Int], x: Int, y: Int, within tolerance: Int) -> Bool {
    zip(levels(x: x, y: y), expected).allSatisfy { abs($0 - $1) <= tolerance }
  }
}
