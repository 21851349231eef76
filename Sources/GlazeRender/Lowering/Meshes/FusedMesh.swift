import GlazeCore

/// The fast path for a mesh: its own triangles go straight to the canvas, through its colour
/// effects and its shape.
struct FusedMesh {
  private let pass: ShadingPass
  private let mesh: LiveMesh
  private let program: ProgramTemplate
  private let hidesBeneath: Bool

  /// Nil unless the triangles reach all of the shape, and blend no pixel twice.
  init?(_ pass: ShadingPass) {
    guard let program = pass.shading.fusedMeshProgram, case .mesh(let mesh) = pass.shading.fill,
      !pass.view.mayTurn
    else { return nil }
    mesh.survey(at: pass.context.frame.size(of: mesh.node) * pass.view.scale)
    hidesBeneath = pass.flatBeneath != nil || pass.isSolid && pass.isFilled
    let blendsOnce = mesh.survey.folds.isEmpty || hidesBeneath && pass.shading.blendStage == nil
    guard mesh.survey.coversLayer, blendsOnce else { return nil }
    self.pass = pass
    self.mesh = mesh
    self.program = program
  }

  /// Returns the part that has creases, to be drawn again through a surface, where they are smoothed.
  func draw(mask: RasterSurface?) throws -> ShadingPass? {
    let builder = pass.context.builder
    let lowering = MeshLowering(mesh, context: pass.context)
    let inputs = ProgramInputs(for: program, in: builder.graph)
    let patches = lowering.patches(for: inputs, scale: pass.view.scale)
    _ = try pass.feedOtherStages(inputs, mask: mask, verticesInPixels: false)
    let viewport = lowering.viewport(seenFrom: pass.view)
    if let viewport {
      inputs.setClipSpace(pass.view.transform.then(builder.canvas.toClipSpace(viewport: viewport)))
    }

    let pixels = pass.area.pixels
    let replaces = hidesBeneath || pass.includesBeneath
    // Where a border handle has no length, the triangles can stop short of a partly covered pixel.
    let reached = pass.view.transform.apply(to: Rect(size: pass.context.frame.size(of: mesh.node)))
    builder.open(
      drawing: pixels, replacingAll: replaces && reached.outset(by: 1e-3).contains(pixels))
    let isFilled = pass.isFilled
    let isPlain =
      pass.shading.isBarePaint && isFilled && pass.isSolid && builder.canvas.finish == .rounded
    builder.draw(
      patches, with: inputs,
      features: pass.features.union([
        mesh.features, .inside.when(isFilled), .plainMesh.when(isPlain),
        .unclippedMesh.when(viewport != nil),
      ]),
      blending: replaces ? .replace : .over, within: pixels, isScissored: true, viewport: viewport)
    return pass.cropped(to: pass.view.transform.apply(to: lowering.folds).integral)
  }
}
