import GlazeCore

/// Turns frames into graphs of passes, with no GL. It remembers the scene's plan, the last
/// frame's layers, and which surfaces earlier graphs asked their executor to keep.
package final class Lowering {
  /// The default for the bytes of drawn surfaces that are kept from one frame to the next.
  package static let defaultCacheBudget = 256 << 20

  private let library: ShaderLibrary
  private let cacheBudget: Int
  private let builder: GraphBuilder
  private let filters: Filters
  private let history = FrameHistory()
  private var workspace: Workspace?

  package init(library: ShaderLibrary, cacheBudget: Int = defaultCacheBudget) {
    self.library = library
    self.cacheBudget = cacheBudget
    builder = GraphBuilder(capabilities: library.capabilities)
    filters = Filters(builder: builder, library: library)
  }

  /// How many surfaces its graphs have drawn. Those that came from the cache do not count.
  package var drawnSurfaceCount: Int { builder.drawnSurfaceCount }

  /// The graph is valid until the next call. It assumes that every earlier one was executed; if one
  /// was not, or this throws, call `forgetKeptSurfaces()`.
  package func lower(_ frame: Frame, for output: Output) throws -> RenderGraph {
    guard (1e-6...1e6).contains(output.scale) else {
      throw Diagnostic(
        "the scale \(output.scale.shortText) must be from 0.000001 to 1000000 pixels a point")
    }
    let workspace = try workspace(for: frame.compiled)
    workspace.measures.update(to: frame, for: output)
    builder.graph.removeAll()
    builder.batchesLayers = output.batchesLayers
    builder.skipsLayers = false
    // A picture of over 16 megapixels gets more, so that its bands can share one whole surface.
    let growth = (output.picture.area / Double(16 << 20)).clamped(to: 1...2.5)
    builder.cache.budget = Int(Double(cacheBudget) * growth)
    let context = LoweringContext(frame: frame, output: output, workspace: workspace)
    try OutputLowering(context: context, history: history).draw()
    // A frame in which nothing changed does not age the cache.
    guard !builder.graph.passes.isEmpty else { return builder.graph }
    builder.cache.endFrame(
      drewEveryLayer: !builder.skipsLayers, evictions: &builder.graph.evictions)
    return builder.graph
  }

  package func forgetKeptSurfaces() {
    builder.cache.removeAll()
    history.forget()
  }

  /// The scene of the last frame.
  package var scene: CompiledScene? { workspace?.plan.scene }

  /// Whether the caches, which go by paths, could mistake a file of `scene` for one of the last scene.
  package func hasOtherFiles(_ scene: CompiledScene) -> Bool {
    guard let old = self.scene, old !== scene else { return false }
    return old.artwork !== scene.artwork || old.scene.folder != scene.scene.folder
  }

  func workspace(for scene: CompiledScene) throws -> Workspace {
    if let workspace, workspace.plan.scene === scene { return workspace }
    let new = Workspace(
      plan: try Planner.plan(scene, library: library), builder: builder, filters: filters)
    workspace = new
    return new
  }
}
