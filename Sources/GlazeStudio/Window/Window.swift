import CEpoxy
import CGLFW
import GlazeCore

/// A window with an OpenGL 3.3 context. It belongs to the main thread.
package final class Window {
  let handle: OpaquePointer
  /// What has happened and is not yet dealt with, oldest first.
  var events: [WindowEvent] = []
  /// The last key to go down, which typed any character that comes next.
  var lastKey: WindowEvent.Key?

  /// Where it was before it went full screen.
  var windowedFrame = (corner: SIMD2<Int32>.zero, size: SIMD2<Int32>.one)

  // Kept, since on X11 each question is a round trip to the server.
  package private(set) var pixelSize: PixelSize
  /// The monitor's pixels a point.
  package internal(set) var contentScale = 1.0
  private var isMinimized = false
  var knownRate: Double?
  /// In screen coordinates, which are pixels on X11 and points on Wayland.
  private var size = Vector.one

  private lazy var reportsResets = epoxy_has_gl_extension("GL_ARB_robustness")
  private var waylandVsync: WaylandVsync?

  /// Opens it, `size` screen coordinates large, and makes its context current.
  package convenience init(title: String, size: PixelSize, vsync: Bool = true) throws {
    try self.init(title: title, size: size, isInPoints: false, vsync: vsync)
  }

  init(title: String, size: PixelSize, isInPoints: Bool, vsync: Bool = true) throws {
    try size.validate()
    try GLFW.start()
    handle = try GLFW.makeWindow(title: title, size: size, isInPoints: isInPoints, sharing: nil)
    pixelSize = size
    glfwMakeContextCurrent(handle)
    if vsync { waylandVsync = WaylandVsync(window: handle) }
    glfwSwapInterval(vsync && waylandVsync == nil ? 1 : 0)
    installCallbacks()
    measure()
  }

  deinit { glfwDestroyWindow(handle) }

  package var shouldClose: Bool { glfwWindowShouldClose(handle) == GLFW_TRUE }

  /// Whether a frame would go unseen.
  var isHidden: Bool { isMinimized || waylandVsync?.isWaiting == true }

  /// Shows what was drawn into framebuffer 0.
  package func present() {
    guard let waylandVsync else { return glfwSwapBuffers(handle) }
    waylandVsync.swapBuffers()
  }

  /// Answers the window system without waiting, for a caller that takes no input.
  package func poll() {
    glfwPollEvents()
    events.removeAll(keepingCapacity: true)
  }

  /// Collects events, sleeping until there is one, `wake` is called, or `seconds` have passed.
  func wait(atMost seconds: Double) {
    if seconds <= 0 {
      glfwPollEvents()
    } else if seconds.isFinite {
      glfwWaitEventsTimeout(seconds)
    } else {
      glfwWaitEvents()
    }
  }

  /// Ends a `wait`, from any thread.
  @Sendable static func wake() { glfwPostEmptyEvent() }

  /// Throws if the GPU has been reset, which takes every GL object with it.
  func checkContext() throws {
    guard reportsResets, epoxy_glGetGraphicsResetStatusARB() != GL_NO_ERROR else { return }
    throw Diagnostic("the GPU was reset, perhaps by a shader that ran too long; \(GLFW.workIsKept)")
  }

  func close() { glfwSetWindowShouldClose(handle, GLFW_TRUE) }

  /// Turns down a request to close, and comes back into view to say why.
  func stayOpen() {
    glfwSetWindowShouldClose(handle, GLFW_FALSE)
    if isHidden { glfwRestoreWindow(handle) }
  }

  func setTitle(_ title: String) { glfwSetWindowTitle(handle, title) }

  func pixel(at position: Vector) -> Vector { position * pixelSize.vector / size }

  func measure() {
    var (width, height, scale): (Int32, Int32, Float) = (0, 0, 1)
    glfwGetWindowSize(handle, &width, &height)
    size = Vector(Double(max(width, 1)), Double(max(height, 1)))
    glfwGetFramebufferSize(handle, &width, &height)
    pixelSize = PixelSize(width: max(Int(width), 1), height: max(Int(height), 1))
    isMinimized = width * height == 0 || glfwGetWindowAttrib(handle, GLFW_ICONIFIED) == GLFW_TRUE
    glfwGetWindowContentScale(handle, &scale, nil)
    contentScale = scale > 0 ? Double(scale).clamped(to: 0.5...8) : 1
    knownRate = nil
    events.append(.needsDrawing)
  }
}
