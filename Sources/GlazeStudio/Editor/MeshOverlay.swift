import GlazeCore
import GlazeEditing
import Glibc

/// Draws a mesh's frame, outlines and handles over the scene.
struct MeshOverlay {
  let layout: HandleLayout
  let tool: MeshTool
  let pointer: Vector?

  private static let rim = 2.0
  private static let dash = 10.0
  private static let shadow = (color: Color(white: 0.3, opacity: 0.5), sigma: 8.0)
  /// Past these counts, shadows would bury the picture, and then so would the handles.
  private static let mostShadows = 100
  private static let mostHandles = 1024

  private var mesh: Mesh { layout.mesh }

  func draw(withPatches: Bool) {
    drawFrame()
    let vertices = visibleVertices
    if withPatches { vertices.forEach(drawCurves) }
    if mesh.vertices.count <= Self.mostShadows { drawShadows(of: vertices) }
    let hovered = pointer.flatMap { tool.target(at: $0, in: layout) }
    for target in tool.bezierHandles(in: layout).prefix(4 * Self.mostHandles) {
      drawBezierHandle(target, isHovered: target == hovered)
    }
    for vertex in vertices { drawVertex(vertex, isHovered: hovered == .vertex(vertex)) }
    if let marquee = tool.marquee {
      DrawList.viewport.rect(marquee, Theme.accent.opacity(0.15))
      DrawList.viewport.rect(marquee, Theme.accent, width: 1)
    }
  }

  /// Labels the vertices whose colour is only a placeholder.
  func flag(_ colors: [Document.UnknownColor]) {
    for color in colors {
      for center in color.vertices.prefix(16).compactMap({ layout.position(of: .vertex($0)) }) {
        let text = "\(color.name.prefix(32))?"
        let size = UI.size(of: text) + [14, 4]
        let drop = layout.radius + 6
        let isLow = center.y + drop + size.y > layout.bounds.max.y
        let corner = center + Vector(-size.x / 2, isLow ? -drop - size.y : drop)
        let origin = pointwiseMax(pointwiseMin(corner, layout.bounds.max - size - 4), Vector(4, 4))
        let label = Rect(origin: origin.rounded(.down), size: size)
        DrawList.viewport.rect(label, Theme.warning, rounding: Theme.rounding)
        DrawList.viewport.text(text, in: label, Theme.panel, alignment: 0.5)
      }
    }
  }

  /// All of them, or in a dense mesh those around the pointer and the first that are selected.
  private var visibleVertices: [Int] {
    guard mesh.vertices.count > Self.mostHandles else { return Array(mesh.vertices.indices) }
    let near = mesh.vertices.indices.filter { vertex in
      guard let pointer, let position = layout.position(of: .vertex(vertex)) else { return false }
      return (position - pointer).length < 40
    }
    let selected = tool.selection.sorted()
    return Array(Set(near.prefix(Self.mostHandles) + selected.prefix(Self.mostHandles))).sorted()
  }

  private func drawFrame() {
    let corners: [Vector] = [[0, 0], [1, 0], [1, 1], [0, 1], [0, 0]]
    // The dashes run on round the corners.
    var travelled = 0.0
    for (from, to) in zip(corners, corners.dropFirst()) {
      guard let start = layout.screen(from), let end = layout.screen(to),
        (end - start).length < 20_000
      else { continue }
      let (length, direction) = ((end - start).length, (end - start).unit)
      for place in stride(
        from: -travelled.wrapped(to: 2 * Self.dash), to: length, by: 2 * Self.dash)
      where place + Self.dash > 0 {
        DrawList.viewport.line(
          from: start + direction * max(place, 0),
          to: start + direction * min(place + Self.dash, length), Color(white: 0.35))
      }
      travelled += length
    }
  }

  /// The curves from a vertex to its right and below it.
  private func drawCurves(from vertex: Int) {
    for handle in mesh.handles(of: vertex) where handle == .trailing || handle == .bottom {
      let direction: Vector = handle == .trailing ? [1, 0] : [0, 1]
      let segments = mesh.vertices.count > Self.mostShadows ? 6 : 24
      let points = (0...segments).compactMap { step in
        let along = direction * Double(step) / Double(segments)
        return layout.screen(mesh.position(at: mesh.place(of: vertex) + along))
      }
      drawLegibly(points)
    }
  }

  /// White on a dark edge, to show on any colour.
  private func drawLegibly(_ points: [Vector]) {
    DrawList.viewport.path(points, .black.opacity(0.18), width: 3)
    DrawList.viewport.path(points, .white.opacity(0.85), width: 1)
  }

  /// A blurred disc, as a stack of faint discs that each add what the profile gains there.
  private func drawShadows(of vertices: [Int]) {
    let (radius, sigma) = (layout.radius, Self.shadow.sigma)
    func coverage(at distance: Double) -> Double {
      let strips = stride(from: 0.25 - radius, to: radius, by: 0.5).map { x in
        let height = (radius * radius - x * x).squareRoot()
        return exp(-pow((x - distance) / sigma, 2) / 2) * erf(height / sigma / 2.squareRoot())
      }
      return strips.reduce(0, +) * 0.5 / (sigma * (2 * .pi).squareRoot())
    }
    var (discs, covered): ([(radius: Double, color: Color)], Double) = ([], 0)
    for distance in stride(from: radius + 2.25 * sigma, to: radius, by: -1.5) {
      let wanted = coverage(at: distance - 0.75) * Self.shadow.color.alpha
      var color = Self.shadow.color
      color.alpha = ((wanted - covered) / (1 - covered) * 255).rounded() / 255
      covered += color.alpha * (1 - covered)
      if color.alpha > 0 { discs.append((distance, color)) }
    }
    for center in vertices.compactMap({ layout.position(of: .vertex($0)) }) {
      for disc in discs { DrawList.viewport.circle(at: center, radius: disc.radius, disc.color) }
    }
  }

  private func drawVertex(_ vertex: Int, isHovered: Bool) {
    guard let center = layout.position(of: .vertex(vertex)) else { return }
    let radius = layout.radius + (isHovered ? 1 : 0)
    let rim = min(Self.rim, radius / 3)
    if tool.selection.contains(vertex) {
      DrawList.viewport.circle(at: center, radius: radius + 3.5, .white)
      DrawList.viewport.circle(at: center, radius: radius + 2.5, Theme.accent)
    }
    DrawList.viewport.circle(at: center, radius: radius, .white)
    DrawList.viewport.circle(
      at: center, radius: radius - rim, mesh.color(at: mesh.place(of: vertex)))
  }

  private func drawBezierHandle(_ target: HandleLayout.Target, isHovered: Bool) {
    guard case .handle(_, let vertex) = target, let end = layout.position(of: target),
      let start = layout.position(of: .vertex(vertex))
    else { return }
    let radius = max(layout.radius * 0.45, 2.5) + (isHovered ? 1 : 0)
    drawLegibly([start, end])
    DrawList.viewport.circle(at: end, radius: radius, .white)
    DrawList.viewport.circle(at: end, radius: radius - 1.5, Theme.accent)
  }
}
