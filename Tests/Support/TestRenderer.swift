import CEpoxy
import Glaze
import GlazeGL
import GlazeMedia
import Synchronization

/// A renderer in a context of its own. Drawing throws if the driver has anything to complain of.
public final class TestRenderer {
  public let renderer: Renderer
  private let files: Files
  private let messages = DebugMessages()

  private init(files: Files, tuning: Renderer.Tuning?) throws {
    self.files = files
    messages.listen()
    renderer = try Renderer(files: files, tuning: tuning)
  }

  /// The context lasts until `body` returns, which keeps GL objects from outliving it.
  package static func run<Result>(
    files: Files = Files(), tuning: Renderer.Tuning? = nil, _ body: (TestRenderer) throws -> Result
  ) throws -> Result {
    try HeadlessContext().run { try body(TestRenderer(files: files, tuning: tuning)) }
  }

  deinit { glDebugMessageCallback(nil, nil) }

  public func simulation(of scene: Scene, width: Int, height: Int, scale: Double = 1) throws
    -> Simulation
  {
    try Simulation(
      scene, canvas: Vector(Double(width), Double(height)) / scale,
      artwork: ArtworkLibrary(files: files))
  }

  public func pixels(of frame: Frame, scale: Double = 1) throws -> Pixels {
    let size = PixelSize(
      width: Int((frame.canvas.x * scale).rounded()),
      height: Int((frame.canvas.y * scale).rounded()))
    let bitmap = try Offscreen(renderer, size: size, scale: scale).pixels(of: frame)
    try checkMessages()
    return Pixels(bitmap)
  }

  public func checkMessages() throws {
    if let message = messages.first { throw Diagnostic("the driver said: \(message)") }
  }
}

/// Renders one frame of a scene in a fresh context.
package func render(
  _ scene: Scene, width: Int, height: Int, scale: Double = 1, time: Double = 0,
  pointer: Vector? = nil,
  tilt: Tilt? = nil, files: Files = Files(), tuning: Renderer.Tuning? = nil
) throws -> Pixels {
  try TestRenderer.run(files: files, tuning: tuning) { test in
    var simulation = try test.simulation(of: scene, width: width, height: height, scale: scale)
    simulation.hold(pointer: pointer, tilt: tilt)
    simulation.advance(to: time)
    return try test.pixels(of: simulation.frame, scale: scale)
  }
}

private final class DebugMessages: Sendable {
  private let received = Mutex<[String]>([])

  var first: String? { received.withLock(\.first) }

  func listen() {
    glEnable(GLenum(GL_DEBUG_OUTPUT))
    glEnable(GLenum(GL_DEBUG_OUTPUT_SYNCHRONOUS))
    let callback: GLDEBUGPROC = { source, _, _, severity, _, text, owner in
      // The compiler's complaints are thrown as errors already, and notifications are not faults.
      guard source != GL_DEBUG_SOURCE_SHADER_COMPILER, severity != GL_DEBUG_SEVERITY_NOTIFICATION,
        let text, let owner
      else { return }
      let message = String(cString: text)
      Unmanaged<DebugMessages>.fromOpaque(owner).takeUnretainedValue().received.withLock {
        $0.append(message)
      }
    }
    glDebugMessageCallback(callback, Unmanaged.passUnretained(self).toOpaque())
  }
}
