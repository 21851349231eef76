import CGLFW
import GlazeCore
import GlazeFormats
import Glibc

/// The library itself, which stays started until the process ends.
enum GLFW {
  static let workIsKept = "unsaved edits come back when you open the scene again"

  static let displayHasGone = Diagnostic("the display has gone; \(workIsKept)")

  static func start() throws {
    // Xwayland is the way round the crash.
    let needsXwayland = crashesWithoutSeat && Compositor.lacksSeat
    if needsXwayland || !Compositor.canBeSought { glfwInitHint(GLFW_PLATFORM, GLFW_PLATFORM_X11) }
    guard glfwInit() == GLFW_TRUE else {
      let need = needsXwayland ? " on a compositor with no seat, except through Xwayland" : ""
      throw failure(
        "cannot open a window\(need)", advice: "'glaze render SCENE -o FILE' needs no display")
    }
  }

  /// GLFW 3.4 crashes as it starts under a Wayland compositor that has no seat.
  private static var crashesWithoutSeat: Bool {
    var (major, minor): (Int32, Int32) = (0, 0)
    glfwGetVersion(&major, &minor, nil)
    return major == 3 && minor == 4
  }

  /// When its server goes, Xlib ends the process with a message about sequence numbers.
  static func explainLostDisplay() {
    typealias Handler = @convention(c) (OpaquePointer?) -> Int32
    guard let library = dlopen("libX11.so.6", RTLD_LAZY | RTLD_NOLOAD),
      let symbol = dlsym(library, "XSetIOErrorHandler")
    else { return }
    _ = unsafeBitCast(symbol, to: (@convention(c) (Handler) -> Handler?).self)({ _ in
      Terminal.report(GLFW.displayHasGone)
      _exit(1)
    })
  }

  /// `size` is in screen coordinates, or in points if `isInPoints`. A window that shares another's
  /// objects is only a context, and is never shown.
  static func makeWindow(
    title: String, size: PixelSize, isInPoints: Bool = false, sharing other: OpaquePointer?
  ) throws -> OpaquePointer {
    let hints: [(Int32, Int32)] = [
      (GLFW_CONTEXT_VERSION_MAJOR, 3), (GLFW_CONTEXT_VERSION_MINOR, 3),
      (GLFW_OPENGL_PROFILE, GLFW_OPENGL_CORE_PROFILE), (GLFW_DEPTH_BITS, 0), (GLFW_STENCIL_BITS, 0),
      (GLFW_AUTO_ICONIFY, GLFW_FALSE), (GLFW_SCALE_TO_MONITOR, isInPoints ? GLFW_TRUE : GLFW_FALSE),
      (GLFW_VISIBLE, other == nil ? GLFW_TRUE : GLFW_FALSE),
    ]
    for (hint, value) in hints { glfwWindowHint(hint, value) }
    // Desktops group windows, and match their rules, by these names.
    glfwWindowHintString(GLFW_WAYLAND_APP_ID, "glaze")
    glfwWindowHintString(GLFW_X11_CLASS_NAME, other == nil ? "Glaze" : "worker")
    glfwWindowHintString(GLFW_X11_INSTANCE_NAME, other == nil ? "glaze" : "worker")
    // EGL refuses to make a context that reports resets if its driver cannot tell of them.
    for robustness in [GLFW_LOSE_CONTEXT_ON_RESET, GLFW_NO_ROBUSTNESS] {
      glfwWindowHint(GLFW_CONTEXT_ROBUSTNESS, robustness)
      if let window = glfwCreateWindow(Int32(size.width), Int32(size.height), title, nil, other) {
        return window
      }
    }
    throw failure("cannot open an OpenGL 3.3 window", advice: "check the GL driver")
  }

  private static func failure(_ what: String, advice: String) -> Diagnostic {
    var description: UnsafePointer<CChar>?
    glfwGetError(&description)
    let cause = description.map { " (\(String(cString: $0)))" } ?? ""
    return Diagnostic("\(what)\(cause); \(advice)")
  }
}

enum Clipboard {
  static var text: String? {
    get { glfwGetClipboardString(nil).map { String(cString: $0) } }
    set { glfwSetClipboardString(nil, newValue ?? "") }
  }
}
