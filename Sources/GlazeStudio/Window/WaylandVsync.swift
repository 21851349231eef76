import CGLFW
import CWayland
import GlazeCore

/// Vsync for a Wayland window, in place of EGL's.
///
/// A compositor calls back when it wants a window's next frame, and never while the window is out
/// of sight. EGL waits for that call inside the swap, where it would stop the clipboard and reloads
/// for as long as the window is hidden. This waits in GLFW's event loop, and not for ever.
final class WaylandVsync {
  /// Seconds without a call, after which the window counts as hidden.
  private static let patience = 0.5

  /// libwayland keeps the address, so it is never freed.
  private nonisolated(unsafe) static let listener: UnsafePointer<wl_callback_listener> = {
    let listener = UnsafeMutablePointer<wl_callback_listener>.allocate(capacity: 1)
    listener.initialize(
      to: wl_callback_listener { owner, _, _ in
        Unmanaged<WaylandVsync>.fromOpaque(owner!).takeUnretainedValue().endCallback()
      })
    return UnsafePointer(listener)
  }()

  private let window: OpaquePointer
  private var callback: OpaquePointer?

  /// Nil under X11.
  init?(window: OpaquePointer) {
    guard waylandSurface(window) != nil else { return nil }
    self.window = window
  }

  deinit { endCallback() }

  /// Whether the compositor has yet to ask for the frame after the last.
  var isWaiting: Bool { callback != nil }

  func swapBuffers() {
    endCallback()
    callback = wl_surface_frame(waylandSurface(window))
    wl_callback_add_listener(callback, Self.listener, Unmanaged.passUnretained(self).toOpaque())
    glfwSwapBuffers(window)

    let deadline = uptime() + Self.patience
    while isWaiting, !Compositor.hasGone, case let rest = deadline - uptime(), rest > 0 {
      glfwWaitEventsTimeout(rest)
    }
    // The wait may have swallowed another thread's wake-up, which was meant for the main loop.
    Window.wake()
  }

  private func endCallback() {
    if let callback { wl_callback_destroy(callback) }
    callback = nil
  }
}
