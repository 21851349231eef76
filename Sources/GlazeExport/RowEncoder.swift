import Glaze
import GlazeMedia

/// Takes rows of straight RGBA, and makes a file of them.
protocol RowEncoder: AnyObject {
  func write(rows: UnsafeRawBufferPointer) throws
  /// Until this returns, nothing is at the file's path.
  func finish() throws
}

extension PNGWriter: RowEncoder {}
extension JPEGWriter: RowEncoder {}
extension WebPWriter: RowEncoder {}
extension VideoWriter: RowEncoder {}

extension OutputFile: RowEncoder {
  func write(rows: UnsafeRawBufferPointer) throws { try write(rows) }
  func finish() throws { try commit() }
}
