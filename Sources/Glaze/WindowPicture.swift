import GlazeGL
import GlazeRender

/// The scene's picture in a window. What a window shows is lost at each swap, so the picture lives
/// in a framebuffer of its own, where only what has changed need be drawn again.
package final class WindowPicture {
  private let renderer: Renderer
  private var framebuffer: Framebuffer?

  package init(_ renderer: Renderer) { self.renderer = renderer }

  /// Brings the picture to `frame`, and copies it to the window's origin. With `repaintsAll`, it
  /// draws every pixel, as a frame that is being timed must.
  package func show(_ frame: Frame, size: PixelSize, scale: Double, repaintsAll: Bool) throws {
    try renderer.driver.validate(size)
    try renderer.borrowingContext {
      let picture = try framebuffer(size: size)
      var output = Output(size: size, scale: scale)
      output.isLikeWindow = true
      output.holdsLastFrame = !repaintsAll
      try renderer.draw(frame, for: output, into: picture.name)
      picture.copyToWindow()
    }
  }

  private func framebuffer(size: PixelSize) throws -> Framebuffer {
    if let framebuffer, framebuffer.size == size { return framebuffer }
    framebuffer = nil
    let new = try Framebuffer(size: size, format: .bgra8)
    framebuffer = new
    return new
  }
}
