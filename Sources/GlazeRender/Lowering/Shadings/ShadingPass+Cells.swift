import GlazeCore

/// Draws each part of a layer with a program that does only the work which that part needs.
extension ShadingPass {
  /// `shapeCells` are those that its shape offers.
  func drawCells(_ shapeCells: PlacedCells?, with inputs: ProgramInputs) {
    let builder = context.builder
    // A user's shader keeps to one program.
    let isFilled = (portion == .uncut || !shading.hasUserShader) && isFilled
    let whole = PlacedCells(cells: .whole, core: area.points)
    let placed = isFilled ? whole : shapeCells ?? hollowCells ?? whole
    let skipsOutside = placed.cells.has(.outside) && !hasDropShadows
    let drawsEveryPixel = !view.mayTurn && !skipsOutside && portion != .dropShadows
    builder.open(
      drawing: area.pixels,
      replacingAll: drawsEveryPixel && (includesBeneath || isFilled && isSolid))

    // In pixels, an upright layer's cells cover exactly what they should, however far it is zoomed.
    let core = view.mayTurn ? placed.core : view.transform.apply(to: placed.core)
    let bounds = view.mayTurn ? area.points : drawShadowsAroundShape(with: inputs)
    guard !bounds.isEmpty else { return }
    for sort in Cells.Sort.all where placed.cells.has(sort) && !(sort == .outside && skipsOutside) {
      draw(isFilled ? .inside : sort, with: inputs) {
        placed.cells.append(sort, core: core, bounds: bounds, to: &$0)
      }
    }
  }

  private var hasDropShadows: Bool { shading.shadows?.hasDropShadows == true }

  private var hollowCells: PlacedCells? {
    let core = hollow.outset(by: -area.edgeWidth)
    return isWorthCutting && !core.isEmpty ? PlacedCells(cells: .hollowCore, core: core) : nil
  }

  /// Draws the pixels that only a box's drop shadows reach, and returns the rest.
  private func drawShadowsAroundShape(with inputs: ProgramInputs) -> Rect {
    guard isWorthCutting, hasDropShadows, let shape = shading.shape, case .box = shape.outline
    else {
      return area.pixels
    }
    let rest = view.transform.apply(to: shape.bounds(for: self)).integral.intersection(area.pixels)
    guard rest != area.pixels else { return rest }
    draw(.outside, with: inputs) { vertices in
      area.pixels.forEachPart(outside: rest) { $0.appendTriangles(to: &vertices) }
    }
    return rest
  }

  private func draw(
    _ sort: Cells.Sort, with inputs: ProgramInputs, triangles: (inout [Vertex]) -> Void
  ) {
    guard portion != .dropShadows || sort != .inside else { return }
    // Drop shadows show through a translucent fill.
    let shortcut: Features =
      sort == .outside || portion == .dropShadows
      ? .outside : .inside.when(sort == .inside && (isFillOpaque || !hasDropShadows))
    let isBatched = context.plan.isBatched(shading) && program.source.canBatch
    context.builder.draw(
      context.builder.triangles(triangles), with: inputs,
      features: features.union([shortcut, .batched.when(isBatched)]),
      blending: sort == .inside && isSolid ? .replace : blending, within: area.pixels,
      isScissored: isScissored)
  }
}
