import CEpoxy
import GlazeCore
import Glibc

/// The driver behind the current context.
package struct Driver: Sendable {
  package let renderer: String
  package let version: String
  /// The longest side of a texture or a viewport, within Glaze's own limit.
  package let maximumSide: Int
  /// How many textures a fragment shader can read.
  package let textureUnits: Int

  /// There must be a current context.
  package static var current: Driver {
    func text(_ name: Int32) -> String {
      glGetString(GLenum(name)).map { String(cString: $0) } ?? ""
    }
    return Driver(
      renderer: text(GL_RENDERER), version: text(GL_VERSION),
      maximumSide: min(Int(integer(GL_MAX_TEXTURE_SIZE)), Limit.pixelsPerSide.maximum),
      textureUnits: Int(integer(GL_MAX_TEXTURE_IMAGE_UNITS)))
  }

  package var isSoftware: Bool {
    ["llvmpipe", "softpipe", "swrast", "SwiftShader"].contains { renderer.contains($0) }
  }

  /// Whether this thread has a current context.
  package static var hasContext: Bool {
    // Asked directly, as epoxy aborts on a GL call with no context.
    let queries = [
      ("libEGL.so.1", "eglGetCurrentContext"), ("libGLX.so.0", "glXGetCurrentContext"),
    ]
    return queries.contains { library, name in
      guard let handle = dlopen(library, RTLD_LAZY | RTLD_NOLOAD), let query = dlsym(handle, name)
      else { return false }
      return unsafeBitCast(query, to: (@convention(c) () -> UnsafeRawPointer?).self)() != nil
    }
  }

  /// Throws unless this thread has a current context of OpenGL 3.3 or later.
  package static func requireContext() throws {
    guard hasContext, epoxy_is_desktop_gl(), epoxy_gl_version() >= 33 else {
      throw Diagnostic("make an OpenGL 3.3 context current on this thread before using a renderer")
    }
  }

  /// Throws unless a picture of this size can be drawn.
  package func validate(_ size: PixelSize) throws {
    try size.validate()
    guard max(size.width, size.height) > maximumSide else { return }
    throw Diagnostic("\(size) is past this driver's limit of \(maximumSide) pixels a side")
  }

  /// Waits until everything sent so far has been drawn.
  package static func finish() { glFinish() }

  /// Throws if the driver has reported an error or a reset since this was last called.
  package static func checkErrors() throws {
    // Some drivers raise no error after a reset until they are asked about it.
    let wasReset =
      epoxy_has_gl_extension("GL_ARB_robustness")
      && epoxy_glGetGraphicsResetStatusARB() != GL_NO_ERROR
    switch wasReset ? GL_CONTEXT_LOST : Int32(glGetError()) {
    case GL_NO_ERROR: return
    case GL_OUT_OF_MEMORY: throw Diagnostic("the GPU is out of memory; try a smaller size")
    case GL_CONTEXT_LOST:
      throw Diagnostic("the GPU was reset, perhaps by a shader that ran too long")
    case let code: throw Diagnostic("the driver reported OpenGL error 0x\(String(code, radix: 16))")
    }
  }

  static func integer(_ name: Int32) -> GLint {
    var value: GLint = 0
    glGetIntegerv(GLenum(name), &value)
    return value
  }
}
