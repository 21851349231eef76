/// The size of a picture, in whole pixels.
public struct PixelSize: Hashable, Sendable, CustomStringConvertible {
  public var width: Int
  public var height: Int

  public init(width: Int, height: Int) {
    self.width = width
    self.height = height
  }

  package var vector: Vector { Vector(Double(width), Double(height)) }
  public var area: Int { width * height }
  package var longerSide: Int { max(width, height) }
  public var description: String { "\(width)x\(height)" }

  /// Each side divided by `factor`, rounding up.
  package func reduced(by factor: Int) -> PixelSize {
    PixelSize(width: (width + factor - 1) / factor, height: (height + factor - 1) / factor)
  }

  package func validate() throws {
    guard width > 0, height > 0 else {
      throw Diagnostic("the size \(self) is empty; give at least 1x1")
    }
    try Limit.pixelsPerSide.check(longerSide)
  }
}
