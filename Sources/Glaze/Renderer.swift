import GlazeGL
import GlazeRender

/// Draws frames in the OpenGL context that was current when it was made. It owns no window, and
/// leaves the context's state as it found it. Release it while that context is current.
public final class Renderer {
  /// Which way to lean where a GPU and a software renderer want opposite things. For software,
  /// a dense mesh is cut more coarsely, and rounding to 8 bits is left to the target.
  package enum Tuning: Sendable { case gpu, software }

  package let driver: Driver
  package let compiler: Compiler

  private static let mostIdleTemplates = 512

  private let cacheBudget: Int
  private var programs: ProgramSet
  private var lowering: Lowering
  private let executor: Executor
  private let state = SavedState()

  /// Shaders are read through `files`.
  public convenience init(files: Files = Files()) throws {
    try self.init(files: files, tuning: nil)
  }

  /// The tuning suits the driver unless one is given. `cacheBudget` is in bytes.
  package init(
    files: Files = Files(), tuning: Tuning?, cacheBudget: Int = Lowering.defaultCacheBudget
  )
    throws
  {
    try Driver.requireContext()
    self.cacheBudget = cacheBudget
    driver = Driver.current
    compiler = Compiler(driver: driver, tuning: tuning ?? (driver.isSoftware ? .software : .gpu))
    programs = compiler.programs(from: files)
    lowering = Lowering(library: programs.library, cacheBudget: cacheBudget)
    executor = state.lend(textureUnits: 1) { Executor() }
  }

  /// Draws every pixel of the target. The first frame of a scene plans and compiles it.
  public func draw(_ frame: Frame, into target: RenderTarget) throws {
    try driver.validate(target.size)
    var output = Output(size: target.size, scale: target.scale)
    output.isUpsideDown = true
    output.isEightBit = target.dithers
    output.keepsContents = target.keepsContents
    output.keepsStillLayers = Pipeline.survivesCopy(
      target.framebuffer, bits: target.dithers ? 8 : 16)
    output.isReadable = Pipeline.canCopy(from: target.framebuffer)
    try draw(frame, for: output, into: target.framebuffer)
  }

  /// Reads the shaders again, and compiles those that changed. If it throws, nothing has changed.
  package func prepare(_ frame: Frame, files: Files, scale: Double = 1) throws {
    adopt(try borrowingContext { try compiler.prepare(frame, files: files, scale: scale) })
  }

  /// Switches to shaders that `compiler` prepared, and forgets all that was drawn from older files.
  package func adopt(_ prepared: Compiler.Prepared) {
    programs = prepared.programs
    lowering = Lowering(library: programs.library, cacheBudget: cacheBudget)
    executor.forgetKeptSurfaces()
  }

  /// The passes that a first drawing of `frame` takes, as text. It draws nothing.
  package func explanation(of frame: Frame, scale: Double) throws -> String {
    try Lowering(library: programs.library, cacheBudget: cacheBudget)
      .lower(frame, for: Output(filledBy: frame, scale: scale)).explanation(of: frame)
  }

  /// Whether to measure `layerTimes`, which costs a little.
  package var timesLayers: Bool {
    get { executor.timers != nil }
    set { executor.timers = newValue ? executor.timers ?? LayerTimers() : nil }
  }

  /// Each layer's time on the GPU, from a frame or two ago. A group's includes its layers'.
  package var layerTimes: [(layerID: String, milliseconds: Double)] {
    lowering.scene.flatMap { executor.timers?.milliseconds(in: $0) } ?? []
  }

  /// How many surfaces have been drawn: blurs, groups and the like. Reused ones do not count.
  package var surfaceCount: Int { lowering.drawnSurfaceCount }

  package var madeTextureCount: Int { executor.madeTextureCount }

  func draw(_ frame: Frame, for output: Output, into framebuffer: UInt32) throws {
    var output = output
    if timesLayers {
      output.batchesLayers = false
      output.keepsStillLayers = false
    }
    // Scene after scene, each with shaders of its own, would otherwise pile up programs without end.
    if lowering.scene !== frame.compiled, programs.library.templateCount > Self.mostIdleTemplates {
      adopt(Compiler.Prepared(programs: compiler.programs(from: programs.library.files)))
    }
    if lowering.hasOtherFiles(frame.compiled) { forgetKeptSurfaces() }
    do {
      let graph = try lowering.lower(frame, for: output)
      defer { graph.removeAll() }
      // Making a texture binds it, so even a frame that reads none borrows one unit.
      try state.lend(textureUnits: max(graph.mostReads, 1)) {
        try executor.run(graph, with: programs, into: framebuffer)
      }
    } catch {
      forgetKeptSurfaces()
      throw error
    }
  }

  func borrowingContext<Result>(_ body: () throws -> Result) rethrows -> Result {
    try state.lend(textureUnits: 1, body)
  }

  private func forgetKeptSurfaces() {
    lowering.forgetKeptSurfaces()
    executor.forgetKeptSurfaces()
  }
}
