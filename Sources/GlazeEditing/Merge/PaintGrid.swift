import GlazeCore

/// A paint's colours and their places, as rows and columns: a mesh, or a gradient's one row of
/// stops. The paint has its states folded in, whose lists have the same shape.
struct PaintGrid {
  enum List: CaseIterable { case places, colors }

  private(set) var paint: Part
  /// Whether the author left the places out, which spaces them evenly.
  let hasAutomaticPlaces: Bool
  /// Whether `setHasHandles` gave it Bézier handles that the author did not write.
  private(set) var hasAutomaticHandles = false

  private static let meshParameters = [
    MeshGradient.width, MeshGradient.height, MeshGradient.points, MeshGradient.bezierPoints,
    MeshGradient.colors,
  ]
  private static let gradientParameters = [GradientStops.colors, GradientStops.locations]

  /// Nil for a paint that is neither a mesh nor a gradient.
  init?(_ paint: Part) {
    self.paint = paint
    let places = [MeshGradient.points, MeshGradient.bezierPoints, GradientStops.locations]
    hasAutomaticPlaces = places.allSatisfy { paint[$0] == nil }
    guard isMesh || paint.kind.parameters.contains(GradientStops.locations) else { return nil }
  }

  var isMesh: Bool { paint.kind == MeshGradient.kind }
  var hasHandles: Bool { paint[MeshGradient.bezierPoints] != nil }

  var width: Int {
    isMesh ? paint.integer(MeshGradient.width) : paint.count(of: GradientStops.colors)
  }
  var height: Int { isMesh ? paint.integer(MeshGradient.height) : 1 }

  func lines(_ axis: MeshLines.Axis) -> MeshLines { MeshLines(axis, width: width, height: height) }

  func parameter(of list: List) -> Parameter {
    switch list {
    case .colors: isMesh ? MeshGradient.colors : GradientStops.colors
    case .places where !isMesh: GradientStops.locations
    case .places: hasHandles ? MeshGradient.bezierPoints : MeshGradient.points
    }
  }

  /// Those of the paint's values that only make sense together.
  var values: [String: Value] {
    let names = (isMesh ? Self.meshParameters : Self.gradientParameters).map(\.name)
    return paint.values.filter { names.contains(FoldedKey($0.key).parameter) }
  }

  /// The list as the layer gives it and as each state does, by their keys in the paint.
  func values(of list: List) -> [String: Value] {
    let name = parameter(of: list).name
    var values = paint.values.filter { FoldedKey($0.key).parameter == name }
    if values[name] == nil { values[name] = evenPlaces }
    return values
  }

  /// For each cell, every entry that it has in any keyframe or state.
  func entries(of list: List) -> [Set<Value>] {
    var cells = Array(repeating: Set<Value>(), count: width * height)
    for entries in values(of: list).values.flatMap(\.keyedLists) {
      for (cell, entry) in zip(cells.indices, entries) { cells[cell].insert(entry) }
    }
    return cells
  }

  /// Whether too few entries differ for any line to have come, gone or moved. In a large mesh, this
  /// is far quicker to tell than which line is which.
  func plainlyHasTheLines(of other: PaintGrid) -> Bool {
    guard width == other.width, height == other.height else { return false }
    return List.allCases.allSatisfy { list in
      let lists = [self, other].map { $0.paint[$0.parameter(of: list)] ?? $0.evenPlaces }
      let differences = zip(lists[0].keyedLists[0], lists[1].keyedLists[0]).count { $0 != $1 }
      return differences < min(width, height) - 1
    }
  }

  /// Goes between `points` and `bezierPoints`, as the editor does.
  mutating func setHasHandles(_ isOn: Bool) throws {
    guard isOn != hasHandles else { return }
    let old = parameter(of: .places)
    let own = paint.values.filter { FoldedKey($0.key).state == nil }
    for (key, places) in values(of: .places) {
      var alone = Part(paint.kind, own)
      alone[old] = places
      let scene = Scene(layers: [Layer(paint: alone)])
      guard var mesh = EditableMesh(layer: scene.layers[0].id, in: scene) else { continue }
      try mesh.setHasBezierHandles(isOn)
      paint.values[key] = nil
      paint.values[FoldedKey(mesh.points.name, in: FoldedKey(key).state).text] = mesh[mesh.points]
    }
    hasAutomaticHandles = isOn
  }

  private var evenPlaces: Value {
    guard isMesh else {
      return .list((0..<width).map { .number(Double($0) / Double(max(width - 1, 1))) })
    }
    return .list(MeshGradient.evenPoints(width: width, height: height).map(Value.init))
  }
}

extension Value {
  /// The items of this list, or of each of its keyframes.
  var keyedLists: [[Value]] { track?.keys.flatMap(\.value.keyedLists) ?? [list ?? []] }
}
