import GlazeCore
import GlazeFormats
import Glibc

/// Encodes video by piping frames to ffmpeg.
///
/// ffmpeg is handed an open file and never its name, so no name can be taken for an option or a
/// protocol, and a failure leaves nothing behind.
package final class VideoWriter {
  private let file: OutputFile
  private let ffmpeg: ChildProcess
  /// For a format with alpha: the frame whose rows are still arriving.
  private var pending: Bitmap?

  package init(_ file: OutputFile, settings: VideoSettings) throws {
    self.file = file
    if settings.format == .webm { pending = Bitmap(size: settings.size, bytes: []) }
    do {
      ffmpeg = try ChildProcess(
        ["ffmpeg"] + settings.arguments(isSeekable: file.isSeekable), sharing: file.descriptor)
    } catch {
      let cause = error.code == ENOENT ? "it is not installed" : error.description
      throw Diagnostic(
        "video needs ffmpeg, and \(cause); install it (apt install ffmpeg), or write numbered PNGs",
        file: file.path)
    }
  }

  /// Takes any number of whole rows, from the top down, frame after frame.
  package func write(rows: UnsafeRawBufferPointer) throws {
    guard var frame = pending.take() else { return try send(rows) }
    defer { pending = frame }
    var rest = rows[...]
    while !rest.isEmpty {
      let taken = rest.prefix(frame.size.area * 4 - frame.bytes.count)
      frame.bytes += UnsafeRawBufferPointer(rebasing: taken)
      rest = rest.dropFirst(taken.count)
      guard frame.bytes.count == frame.size.area * 4 else { return }
      frame.bleedColorIntoClearPixels()
      try frame.bytes.withUnsafeBytes(send)
      frame.bytes.removeAll(keepingCapacity: true)
    }
  }

  /// Waits for the encoder and commits the file.
  package func finish() throws {
    if let complaint = ffmpeg.finish() { throw failure(complaint) }
    try file.commit()
  }

  private func send(_ bytes: UnsafeRawBufferPointer) throws {
    guard !ffmpeg.write(bytes) else { return }
    throw failure(ffmpeg.finish() ?? "it stopped reading")
  }

  private func failure(_ complaint: String) -> Diagnostic {
    Diagnostic("ffmpeg failed: \(complaint)", file: file.path)
  }
}
