import GlazeCore

/// Passes from one surface to another, which belong to no layer.
final class Filters {
  enum Kind: CaseIterable {
    case copy, average, gaussian, unpremultiply
    /// A mesh with nothing else to it, for its surface.
    case mesh

    fileprivate var recipe: [Stage] {
      switch self {
      case .copy: [.triangles, .surface(as: .paint)]
      case .average: [.triangles, Stage(.paint, "filters/average.glsl")]
      case .gaussian: [.triangles, Stage(.paint, "filters/gaussian.glsl")]
      case .unpremultiply: [.triangles, Stage(.paint, "filters/unpremultiply.glsl")]
      case .mesh: [.meshPatches, .meshPaint]
      }
    }
  }

  private let builder: GraphBuilder
  private let library: ShaderLibrary
  private var templates: [Kind: ProgramTemplate] = [:]

  init(builder: GraphBuilder, library: ShaderLibrary) {
    self.builder = builder
    self.library = library
  }

  func inputs(for kind: Kind) throws -> ProgramInputs {
    if let template = templates[kind] { return ProgramInputs(for: template, in: builder.graph) }
    templates[kind] = try library.template(for: kind.recipe)
    return try inputs(for: kind)
  }

  /// Fills `target`, the open canvas or a part of it, from `source`, which lies on the same plane.
  func run(
    _ kind: Kind, from source: RasterSurface, over target: Raster,
    features: Features = [], blending: Draw.Blending = .replace,
    configure: (StageInputs) -> Void = { _ in }
  ) throws {
    let inputs = try inputs(for: kind)
    let stage = inputs[stage: Stage.fillIndex]
    // Positions count texels from the target's corner, so that they are exact in a `Float`.
    let isTexelForTexel = source.raster.density == target.density && kind != .gaussian
    stage.read(
      source, through: Transform(offset: target.texels.min).then(target.toPoints),
      filter: isTexelForTexel ? .nearest : .texturesOwn)
    configure(stage)
    builder.cover(
      Rect(size: target.texels.size), seenFrom: Viewpoint(ofTexels: target), with: inputs,
      features: features,
      blending: blending)
  }

  /// Blurs `source`, which is on `blur.source`, into `result`, which is on `blur.result`.
  func blur(_ source: RasterSurface, as blur: BlurPlan, into result: SurfaceID) throws {
    // A copy of an 8-bit canvas gains precision on its way down.
    let format = builder.graph[result].layout.format
    func step(
      _ kind: Kind, from source: RasterSurface, to raster: Raster, surface: SurfaceID? = nil,
      configure: (StageInputs) -> Void = { _ in }
    ) throws -> RasterSurface {
      let id =
        surface ?? builder.transientSurface(Surface.Layout(size: raster.size, format: format))
      try builder.drawing(on: Canvas(surface: id, region: raster.texels)) {
        try run(kind, from: source, over: raster, configure: configure)
      }
      return RasterSurface(id: id, raster: raster)
    }
    var current = source
    for _ in 0..<blur.plainHalvings / 2 {
      // Four reads, each between 2×2 texels, do two halvings in one pass.
      current = try step(.average, from: current, to: current.raster.halved.halved) {
        $0.set(.stride, Vector(repeating: 0.25))
      }
    }
    if blur.plainHalvings % 2 == 1 {
      // Read between 2×2 texels, a copy averages them.
      current = try step(.copy, from: current, to: current.raster.halved)
    }
    for _ in blur.plainHalvings..<blur.halvings {
      // Reads that are three quarters of a source texel from the centre weigh 4×4 as 1, 3, 3, 1.
      current = try step(.average, from: current, to: current.raster.halved) {
        $0.set(.stride, Vector(repeating: 0.75 / 2))
      }
    }
    let across = try step(
      .gaussian, from: current, to: blur.afterFirstDirection(from: current.raster)
    ) {
      $0.set(.stride, Vector(1, 0))
      $0.set(.deviation, blur.remainingDeviation)
    }
    _ = try step(.gaussian, from: across, to: blur.result, surface: result) {
      $0.set(.stride, Vector(0, 1))
      $0.set(.deviation, blur.remainingDeviation)
    }
  }
}
