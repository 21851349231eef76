import Glaze
import GlazeEditing
import TestSupport
import Testing

typealias Edit = (inout Scene) throws -> Void

/// Merges through a document: `ours` is edited in the window while `theirs` is saved on disk.
func merge(_ base: String, ours: Edit, theirs: Edit) throws -> (Scene, warnings: String) {
  let document = try Desk(base).document
  try document.edit(ours)
  var changed = try Scene(json: document.source)
  try theirs(&changed)
  let source = SourceText(changed.jsonText, name: document.source.name)
  document.reload(try Scene(json: source), source: source)
  return (document.scene, document.takeWarnings())
}

/// Expects the two edits, made on either side, to merge with no warning into what making one after
/// the other gives, or else into `expected`.
func expectBoth(
  _ base: String, _ first: Edit, _ second: Edit, give expected: Edit? = nil,
  sourceLocation: SourceLocation = #_sourceLocation
) throws {
  var wanted = try Desk(base).document.scene
  if let expected {
    try expected(&wanted)
  } else {
    try first(&wanted)
    try second(&wanted)
  }
  let results = [
    try merge(base, ours: first, theirs: second), try merge(base, ours: second, theirs: first),
  ]
  for (scene, warnings) in results {
    #expect(scene.jsonText == wanted.jsonText, sourceLocation: sourceLocation)
    #expect(warnings == "", sourceLocation: sourceLocation)
  }
}

func setting(_ settings: String...) -> Edit {
  { scene in
    for halves in settings.map({ $0.split(separator: "=") }) {
      try scene.set(String(halves[0]), to: String(halves[1]))
    }
  }
}

func onMesh(at time: Double? = nil, _ change: @escaping (inout EditableMesh) throws -> Void)
  -> Edit
{
  { try $0.editMesh(at: time, change) }
}

func inTurn(_ edits: Edit...) -> Edit {
  { scene in for edit in edits { try edit(&scene) } }
}

func become(_ json: String) -> Edit {
  { $0 = try Desk(json).document.scene }
}

extension Scene {
  /// Adds a row of one colour to the topmost mesh, as a person would in the file. Every other row
  /// must have a plain point at its start.
  mutating func insertMeshRow(at y: Double, color: Color) throws {
    let id = try #require(meshLayers.last)
    let paint = try #require(self[.paint(id)])
    let mesh = try Mesh(paint: paint)
    let row = (0..<mesh.height).count { mesh.vertices[$0 * mesh.width].position.y < y }
    let newRow = [
      "points": (0..<mesh.width).map { Value(Vector(mesh.vertices[$0].position.x, y)) },
      "colors": Array(repeating: Value.color(color), count: mesh.width),
    ]
    for (name, entries) in newRow {
      let insert = { (list: inout [Value]) in list.insert(contentsOf: entries, at: row * mesh.width)
      }
      self[.paint(id)]?.values[name] = paint.values[name]?.changingLists(insert)
      let path = ValuePath(.paint(id), name)
      for index in states.indices {
        states[index].values[path] = states[index].values[path]?.changingLists(insert)
      }
    }
    self[.paint(id)]?.values["height"] = .number(Double(mesh.height + 1))
  }
}

extension Value {
  /// Changes a list, or that of each keyframe.
  func changingLists(_ change: (inout [Value]) -> Void) -> Value {
    guard case .keyframes(var track) = self else {
      var items = list ?? []
      change(&items)
      return .list(items)
    }
    for index in track.keys.indices {
      track.keys[index].value = track.keys[index].value.changingLists(change)
    }
    return .keyframes(track)
  }
}
