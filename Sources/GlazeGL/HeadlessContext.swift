import CEpoxy
import GlazeCore
import Glibc

/// An OpenGL 3.3 core context with no window, through EGL. It is current on the thread that made
/// it. GL objects made in it must be released before it is.
public final class HeadlessContext {
  package struct Device: Sendable {
    package let index: Int
    /// Its DRM node, where it has one.
    package let name: String
    package let isSoftware: Bool
  }

  private let display: EGLDisplay
  private let context: EGLContext

  /// With no `device`, the first GPU that works, or else a software renderer.
  public init(device: Int? = nil) throws {
    let devices = Self.devices
    if let device, !devices.indices.contains(device) {
      throw Diagnostic(
        "there is no device \(device); `glaze info` lists the \(devices.count) there are")
    }
    let preferred = devices.filter { !$0.isSoftware } + devices.filter(\.isSoftware)
    let handles = Self.deviceHandles
    for index in device.map({ [$0] }) ?? preferred.map(\.index) {
      guard let opened = Self.open(handles[index]) else { continue }
      (display, context) = opened
      try makeCurrent()
      return
    }
    throw Diagnostic(
      device.map { "device \($0) cannot make an OpenGL 3.3 context; `glaze info` lists the others" }
        ?? "no OpenGL 3.3 driver was found; install your GPU's, or Mesa's (libegl1, libgl1-mesa-dri)"
    )
  }

  deinit {
    if eglGetCurrentContext() == context { _ = eglMakeCurrent(display, nil, nil, nil) }
    // The display is shared by the whole process, so it is never terminated.
    _ = eglDestroyContext(display, context)
  }

  /// Runs `body`, and releases all that it made before the context can go. Inlined, the optimiser
  /// could release a temporary renderer after the context.
  @inline(never)
  public func run<Result>(_ body: () throws -> Result) rethrows -> Result {
    try withExtendedLifetime(self, body)
  }

  public func makeCurrent() throws {
    guard eglBindAPI(EGLenum(EGL_OPENGL_API)) != 0, eglMakeCurrent(display, nil, nil, context) != 0
    else { throw Diagnostic("the OpenGL context was lost, or is in use on another thread") }
  }

  package static var devices: [Device] {
    deviceHandles.enumerated().map { index, handle in
      func text(_ name: Int32) -> String? {
        eglQueryDeviceStringEXT(handle, name).map { String(cString: $0) }
      }
      let extensions = text(EGL_EXTENSIONS) ?? ""
      let isSoftware = extensions.contains("EGL_MESA_device_software")
      let node = extensions.contains("EGL_EXT_device_drm") ? text(EGL_DRM_DEVICE_FILE_EXT) : nil
      return Device(
        index: index, name: isSoftware ? "software" : node ?? "GPU", isSoftware: isSoftware)
    }
  }

  /// epoxy aborts on a call that no library provides, so this checks before each first use.
  private static var deviceHandles: [EGLDeviceEXT?] {
    guard dlopen("libEGL.so.1", RTLD_LAZY) != nil,
      let extensions = eglQueryString(nil, EGL_EXTENSIONS).map({ String(cString: $0) }),
      extensions.contains("EGL_EXT_platform_device")
    else { return [] }
    var handles = [EGLDeviceEXT?](repeating: nil, count: 32)
    var count: EGLint = 0
    guard eglQueryDevicesEXT(EGLint(handles.count), &handles, &count) != 0 else { return [] }
    return Array(handles.prefix(Int(count)))
  }

  private static func open(_ device: EGLDeviceEXT?) -> (EGLDisplay, EGLContext)? {
    guard let display = eglGetPlatformDisplayEXT(EGLenum(EGL_PLATFORM_DEVICE_EXT), device, nil),
      eglInitialize(display, nil, nil) != 0, eglBindAPI(EGLenum(EGL_OPENGL_API)) != 0
    else { return nil }
    var (config, count): (EGLConfig?, EGLint) = (nil, 0)
    let wanted = [EGL_SURFACE_TYPE, EGL_PBUFFER_BIT, EGL_RENDERABLE_TYPE, EGL_OPENGL_BIT, EGL_NONE]
    guard eglChooseConfig(display, wanted, &config, 1, &count) != 0, count > 0 else { return nil }
    let version = [
      EGL_CONTEXT_MAJOR_VERSION, 3, EGL_CONTEXT_MINOR_VERSION, 3,
      EGL_CONTEXT_OPENGL_PROFILE_MASK, EGL_CONTEXT_OPENGL_CORE_PROFILE_BIT,
    ]
    // A context that is not told of a GPU reset goes on to return wrong pixels as if all were well.
    let resets = [EGL_CONTEXT_OPENGL_RESET_NOTIFICATION_STRATEGY, EGL_LOSE_CONTEXT_ON_RESET]
    // A driver that cannot tell of resets refuses to be asked.
    let context =
      eglCreateContext(display, config, nil, version + resets + [EGL_NONE])
      ?? eglCreateContext(display, config, nil, version + [EGL_NONE])
    return context.map { (display, $0) }
  }
}
