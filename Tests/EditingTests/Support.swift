import Foundation
import Glaze
import GlazeEditing
import GlazeSwiftUI
import TestSupport
import Testing

let nineColors = #""red", "purple", "indigo", "orange", "white", "blue", "yellow", "green", "mint""#

/// A 3×3 mesh that fills the canvas. `center` is its middle point, as JSON.
func meshScene(center: String = "[0.5, 0.5]", colors: String = nineColors, extra: String = "")
  -> String
{
  """
  {"layers": [{"id": "mesh", "paint": {"mesh": {"width": 3, "height": 3,
    "points": [[0,0], [0.5,0], [1,0], [0,0.5], \(center), [1,0.5], [0,1], [0.5,1], [1,1]],
    "colors": [\(colors)]}}}]\(extra)}
  """
}

/// A document and a tool, on a screen of 1000 points a side.
final class Desk {
  let document: Document
  var tool = MeshTool()
  var time = 0.0
  var isPaused = false

  init(_ json: String = meshScene()) throws {
    let source = SourceText(json, name: "builtin:test.json")
    document = Document(try Scene(json: source), source: source, draftFolder: nil)
  }

  var mesh: EditableMesh {
    get throws {
      try #require(EditableMesh(layer: "mesh", in: document.scene, time: time, isPaused: isPaused))
    }
  }

  var layout: HandleLayout {
    get throws {
      var simulation = try Simulation(document.scene, canvas: [500, 500])
      simulation.advance(to: time)
      return try #require(HandleLayout(layer: "mesh", in: simulation.frame, zoom: 2))
    }
  }

  func position(_ vertex: Int, at time: Double? = nil) throws -> Vector {
    try Mesh(paint: mesh.paint, time: time ?? self.time).vertices[vertex].position
  }

  /// The value at a path, as JSON.
  func text(_ path: String) throws -> String? {
    document.scene.value(at: try document.scene.path(path))?.json.inlineText
  }

  func edit(_ change: (inout EditableMesh) throws -> Void) throws {
    var mesh = try mesh
    try change(&mesh)
    try document.store(mesh)
    document.finishStep()
    (time, isPaused) = (mesh.time, mesh.isPaused)
  }

  /// Presses at the first point, moves through the rest, and releases.
  func drag(_ points: Vector..., extending: Bool = false, options: MeshTool.DragOptions = []) throws
  {
    tool.press(at: points[0], extending: extending, on: try mesh, layout: try layout)
    for point in points.dropFirst() { try tool.drag(to: point, options: options, in: document) }
    tool.release()
    document.finishStep()
  }

  func pixels() throws -> Pixels { try render(document.scene, width: 64, height: 64, time: time) }
}

extension Vector {
  func isNear(_ other: Vector, within slack: Double = 1e-3) -> Bool {
    (self - other).length <= slack
  }
}

extension Document {
  convenience init(
    _ scene: Scene, source: SourceText, imported: SwiftUIImport? = nil, draftFolder: String?
  ) {
    self.init(EditBaseline(scene), source: source, imported: imported, draftFolder: draftFolder)
  }

  /// Opens a scene as the window does.
  convenience init(_ name: String, set overrides: [String] = [], draftFolder: String?) throws {
    let loaded = try SceneRequest(name, overrides: overrides).load(importer: .swiftUI)
    self.init(
      EditBaseline(loaded.scene, written: loaded.written), source: loaded.source,
      imported: loaded.imported as? SwiftUIImport, draftFolder: draftFolder)
  }

  subscript(path: String) -> Value? {
    get throws { try scene[path] }
  }

  /// Takes a value through `values` in one step, as a slider does.
  func step(_ path: String, _ values: Value...) throws {
    for value in values { try set(value, at: scene.path(path)) }
    finishStep()
  }

  func reload() throws {
    let loaded = try SceneRequest(source.name).load(importer: .swiftUI)
    reload(loaded.scene, source: loaded.source, imported: loaded.imported as? SwiftUIImport)
  }

  /// The warnings since the last call, as one text.
  func takeWarnings() -> String { takeNotices().map(\.message).joined(separator: "\n") }
}

extension Scene {
  subscript(text: String) -> Value? {
    get throws { value(at: try path(text)) }
  }

  /// Edits the topmost mesh, paused at `time` if there is one.
  mutating func editMesh(at time: Double? = nil, _ change: (inout EditableMesh) throws -> Void)
    throws
  {
    let id = try #require(meshLayers.last)
    var mesh = try #require(
      EditableMesh(layer: id, in: self, time: time ?? 0, isPaused: time != nil))
    try change(&mesh)
    mesh.store(in: &self)
  }
}

/// A folder with `scene.json` in it, and a folder for drafts.
struct Project {
  let folder: ScratchFolder
  let path: String

  init(_ text: String) throws {
    folder = try ScratchFolder()
    path = try folder.write("scene.json", text)
  }

  func open(set overrides: [String] = []) throws -> Document {
    try Document(path, set: overrides, draftFolder: folder["drafts"])
  }

  func text(of name: String = "scene.json") throws -> String {
    try Files().text(at: folder[name]).text
  }

  func scene(_ name: String = "scene.json") throws -> Scene {
    try SceneRequest(folder[name]).load(importer: .swiftUI).scene
  }

  func replace(_ old: String, with new: String) throws {
    try #require(text().contains(old))
    try folder.write("scene.json", text().replacing(old, with: new))
  }

  /// Every file, from the project's folder.
  var files: [String] {
    (FileManager.default.subpaths(atPath: folder.path) ?? []).filter { $0 != "drafts" }.sorted()
  }

  var drafts: [String] { files.filter { $0.hasPrefix("drafts/") } }
}
