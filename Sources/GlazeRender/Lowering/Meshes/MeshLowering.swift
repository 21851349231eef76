import GlazeCore

/// Feeds `paints/mesh.vert`, and draws a mesh into a surface when it cannot go straight to a canvas.
struct MeshLowering {
  private let mesh: LiveMesh
  private let context: LoweringContext

  /// Pixels to draw past the border: half of one for the edge, and more for a skewed patch.
  private static let overscan = 1.5
  /// A fold that covers up to so many texels gets 4×4 samples in each, and a larger one 2×2.
  private static let mostFinelySampledTexels = Double(256 << 10)
  /// Past this, a fold's creases are too fine a part of the picture to be worth the memory.
  private static let mostSampledTexels = Double(8 << 20)

  init(_ mesh: LiveMesh, context: LoweringContext) {
    self.mesh = mesh
    self.context = context
  }

  private var size: Vector { context.frame.size(of: mesh.node) }

  /// Where it overlaps itself, in the layer's points.
  var folds: Rect { Transform(scale: size).apply(to: mesh.survey.folds) }

  /// Sets the vertex stage's inputs, and returns what to draw. `scale` is pixels a point.
  func patches(for inputs: ProgramInputs, scale: Double) -> Draw.Primitives {
    let survey = mesh.survey
    let patches = SIMD2(mesh.mesh.width - 1, mesh.mesh.height - 1)
    let stage = inputs[stage: Stage.vertexIndex]
    stage.set(.points, surface(of: mesh.points), filter: .nearest)
    stage.set(.tints, surface(of: mesh.tints), filter: .nearest)
    stage.set(.texel, 1 / mesh.dataSize.vector)
    stage.set(.patches, Vector(patches))
    stage.set(.cells, Vector(Double(survey.columns), Double(survey.rows)))
    stage.set(.smoothing, mesh.mesh.smoothsColors)
    stage.set(.fitsToPosition, survey.fitsToPosition)
    stage.set(.margin, Self.overscan / (size * scale))

    let graph = context.builder.graph
    let start = graph.indices.count
    Self.appendGrid(columns: survey.columns, rows: survey.rows, to: &graph.indices)
    return .patches(indices: start..<graph.indices.count, count: patches.x * patches.y)
  }

  /// Pixels that hold every vertex. With those as its viewport, no triangle is clipped, which lets
  /// a software renderer interpolate more cheaply. Nil where that is of no use, or is too large.
  func viewport(seenFrom view: Viewpoint) -> Rect? {
    let vertices = Transform(scale: size).then(view.transform).apply(to: mesh.survey.bounds)
    let viewport = vertices.outset(by: 4 * Self.overscan).integral.union(view.pixels)
    // OpenGL lets a viewport be as large as any texture.
    let fits = viewport.size.max() <= Double(context.maximumSide)
    return fits && context.builder.capabilities.favorsSoftware ? viewport : nil
  }

  /// The mesh over its own background, with a smooth border and smooth creases.
  func surface(needed: Rect, seenFrom view: Viewpoint) throws -> RasterSurface? {
    let bounds = Rect(size: size)
    let density = view.density(over: bounds)
    let isAnimated = mesh.points.isAnimated || mesh.tints.isAnimated || mesh.node.size.isAnimated
    guard
      let raster = Raster(
        covering: bounds, needed: needed.clamped(into: bounds, leastSide: 1 / density),
        density: density, mostWholeTexels: context.mostWholeTexels(isAnimated: isAnimated),
        seenFrom: view, maximumSide: context.maximumSide)
    else { return nil }
    var content = mesh.fingerprint
    content.add(size)
    return try context.surface(on: raster, holding: content, isAnimated: isAnimated) { surface in
      mesh.survey(at: size * raster.density)
      try drawing(on: surface, raster: raster, within: view) { inner in
        try drawAlone(seenFrom: inner, scale: raster.density)
        try smoothFolds(on: raster, within: view)
      }
    }
  }

  private func drawing(
    on surface: SurfaceID, raster: Raster, within view: Viewpoint,
    _ body: (Viewpoint) throws -> Void
  ) rethrows {
    let inner = Viewpoint(of: raster, within: view)
    var canvas = Canvas(surface, seenFrom: inner)
    canvas.background = context.frame.color(mesh.background)
    try context.builder.drawing(on: canvas) { try body(inner) }
  }

  /// Folds replace what they cover.
  private func drawAlone(seenFrom view: Viewpoint, scale: Double) throws {
    let builder = context.builder
    let inputs = try context.filters.inputs(for: .mesh)
    let patches = patches(for: inputs, scale: scale)
    inputs.aim(from: view, at: builder.canvas, layerSize: size, verticesInPixels: false)
    builder.open(drawing: view.pixels, replacingAll: false)
    let showsBorder = !mesh.survey.coversLayer
    builder.draw(
      patches, with: inputs, features: mesh.features.union(.meshOutline.when(showsBorder)),
      blending: showsBorder ? .replaceByCoverage : .replace, within: view.pixels, isScissored: false
    )
  }

  /// A crease is an edge between triangles, which has no distance to smooth it by. So the part of
  /// the open canvas that has folds is drawn again with more samples.
  private func smoothFolds(on raster: Raster, within view: Viewpoint) throws {
    let allFolds = raster.toTexels.apply(to: folds.intersection(Rect(size: size))).integral
    let texels = allFolds.intersection(raster.texels)
    guard !texels.isEmpty, texels.area <= Self.mostSampledTexels else { return }
    let factor = allFolds.area <= Self.mostFinelySampledTexels ? 4.0 : 2
    let fine = Raster(
      density: factor * raster.density, phase: factor * raster.phase,
      around: Rect(min: factor * texels.min, max: factor * texels.max), isWhole: false)
    guard fine.size.longerSide <= context.maximumSide else { return }

    let surface = context.builder.transientSurface(Surface.Layout(size: fine.size, format: .rgba16))
    try drawing(on: surface, raster: fine, within: view) {
      try drawAlone(seenFrom: $0, scale: raster.density)
    }
    let part = Raster(density: raster.density, phase: raster.phase, texels: texels, isWhole: false)
    try context.filters.run(
      factor == 4 ? .average : .copy, from: RasterSurface(id: surface, raster: fine), over: part
    ) { $0.set(.stride, Vector(repeating: 0.25)) }
  }

  private func surface(of data: LiveMesh.Data) -> SurfaceID {
    let builder = context.builder
    return builder.surface(
      Surface.Layout(size: mesh.dataSize, format: .rgba32F), holding: data.fingerprint,
      outlook: data.isAnimated ? .changing : .still
    ) { builder.upload(.vectors(data.texels), to: $0) }
  }

  /// Cells go row by row, as patches do, so that where the mesh folds, the later wins.
  private static func appendGrid(columns: Int, rows: Int, to indices: inout [UInt16]) {
    func triangle(_ first: UInt16, _ second: UInt16, _ third: UInt16) {
      indices.append(first)
      indices.append(second)
      indices.append(third)
    }
    for cell in 0..<columns * rows {
      let above = UInt16(cell + cell / columns)
      let below = above + UInt16(columns + 1)
      triangle(above, above + 1, below)
      triangle(below, above + 1, below + 1)
    }
  }
}
