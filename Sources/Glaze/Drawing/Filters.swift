import GlazeGL

/// Passes from one texture to another, which belong to no layer.
final class Filters {
  private final class Filter {
    let shader: PassShader
    let surface, stride, deviation, bounds: Field

    init(_ name: String, library: ShaderLibrary) throws {
      shader = try PassShader(
        [QuadFields.recipe, StageRecipe(.paint, builtIn: name)], library: library)
      let fields = shader.fields(ofStage: 1)
      (surface, stride, deviation) = (fields["surface"], fields["stride"], fields["deviation"])
      bounds = QuadFields(shader.fields(ofStage: 0)).bounds
    }

    func run(from source: Texture, to target: Framebuffer, cells: Cells)
      throws
    {
      var canvas = Canvas(target)
      shader.inputs.set(surface, source)
      shader.inputs.set(bounds, canvas.region)
      shader.aim(
        from: Viewpoint(.identity, pixels: canvas.region), size: canvas.region.size, at: canvas)
      canvas.open(canvas.region, replacingAll: true)
      Pipeline.blend(.replace)
      shader.inputs.bindTextures()
      try shader.use([])
      cells.draw(.edge)
      shader.inputs.releaseTextures()
    }
  }

  private let library: ShaderLibrary
  private var (gaussian, straightener): (Filter?, Filter?)

  init(library: ShaderLibrary) { self.library = library }

  /// Blurs by `deviation` of the source's texels, into a texture `2^halvings` times smaller.
  /// The source is recycled.
  func blur(_ source: Framebuffer, by deviation: Double, halvings: Int, with painter: Painter)
    throws -> Framebuffer
  {
    let filter = try gaussian ?? Filter("effects/blur.glsl", library: library)
    gaussian = filter
    var current = source
    func step(size: PixelSize) throws {
      let next = try painter.cache.framebuffer(size: size, format: source.texture.format)
      try filter.run(from: current.texture, to: next, cells: painter.whole)
      painter.cache.recycle(current)
      current = next
    }
    filter.shader.inputs.set(filter.deviation, 0)
    for _ in 0..<halvings {
      try step(size: PixelSize(rounding: current.size.vector / 2))
    }
    // Halving and the linear filter that scales it back up have blurred by this variance already.
    let remaining = deviation / Double(1 << halvings)
    let variance = max(remaining * remaining - (halvings > 0 ? 0.25 : 0), 0)
    filter.shader.inputs.set(filter.deviation, variance.squareRoot())
    for direction in 0..<2 {
      filter.shader.inputs.set(
        filter.stride, Vector(Double(1 - direction), Double(direction)) / current.size.vector)
      try step(size: current.size)
    }
    return current
  }

  func unpremultiply(_ source: Texture, into target: Framebuffer, with painter: Painter) throws {
    let filter = try straightener ?? Filter("pass/unpremultiply.glsl", library: library)
    straightener = filter
    let topLevel = filter.shader.fields(ofStage: 1)["topLevel"]
    filter.shader.inputs.set(topLevel, target.texture.format == .rgba8 ? 255 : 65535)
    try filter.run(from: source, to: target, cells: painter.whole)
  }
}

/// The uniforms of `quad.vert`.
struct QuadFields {
  static let recipe = StageRecipe(.vertex, builtIn: "pass/quad.vert")

  let core, bounds: Field

  init(_ fields: Fields) { (core, bounds) = (fields["core"], fields["bounds"]) }
}
