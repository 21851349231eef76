import CEpoxy
import GlazeCore

/// Reads a framebuffer back without waiting, so that the next frame can be drawn meanwhile.
package final class PixelReader {
  private let name = generate(glGenBuffers)
  private var byteCount = 0
  private static let target = GLenum(GL_PIXEL_PACK_BUFFER)

  package init() {}

  deinit { delete(name, with: glDeleteBuffers) }

  package func start(reading framebuffer: Framebuffer) {
    glBindBuffer(Self.target, name)
    if byteCount != framebuffer.texture.byteCount {
      byteCount = framebuffer.texture.byteCount
      glBufferData(Self.target, byteCount, nil, GLenum(GL_STREAM_READ))
    }
    framebuffer.read(rows: framebuffer.size.height, to: nil)
    glBindBuffer(Self.target, 0)
  }

  /// Waits for the last read that was started. The pixels are valid only inside `body`.
  package func finish(_ body: (UnsafeRawBufferPointer) throws -> Void) throws {
    glBindBuffer(Self.target, name)
    defer { glBindBuffer(Self.target, 0) }
    let pixels = glMapBufferRange(Self.target, 0, byteCount, GLbitfield(GL_MAP_READ_BIT))
    defer { if pixels != nil { _ = glUnmapBuffer(Self.target) } }
    // Only now has the frame been drawn, so only now can a reset that it caused be seen.
    try Driver.checkErrors()
    guard let pixels else {
      throw Diagnostic("the driver could not return the picture; it may be out of memory")
    }
    try body(UnsafeRawBufferPointer(start: pixels, count: byteCount))
  }
}
