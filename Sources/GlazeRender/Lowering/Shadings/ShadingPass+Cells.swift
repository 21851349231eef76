import GlazeCore

/// Draws each part of a layer with a program that does only the work which that part needs.
extension ShadingPass {
  /// `shapeCells` are those that its shape offers.
  func drawCells(_ shapeCells: PlacedCells?, with inputs: ProgramInputs) {
    let builder = context.builder
    // A user's shader keeps to one program.
    let isFilled = (portion == .uncut || !shading.hasUserShader) && isFilled
    let whole = PlacedCells.grid(.whole, core: area.points)
    let placed = isFilled ? whole : shapeCells ?? cellsOfBlur ?? whole
    let skipsOutside = placed.leavesOutside && !hasDropShadows
    let drawsEveryPixel = !view.mayTurn && !skipsOutside && portion != .dropShadows
    builder.open(
      drawing: area.pixels,
      replacingAll: drawsEveryPixel && (includesBeneath || isFilled && isSolid))

    // In pixels, an upright layer's cells cover exactly what they should, however far it is zoomed.
    let toVertices = view.mayTurn ? Transform.identity : view.transform
    let bounds = view.mayTurn ? area.points : drawShadowsAroundShape(with: inputs)
    guard !bounds.isEmpty else { return }
    for sort in Cells.Sort.all where placed.has(sort) && !(sort == .outside && skipsOutside) {
      switch placed {
      case .grid(let cells, let core):
        draw(isFilled ? .inside : sort, with: inputs, isScissored: isScissored) {
          cells.append(sort, core: toVertices.apply(to: core), bounds: bounds, to: &$0)
        }
      case .round(let cells):
        draw(sort, with: inputs, isScissored: true) {
          cells.append(sort, through: toVertices, to: &$0)
        }
      }
    }
  }

  private var hasDropShadows: Bool { shading.shadows?.hasDropShadows == true }

  /// For a blurred box or a blurred stroke, which has no shape of its own.
  private var cellsOfBlur: PlacedCells? {
    guard isLarge, shading.shape == nil else { return nil }
    if let formulaCells { return .round(formulaCells) }
    let core = hollow.outset(by: -area.edgeWidth)
    return core.isEmpty ? nil : .grid(.hollowCore, core: core)
  }

  /// Draws the pixels that only a box's drop shadows reach, and returns the rest.
  private func drawShadowsAroundShape(with inputs: ProgramInputs) -> Rect {
    guard isWorthCutting, hasDropShadows, let shape = shading.shape, case .box = shape.outline
    else {
      return area.pixels
    }
    let rest = view.transform.apply(to: shape.bounds(for: self)).integral.intersection(area.pixels)
    guard rest != area.pixels else { return rest }
    draw(.outside, with: inputs, isScissored: false) { vertices in
      area.pixels.forEachPart(outside: rest) { $0.appendTriangles(to: &vertices) }
    }
    return rest
  }

  private func draw(
    _ sort: Cells.Sort, with inputs: ProgramInputs, isScissored: Bool,
    triangles: (inout [Vertex]) -> Void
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
