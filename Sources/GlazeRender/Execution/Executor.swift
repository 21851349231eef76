import GlazeCore
import GlazeGL

/// Runs graphs in the current OpenGL context. It decides nothing, and is the only code that draws.
package final class Executor {
  /// Set while each layer's GPU time is wanted.
  package var timers: LayerTimers?

  private let pool = TexturePool()
  private var kept: [Fingerprint: PooledTexture] = [:]
  private let triangles = Geometry()
  private let patches = Geometry()
  /// One clear texel, for a sampler that has nothing to show.
  private let blank = Texture(size: PixelSize(width: 1, height: 1), format: .rgba8)
  private let samplers: [Read.Filter: Sampler] = [
    .nearest: Sampler(.nearest), .bilinear: Sampler(.bilinear),
  ]

  /// The texture that each surface of the running graph has just now.
  private var textures: [PooledTexture?] = []
  /// Those that were uploaded to. Uploading into a texture that an earlier draw has yet to read
  /// would wait for that draw, so they serve only once a frame.
  private var uploaded: [PooledTexture] = []
  private var outputFramebuffer: UInt32 = 0

  package init() { [UInt8](repeating: 0, count: 4).withUnsafeBytes(blank.upload) }

  /// If it throws, the kept surfaces are incomplete: call `forgetKeptSurfaces()`.
  package func run(_ graph: RenderGraph, with programs: ProgramSet, into framebuffer: UInt32) throws
  {
    outputFramebuffer = framebuffer
    textures.append(contentsOf: repeatElement(nil, count: graph.surfaces.count))
    defer { endFrame(evicting: graph.evictions) }
    graph.vertices.withUnsafeBytes(triangles.upload(vertices:))
    if !graph.indices.isEmpty { patches.upload(indices: graph.indices) }
    for (index, pass) in graph.passes.enumerated() {
      timers?.enter(layer: pass.layer)
      try run(pass, of: graph, with: programs)
      graph.forEachUse(by: pass) { id in
        if graph[id].storage == .transient, graph[id].lastUse == index { release(id) }
      }
    }
  }

  /// How many textures it has had to make.
  package var madeTextureCount: Int { pool.madeCount }

  /// The spare textures go too, since their sizes suit a scene that has gone.
  package func forgetKeptSurfaces() {
    kept.removeAll()
    pool.removeAll()
  }

  private func run(_ pass: Pass, of graph: RenderGraph, with programs: ProgramSet) throws {
    guard graph.scissor(of: pass)?.isEmpty != true else { return }
    switch pass.work {
    case .clear(let color):
      try aim(pass, of: graph)
      Pipeline.clear(to: color)
    case .upload(let index):
      try upload(graph.uploads[index], to: pass.target, in: graph)
    case .copy(let source, let origin):
      let sourceFramebuffer = try framebuffer(of: source, in: graph)
      try aim(pass, of: graph)
      Pipeline.copy(from: sourceFramebuffer, at: origin, to: pass.bounds)
    case .makeMipmaps:
      texture(of: pass.target, in: graph).texture.generateMipmaps()
    case .draw(let draw):
      try aim(pass, of: graph)
      try run(draw, of: graph, with: programs)
    }
  }

  private func aim(_ pass: Pass, of graph: RenderGraph) throws {
    let size = graph[pass.target].layout.size
    Pipeline.bind(framebuffer: try framebuffer(of: pass.target, in: graph), size: size)
    Pipeline.clip(to: graph.scissor(of: pass))
  }

  private func run(_ draw: Draw, of graph: RenderGraph, with programs: ProgramSet) throws {
    let linked = try programs.program(for: draw.program)
    if let viewport = draw.viewport { Pipeline.setViewport(viewport) }
    linked.program.use()
    graph.values[draw.values].withUnsafeBufferPointer { linked.values?.set($0) }
    for (unit, read) in graph.reads[draw.reads].enumerated() {
      (read.map { texture(of: $0.surface, in: graph).texture } ?? blank).bind(unit: unit)
      Sampler.bind(read.flatMap { samplers[$0.filter] }, unit: unit)
    }
    Pipeline.blend(Pipeline.Blend(draw.blending))
    switch draw.primitives {
    case .triangles(let vertices): triangles.draw(vertices: vertices)
    case .patches(let indices, let count): patches.draw(indices: indices, instances: count)
    }
  }

  private func upload(_ upload: Upload, to surface: SurfaceID, in graph: RenderGraph) throws {
    let target = texture(of: surface, in: graph)
    if graph[surface].storage == .transient { uploaded.append(target) }
    switch upload {
    case .coverage(let bitmap): bitmap.bytes.withUnsafeBytes(target.texture.upload)
    case .image(let file, let resolution):
      try file.bitmap(at: resolution).bytes.withUnsafeBytes(target.texture.upload)
    case .numbers(let numbers): numbers.withUnsafeBytes(target.texture.upload)
    case .vectors(let vectors): vectors.withUnsafeBytes(target.texture.upload)
    }
  }

  private func framebuffer(of id: SurfaceID, in graph: RenderGraph) throws -> UInt32 {
    id == .output ? outputFramebuffer : try texture(of: id, in: graph).framebuffer().name
  }

  /// A surface gets its texture at its first use.
  private func texture(of id: SurfaceID, in graph: RenderGraph) -> PooledTexture {
    if let texture = textures[id.index] { return texture }
    let surface = graph[id]
    let texture: PooledTexture
    if case .kept(let key) = surface.storage {
      texture = kept[key] ?? pool.take(surface.layout)
      kept[key] = texture
    } else {
      texture = pool.take(surface.layout)
    }
    textures[id.index] = texture
    return texture
  }

  private func release(_ id: SurfaceID) {
    guard let texture = textures[id.index] else { return }
    textures[id.index] = nil
    if !uploaded.contains(where: { $0 === texture }) { pool.giveBack(texture) }
  }

  private func endFrame(evicting evictions: [Fingerprint]) {
    timers?.endFrame()
    for texture in uploaded { pool.giveBack(texture) }
    for key in evictions {
      if let texture = kept.removeValue(forKey: key) { pool.giveBack(texture) }
    }
    uploaded.removeAll(keepingCapacity: true)
    textures.removeAll(keepingCapacity: true)
    pool.endFrame()
  }
}

extension Pipeline.Blend {
  fileprivate init(_ blending: Draw.Blending) {
    switch blending {
    case .replace: self = .replace
    case .over: self = .over
    case .replaceByCoverage: self = .replaceByCoverage
    }
  }
}
