import GlazeCore

/// Adds surfaces and passes to a graph. It knows nothing of scenes.
///
/// Draws go to the innermost of the canvases that are open. A surface is drawn where it is first
/// needed, in the middle of its parent, so few are alive at once.
final class GraphBuilder {
  let graph = RenderGraph()
  let cache = SurfaceCache()
  let capabilities: Capabilities
  /// The node that passes are being added for.
  var layer: Int?
  var batchesLayers = true
  /// From the finished picture's to the innermost.
  @exclusivity(unchecked) private(set) var canvases: [Canvas] = []
  /// How many kept surfaces are being drawn.
  private var keptDepth = 0
  /// How many surfaces have been drawn so far. Those that came from the cache do not count.
  private(set) var drawnSurfaceCount = 0

  init(capabilities: Capabilities) { self.capabilities = capabilities }

  var canvas: Canvas { canvases[canvases.count - 1] }

  // MARK: Surfaces

  func transientSurface(_ layout: Surface.Layout) -> SurfaceID {
    graph.add(Surface(layout: layout, storage: .transient))
  }

  /// The surface that holds `content`. Unless it was kept, `fill` adds the passes that write it.
  /// With no `content`, it is never kept.
  func surface(
    _ layout: Surface.Layout, holding content: Fingerprint?, outlook: SurfaceCache.Outlook,
    fill: (SurfaceID) throws -> Void
  ) rethrows -> SurfaceID {
    var storage = Surface.Storage.transient
    if let key = content.map({ Self.key(for: $0, in: layout) }) {
      if let known = graph.keptSurfaces[key] { return known }
      if cache.use(key) { return graph.add(Surface(layout: layout, storage: .kept(key))) }
      let isAdmitted = cache.admit(
        key, byteCount: layout.byteCount, outlook: outlook, servesKeptSurface: keptDepth > 0)
      if isAdmitted { storage = .kept(key) }
    }
    let id = graph.add(Surface(layout: layout, storage: storage))
    let outerDepth = keptDepth
    // The whole picture is new in each frame, so what is still inside it is worth keeping.
    if storage != .transient, outlook != .wholePicture { keptDepth += 1 }
    defer { keptDepth = outerDepth }
    try fill(id)
    if layout.hasMipmaps { add(.makeMipmaps, toAllOf: id) }
    return id
  }

  func upload(_ upload: Upload, to surface: SurfaceID) {
    graph.uploads.append(upload)
    add(.upload(index: graph.uploads.count - 1), toAllOf: surface)
  }

  /// Copies `pixels` of the open canvas at `depth`, as it is now.
  func copy(_ pixels: Rect, ofCanvasAt depth: Int) -> RasterSurface {
    open(canvasAt: depth, drawing: .empty, replacingAll: false)
    let source = canvases[depth]
    let raster = Raster(density: 1, phase: .zero, texels: pixels, isWhole: false)
    let copy = transientSurface(
      Surface.Layout(size: raster.size, format: graph[source.surface].layout.format))
    let origin = source.toSurface(pixels).min
    add(.copy(source: source.surface, origin: origin), toAllOf: copy)
    return RasterSurface(id: copy, raster: raster, isUpsideDown: source.isUpsideDown)
  }

  private static func key(for content: Fingerprint, in layout: Surface.Layout) -> Fingerprint {
    var key = content
    key.add(layout.hashValue)
    return key
  }

  // MARK: Canvases

  /// Makes `canvas` the one that draws go to, for the length of `body`.
  func drawing(on canvas: Canvas, _ body: () throws -> Void) rethrows {
    canvases.append(canvas)
    defer { canvases.removeLast() }
    try body()
    open(drawing: .empty, replacingAll: false)
    if canvas.surface != .output { drawnSurfaceCount += 1 }
  }

  func absorb(_ color: PremultipliedColor) -> Bool { canvases[canvases.count - 1].absorb(color) }

  /// Notes that `pixels` will no longer show the bare background.
  func claim(_ pixels: Rect) { canvases[canvases.count - 1].drawn = canvas.drawn.union(pixels) }

  /// Gets ready for a draw within `pixels`. If it will replace every one of them, they need no clear.
  func open(drawing pixels: Rect, replacingAll: Bool) {
    open(canvasAt: canvases.count - 1, drawing: pixels, replacingAll: replacingAll)
  }

  func open(canvasAt depth: Int, drawing pixels: Rect, replacingAll: Bool) {
    let canvas = canvases[depth]
    if canvas.isBlank, let color = canvas.storedBackground {
      // A GPU pays for a clear by the pixel. llvmpipe has a fast path, but only for a whole one.
      let spares = replacingAll && (!capabilities.favorsSoftware || pixels == canvas.region)
      canvas.region.forEachPart(outside: spares ? pixels : .empty) {
        add(.clear(color), to: canvas.surface, within: canvas.toSurface($0))
      }
    }
    canvases[depth].isBlank = false
    canvases[depth].drawn = canvases[depth].drawn.union(pixels)
  }

  // MARK: Draws

  func draw(
    _ primitives: Draw.Primitives, with inputs: ProgramInputs, features: Features,
    blending: Draw.Blending, within pixels: Rect, isScissored: Bool
  ) {
    let draw = Draw(
      program: ProgramVariant(template: inputs.template, features: features), values: inputs.values,
      reads: inputs.reads, primitives: primitives, blending: blending, isScissored: isScissored)
    let bounds = canvas.toSurface(pixels)
    if batchesLayers, graph.batch(draw, to: canvas.surface, bounds: bounds) { return }
    add(.draw(draw), to: canvas.surface, within: bounds)
  }

  func triangles(_ append: (inout [Vertex]) -> Void) -> Draw.Primitives {
    let start = graph.vertices.count
    append(&graph.vertices)
    return .triangles(start..<graph.vertices.count)
  }

  /// Runs a program over all of `rect`, a part of the plane that `view` sees.
  func cover(
    _ rect: Rect, seenFrom view: Viewpoint, with inputs: ProgramInputs, features: Features = [],
    blending: Draw.Blending
  ) {
    let pixels = view.transform.apply(to: rect).integral.intersection(canvas.region)
    guard !pixels.isEmpty else { return }
    inputs.aim(from: view, at: canvas, layerSize: rect.size, verticesInPixels: !view.mayTurn)
    open(drawing: pixels, replacingAll: blending == .replace && !view.mayTurn)
    let bounds = view.mayTurn ? rect : pixels
    let quad = triangles { Cells.whole.append(.edge, core: bounds, bounds: bounds, to: &$0) }
    draw(
      quad, with: inputs, features: features.union(view.features), blending: blending,
      within: pixels, isScissored: false)
  }

  private func add(_ work: Pass.Work, toAllOf target: SurfaceID) {
    add(work, to: target, within: Rect(size: graph[target].layout.size.vector))
  }

  private func add(_ work: Pass.Work, to target: SurfaceID, within bounds: Rect) {
    graph.add(
      Pass(work: work, target: target, bounds: bounds, layer: layer, isKept: keptDepth > 0))
  }
}
