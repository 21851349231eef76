import GlazeGL

/// Builds a scene's programs ahead of drawing it. It touches nothing but programs, so it can work
/// on another thread, in a context that shares objects with its renderer's.
package final class Compiler: Sendable {
  /// Shaders that are known to compile, for `Renderer.adopt`.
  package struct Prepared: Sendable {
    let library: ShaderLibrary
  }

  private let driver: Driver
  private let tuning: Renderer.Tuning
  private let programs = ProgramCache()

  init(driver: Driver, tuning: Renderer.Tuning) {
    self.driver = driver
    self.tuning = tuning
  }

  /// How many programs have been built.
  package var compileCount: Int { programs.compileCount }

  /// The text of each program in use, as the driver got it.
  package var sources: [(vertex: String, fragment: String)] { programs.programs.map(\.source) }

  /// Throws a `Diagnostic` at the line that the shader's author sees. `scale` is pixels a point.
  package func prepare(_ frame: Frame, files: Files, scale: Double = 1) throws -> Prepared {
    try Driver.requireContext()
    let library = library(files: files)
    let view = Viewpoint(
      Transform(scale: .one * scale), pixels: Rect(size: frame.canvas * scale).integral)
    try Planner(scene: frame.compiled, library: library).plan().root.compile(
      for: frame, seenFrom: view, finish: .rounded)
    // Another context sees a program only once the commands that made it have finished.
    Driver.finish()
    return Prepared(library: library)
  }

  func library(files: Files) -> ShaderLibrary {
    ShaderLibrary(
      files: files, driver: driver, usesSoftwareTuning: tuning == .software, programs: programs)
  }
}
