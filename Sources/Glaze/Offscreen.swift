import GlazeGL
import GlazeRender

/// Draws frames to memory, as rows of sRGB with straight alpha from the top down.
///
/// It works in bands, so a picture of any size needs little memory, and keeps one band in flight,
/// so that the GPU draws the next while the caller has the last.
public final class Offscreen {
  public enum Depth: Int, Sendable {
    case eight = 8
    /// In the machine's byte order.
    case sixteen = 16
  }

  /// Takes some whole rows of four channels. They are valid only during the call.
  public typealias RowSink = (UnsafeRawBufferPointer) throws -> Void

  public let renderer: Renderer
  public let size: PixelSize
  public let scale: Double
  public let depth: Depth

  /// Set it if only one frame will be drawn, which then compiles fewer programs.
  package var isOneOff = false

  private let band: Framebuffer
  private var readers = (filling: PixelReader(), waiting: PixelReader())
  private var rowsWaiting = 0

  /// Enough for a 1080p frame to be one band.
  private static let bandArea = 1920 * 1080

  public convenience init(
    _ renderer: Renderer, size: PixelSize, scale: Double = 1, depth: Depth = .eight
  ) throws {
    try size.validate()
    try self.init(
      renderer, size: size, scale: scale, depth: depth, bandRows: Self.bandArea / size.width)
  }

  package init(_ renderer: Renderer, size: PixelSize, scale: Double, depth: Depth, bandRows: Int)
    throws
  {
    try renderer.driver.validate(size)
    // Derivatives come from 2×2 blocks of pixels, which must be the same blocks in every band.
    let evenRows = max(bandRows - bandRows % 2, 2)
    self.renderer = renderer
    self.size = size
    self.scale = scale
    self.depth = depth
    let bandSize = PixelSize(
      width: size.width, height: size.height <= bandRows ? size.height : evenRows)
    band = try renderer.borrowingContext {
      try Framebuffer(size: bandSize, format: depth == .eight ? .rgba8 : .rgba16)
    }
  }

  /// The size in points, to give a `Simulation`.
  public var canvas: Vector { size.vector / scale }

  /// The whole picture.
  public func pixels(of frame: Frame) throws -> Bitmap {
    var bytes: [UInt8] = []
    bytes.reserveCapacity(size.area * band.texture.format.bytesPerPixel)
    try render(frame) { bytes += $0 }
    return Bitmap(size: size, bytes: bytes)
  }

  /// Hands over every row of the frame before it returns.
  public func render(_ frame: Frame, rows: RowSink) throws {
    try submit(frame, rows: rows)
    try flush(rows: rows)
  }

  /// Like `render`, but the frame's last band comes with the next `submit` or `flush`.
  public func submit(_ frame: Frame, rows: RowSink) throws {
    var output = Output(size: size, scale: scale)
    output.isEightBit = depth == .eight
    output.hasStraightAlpha = true
    output.isOneOff = isOneOff
    for top in stride(from: 0, to: size.height, by: band.size.height) {
      output.region = Rect(origin: Vector(0, Double(top)), size: band.size.vector)
      try renderer.draw(frame, for: output, into: band.name)
      renderer.borrowingContext { readers.filling.start(reading: band) }
      try flush(rows: rows)
      readers = (readers.waiting, readers.filling)
      rowsWaiting = min(band.size.height, size.height - top)
    }
  }

  public func flush(rows: RowSink) throws {
    let byteCount = rowsWaiting * size.width * band.texture.format.bytesPerPixel
    guard byteCount > 0 else { return }
    rowsWaiting = 0
    try renderer.borrowingContext {
      try Driver.checkErrors()
      try readers.waiting.finish {
        try rows(UnsafeRawBufferPointer(rebasing: $0.prefix(byteCount)))
      }
    }
  }
}
