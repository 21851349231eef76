import GlazeGL

/// Draws frames in the OpenGL context that was current when it was made. It owns no window, and
/// leaves the context's state as it found it. Release it while that context is current.
public final class Renderer {
  /// Which way to lean where a GPU and a software renderer want opposite things. The picture is
  /// the same either way, except that a dense mesh is cut more coarsely for software.
  public enum Tuning: Sendable { case gpu, software }

  package let driver: Driver
  package let compiler: Compiler

  private var library: ShaderLibrary
  private var plan: Plan?
  private let painter: Painter
  private let state = SavedState()

  /// Shaders are read through `files`. The tuning suits the driver unless one is given.
  public init(files: Files = Files(), tuning: Tuning? = nil) throws {
    try Driver.requireContext()
    driver = Driver.current
    compiler = Compiler(driver: driver, tuning: tuning ?? (driver.isSoftware ? .software : .gpu))
    let library = compiler.library(files: files)
    self.library = library
    painter = state.lend(textureUnits: 0) { Painter(library: library) }
  }

  /// Draws every pixel of the target. The first frame of a scene plans and compiles it.
  public func draw(_ frame: borrowing Frame, into target: RenderTarget) throws {
    try driver.validate(target.size)
    var canvas = Canvas(framebuffer: target.framebuffer, region: Rect(size: target.size.vector))
    canvas.isUpsideDown = true
    canvas.finish = target.dithers ? .rounded : .precise
    canvas.background = target.keepsContents ? nil : frame.background
    try draw(frame, on: &canvas, scale: target.scale)
  }

  /// Reads the shaders again, and compiles those that changed. If it throws, nothing has changed.
  package func prepare(_ frame: Frame, files: Files) throws {
    adopt(try borrowingContext { try compiler.prepare(frame, files: files) })
  }

  /// Switches to shaders that `compiler` prepared, and forgets all that was drawn from older files.
  package func adopt(_ prepared: Compiler.Prepared) {
    library = prepared.library
    plan = nil
    painter.adopt(library)
  }

  /// Whether to measure `layerTimes`, which costs a little.
  package var timesLayers: Bool {
    get { painter.timers != nil }
    set { painter.timers = newValue ? painter.timers ?? LayerTimers() : nil }
  }

  /// GPU milliseconds by layer id, from a frame or two ago. A group's includes its layers'.
  package var layerTimes: [String: Double] {
    painter.timers?.collect()
    return painter.timers?.milliseconds ?? [:]
  }

  /// How many textures have been drawn: blurs, groups and the like. Reused ones do not count.
  package var surfaceCount: Int { painter.surfaceCount }

  func draw(_ frame: borrowing Frame, on canvas: inout Canvas, scale: Double) throws {
    guard (1e-6...1e6).contains(scale) else {
      throw Diagnostic(
        "the scale \(scale.shortText) must be from 0.000001 to 1000000 pixels a point")
    }
    let plan = try plan(for: frame.compiled)
    plan.draws.value += 1
    canvas.clearsAroundLayers = !library.usesSoftwareTuning
    let view = Viewpoint(Transform(scale: .one * scale), pixels: canvas.region)
    try borrowingContext {
      defer { painter.cache.endFrame() }
      try plan.root.draw(frame, seenFrom: view, opacity: 1, on: &canvas, with: painter)
      canvas.close()
    }
  }

  func unpremultiply(_ source: Texture, into target: Framebuffer) throws {
    try painter.filters.unpremultiply(source, into: target, with: painter)
  }

  func borrowingContext<Result>(_ body: () throws -> Result) rethrows -> Result {
    try state.lend(textureUnits: library.mostSamplers, body)
  }

  func plan(for scene: CompiledScene) throws -> Plan {
    if let plan, plan.scene === scene { return plan }
    let new = try Planner(scene: scene, library: library).plan()
    // The caches go by paths, which a new provider or folder may read differently.
    if let old = plan?.scene,
      old.artwork !== scene.artwork || old.scene.folder != scene.scene.folder
    {
      painter.cache.removeAll()
    }
    painter.timers?.keep(only: Set(scene.nodes.map(\.id)))
    plan = new
    return new
  }
}
