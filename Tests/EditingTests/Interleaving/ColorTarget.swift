import Glaze
import GlazeEditing
import TestSupport
import Testing

/// A colour in the scene, named by something that no edit changes.
enum ColorTarget: Hashable {
  case vertex(at: Vector)
  case vertexInState(at: Vector)
  case stop(at: Double)
  case shadow(radius: Double)
  case layer(scale: Double)

  /// Finds it anew in `scene`, and changes it in every keyframe.
  func change(in scene: inout Scene, _ change: (inout Value) -> Void) throws {
    func changed(_ list: Value?, at index: Int?) throws -> Value {
      let index = try #require(index)
      return try #require(list).changingLists { change(&$0[index]) }
    }
    let meshPath = ValuePath(.paint(try #require(scene.meshLayers.last)), "colors")
    let points = try Mesh(paint: #require(scene[meshPath.owner])).vertices.map(\.position)
    switch self {
    case .vertex(let point):
      let colors = try changed(scene.value(at: meshPath), at: points.firstIndex(of: point))
      try scene.set(colors, at: meshPath)
    case .vertexInState(let point):
      let colors = try changed(scene.states[0].values[meshPath], at: points.firstIndex(of: point))
      scene.states[0].values[meshPath] = colors
    case .stop(let location):
      let index = try scene["sky.paint.locations"]?.list?.firstIndex(of: .number(location))
      try scene.set(
        changed(scene["sky.paint.colors"], at: index), at: scene.path("sky.paint.colors"))
    case .shadow(let radius):
      let owner = try #require(scene.parts.first { $0.part.values["radius"] == .number(radius) })
        .owner
      try Self.change(ValuePath(owner, "color"), in: &scene, change)
    case .layer(let scale):
      let layer = try #require(
        scene.allLayers.first { $0.settings.values["scale"] == .number(scale) })
      try Self.change(ValuePath(.paint(layer.id), "color"), in: &scene, change)
    }
  }

  func colors(in scene: Scene) throws -> Set<Value> {
    var scene = scene
    var colors: Set<Value> = []
    try change(in: &scene) { colors.insert($0) }
    return colors
  }

  private static func change(
    _ path: ValuePath, in scene: inout Scene, _ change: (inout Value) -> Void
  )
    throws
  {
    var value = try #require(scene.value(at: path))
    change(&value)
    try scene.set(value, at: path)
  }
}
