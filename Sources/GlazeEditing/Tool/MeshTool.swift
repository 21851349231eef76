import GlazeCore

/// The selection, and what the pointer and the keys do to a mesh. It knows no window.
package struct MeshTool: Sendable {
  /// What a held key changes about a drag.
  package struct DragOptions: OptionSet, Sendable {
    package let rawValue: Int
    package init(rawValue: Int) { self.rawValue = rawValue }

    /// Only across, or only down.
    package static let straight = DragOptions(rawValue: 1)
    /// A Bézier handle moves without turning its opposite.
    package static let independent = DragOptions(rawValue: 2)
  }

  private enum Interaction: Sendable {
    /// Every step of a drag is worked out from how things stood at the press.
    case move(HandleLayout.Target, selection: Set<Int>, mesh: EditableMesh, layout: HandleLayout)
    case marquee(kept: Set<Int>, layout: HandleLayout)
  }

  /// The spacing of the grid that vertices snap to, in the unit square.
  package static let snapStep = 0.05
  /// Screen points that a click can wander without moving anything.
  private static let slack = 2.0

  package var selection: Set<Int> = []
  package var snaps = false
  /// Whether the vertices of the outer rows and columns only slide along them.
  package var locksBorder = false
  package var showsBezierHandles = false
  /// The rectangle that is being dragged out to select.
  package private(set) var marquee: Rect?

  private var gesture: Interaction?
  /// The scene of the press, as the drag's last step left it.
  private var draggedScene: Scene?
  private var pressPoint = Vector.zero
  private var hasMoved = false
  /// A press on a selected vertex may begin a drag of them all, so these stay until it is a click.
  private var clickDeselects: Set<Int> = []

  package init() {}

  // MARK: Pointer

  /// The Bézier handles that show: those of the selection, or all while nothing is selected.
  package func bezierHandles(in layout: HandleLayout) -> [HandleLayout.Target] {
    guard showsBezierHandles else { return [] }
    return layout.mesh.vertices.indices.filter { selection.isEmpty || selection.contains($0) }
      .flatMap { vertex in layout.mesh.handles(of: vertex).map { .handle($0, of: vertex) } }
  }

  package func target(at point: Vector, in layout: HandleLayout) -> HandleLayout.Target? {
    let vertices = layout.mesh.vertices.indices
    // Of two vertices in one place, the selected one is the one that is meant.
    let order = vertices.filter { !selection.contains($0) } + vertices.filter(selection.contains)
    return layout.nearest(bezierHandles(in: layout) + order.map { .vertex($0) }, to: point)
  }

  /// Takes hold of what is at `point`, or starts a marquee. `extending` adds to the selection.
  package mutating func press(
    at point: Vector, extending: Bool = false, on mesh: EditableMesh, layout: HandleLayout
  ) {
    (pressPoint, hasMoved) = (point, false)
    guard let target = target(at: point, in: layout) else {
      if !extending { selection = [] }
      gesture = .marquee(kept: selection, layout: layout)
      return
    }
    if case .vertex(let vertex) = target { select(vertex, extending: extending) }
    gesture = .move(target, selection: selection, mesh: mesh, layout: layout)
    draggedScene = mesh.scene
  }

  private mutating func select(_ vertex: Int, extending: Bool) {
    if selection.contains(vertex) {
      clickDeselects = extending ? [vertex] : selection.subtracting([vertex])
    } else {
      selection = extending ? selection.union([vertex]) : [vertex]
    }
  }

  /// Takes the drag a step further. Only what that step changes goes into the document, which may
  /// have been reloaded since the press.
  package mutating func drag(to point: Vector, options: DragOptions = [], in document: Document)
    throws
  {
    guard let new = try dragged(to: point, options: options)?.scene, let old = draggedScene else {
      return
    }
    try document.applyChanges(from: old, to: new)
    draggedScene = new
  }

  /// The mesh as the drag leaves it, or nil if the drag changes no mesh.
  private mutating func dragged(to point: Vector, options: DragOptions) throws -> EditableMesh? {
    hasMoved = hasMoved || (point - pressPoint).length > Self.slack
    guard hasMoved, let gesture else { return nil }
    switch gesture {
    case .marquee(let kept, let layout):
      let rect = Rect(min: pointwiseMin(pressPoint, point), max: pointwiseMax(pressPoint, point))
      marquee = rect
      selection = kept.union(
        layout.mesh.vertices.indices.filter {
          layout.position(of: .vertex($0)).map(rect.contains) ?? false
        })
      return nil
    case .move(let target, let vertices, var mesh, let layout):
      guard let from = layout.unit(pressPoint), let to = layout.unit(point) else { return nil }
      let start = layout.unitPosition(of: target)
      var offset = snapped(start + to - from) - start
      if options.contains(.straight) { offset[abs(offset.x) > abs(offset.y) ? 1 : 0] = 0 }
      if case .handle(let handle, let vertex) = target {
        let offsets = layout.mesh.vertices[vertex].offsets(
          moving: handle, by: offset, smoothly: !options.contains(.independent))
        try mesh.move(offsets, of: vertex)
      } else {
        try move(vertices, of: &mesh, by: offset, shown: layout.mesh)
      }
      return mesh
    }
  }

  package mutating func release() {
    if !hasMoved { selection.subtract(clickDeselects) }
    (gesture, marquee, clickDeselects) = (nil, nil, [])
    draggedScene = nil
  }

  private func snapped(_ point: Vector) -> Vector {
    snaps ? (point / Self.snapStep).rounded(.toNearestOrEven) * Self.snapStep : point
  }

  // MARK: Commands

  /// Moves the selection, each vertex as far as the frame and the border lock let it.
  package func move(_ mesh: inout EditableMesh, by offset: Vector, shown: Mesh) throws {
    try move(selection, of: &mesh, by: offset, shown: shown)
  }

  private func move(
    _ vertices: Set<Int>, of mesh: inout EditableMesh, by offset: Vector, shown: Mesh
  ) throws {
    let offsets = vertices.filter(shown.vertices.indices.contains).map { vertex in
      // A vertex that was written outside the frame can come in, but go no further out.
      let start = shown.vertices[vertex].position
      let end = (start + offset).clamped(
        lowerBound: pointwiseMin(start, .zero), upperBound: pointwiseMax(start, .one))
      let place = shown.place(of: vertex)
      let isBorder = (place .== 0) .| (place .== shown.place(of: shown.vertices.count - 1))
      return (vertex, locksBorder ? (end - start).replacing(with: 0, where: isBorder) : end - start)
    }
    try mesh.move(Dictionary(uniqueKeysWithValues: offsets))
  }

  /// Gives each selected vertex exactly this x (axis 0) or y, which may be outside the frame.
  package func set(axis: Int, to coordinate: Double, in mesh: inout EditableMesh, shown: Mesh)
    throws
  {
    let offsets = selection.filter(shown.vertices.indices.contains).map { vertex in
      var offset = Vector.zero
      offset[axis] = coordinate - shown.vertices[vertex].position[axis]
      return (vertex, offset)
    }
    try mesh.move(Dictionary(uniqueKeysWithValues: offsets), places: 6)
  }

  /// Adds a line after the selection, or where there is most room. The selection moves to it.
  package mutating func add(_ axis: MeshLines.Axis, to mesh: inout EditableMesh) throws {
    let lines = mesh.lines(axis)
    let line = min(try selection.map(lines.line).max() ?? mesh.widestGap(axis), lines.count - 2)
    try mesh.insert(axis, after: line)
    guard !selection.isEmpty else { return }
    selection = Set((0..<lines.length).map { lines.adding(1).vertex(line: line + 1, step: $0) })
  }

  /// Removes the lines that the selection is in, or else the most crowded one.
  package mutating func remove(_ axis: MeshLines.Axis, from mesh: inout EditableMesh) throws {
    let chosen = Set(selection.map(mesh.lines(axis).line))
    for line in chosen.isEmpty ? [try mesh.mostCrowdedLine(axis)] : chosen.sorted(by: >) {
      try mesh.remove(axis, at: line)
    }
    selection = []
  }
}

extension Mesh.Vertex {
  /// With `smoothly`, the opposite handle turns to stay in line, and keeps its length.
  fileprivate func offsets(moving handle: BezierHandle, by offset: Vector, smoothly: Bool)
    -> [BezierHandle: Vector]
  {
    let direction = (self[handle] + offset - position).unit
    guard smoothly, direction != .zero, offset != .zero else { return [handle: offset] }
    let opposite = self[handle.opposite] - position
    return [handle: offset, handle.opposite: -direction * opposite.length - opposite]
  }
}
