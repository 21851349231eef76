import CGLFW
import CWayland
import Glibc

/// What Glaze must know about a Wayland compositor, and GLFW does not tell.
enum Compositor {
  /// Whether the environment says where to look for one. If not, libwayland prints an error.
  static var canBeSought: Bool {
    let hasFullPath = getenv("WAYLAND_DISPLAY").map { String(cString: $0).hasPrefix("/") } == true
    return hasFullPath || getenv("XDG_RUNTIME_DIR") != nil || getenv("WAYLAND_SOCKET") != nil
  }

  /// Whether there is a compositor, and it has no seat for a keyboard and a pointer to belong to.
  static var lacksSeat: Bool {
    // A connection that was inherited can be used only once, and GLFW needs it.
    guard getenv("WAYLAND_SOCKET") == nil, canBeSought,
      let display = wl_display_connect(nil)
    else { return false }
    defer { wl_display_disconnect(display) }
    let registry = wl_display_get_registry(display)
    defer { wl_registry_destroy(registry) }

    var listener = wl_registry_listener()
    listener.global = { hasSeat, _, _, interface, _ in
      guard let interface, String(cString: interface) == "wl_seat" else { return }
      hasSeat?.storeBytes(of: true, as: Bool.self)
    }
    listener.global_remove = { _, _, _ in }
    var hasSeat = false
    withUnsafePointer(to: listener) { listener in
      withUnsafeMutablePointer(to: &hasSeat) { hasSeat in
        wl_registry_add_listener(registry, listener, hasSeat)
        wl_display_roundtrip(display)
      }
    }
    return !hasSeat
  }

  /// Whether GLFW's connection has broken, which GLFW passes off as the user closing the window.
  static var hasGone: Bool {
    guard let display = waylandDisplay() else { return false }
    // libwayland records no error when it is a write that finds the socket closed.
    var socket = pollfd(fd: wl_display_get_fd(display), events: 0, revents: 0)
    poll(&socket, 1, 0)
    return Int32(socket.revents) & POLLHUP != 0 || wl_display_get_error(display) != 0
  }
}
