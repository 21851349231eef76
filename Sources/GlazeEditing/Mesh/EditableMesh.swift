import GlazeCore

/// A layer's mesh as its author wrote it, seen at one moment: what every edit of a mesh acts on.
///
/// While the scene is paused on one of the mesh's keyframes, an edit changes that keyframe.
/// Otherwise it changes them all, and a move adds an offset to whatever animation a vertex has.
package struct EditableMesh: Sendable {
  package let layerID: String
  package internal(set) var paint: Part
  package internal(set) var time: Double
  package internal(set) var isPaused: Bool
  package let palette: Palette
  /// They can hold other points and colours for this mesh, which must change shape with it.
  private var states: [State]
  private let origin: Scene

  /// Nil unless the layer has a mesh.
  package init?(layer id: String, in scene: Scene, time: Double = 0, isPaused: Bool = false) {
    guard let paint = scene[layer: id]?.paint, paint.kind == MeshGradient.kind else { return nil }
    layerID = id
    self.paint = paint
    self.time = time
    self.isPaused = isPaused
    palette = scene.palette
    states = scene.states
    origin = scene
  }

  /// The scene that it was taken from, with its edits.
  var scene: Scene {
    var scene = origin
    store(in: &scene)
    return scene
  }

  package func store(in scene: inout Scene) {
    scene[.paint(layerID)] = paint
    scene.states = states
  }

  package var width: Int { paint.integer(MeshGradient.width) }
  package var height: Int { paint.integer(MeshGradient.height) }
  package var hasBezierHandles: Bool { paint[MeshGradient.bezierPoints] != nil }

  /// The colour of a vertex as it was written, name and all; nil where it is animated.
  package func color(of vertex: Int) -> Color? {
    guard let colors = paint[MeshGradient.colors] else { return nil }
    let keys = colors.track?.keys.filter { keyTime == nil || $0.time == keyTime }
    let entries = Set((keys?.map(\.value) ?? [colors]).map { $0.item(at: [vertex]) })
    return entries.count == 1 ? entries.first??.color : nil
  }

  package mutating func setColor(_ color: Color, of vertices: some Sequence<Int>) throws {
    try change(MeshGradient.colors) { colors in
      for vertex in vertices where colors.indices.contains(vertex) {
        colors[vertex] = .color(color)
      }
    }
  }

  // MARK: Lists

  /// Whichever of `points` and `bezierPoints` the mesh has.
  var points: Parameter { hasBezierHandles ? MeshGradient.bezierPoints : MeshGradient.points }

  /// The value of the points or the colours. A mesh that gives no points has an even grid.
  subscript(list: Parameter) -> Value {
    get { paint[list] ?? Self.evenPoints(width: width, height: height) }
    set { paint[list] = newValue }
  }

  /// Changes the vertices' entries in the keyframe that is being edited, or else in all.
  mutating func change(_ list: Parameter, _ change: (inout [Value]) throws -> Void) throws {
    guard let keyTime else {
      self[list] = try self[list].mappingItems(change)
      return
    }
    var track = try track(of: list, withKeyAt: keyTime)
    for index in track.keys.indices where track.keys[index].time == keyTime {
      track.keys[index].value = try track.keys[index].value.mappingItems(change)
    }
    self[list] = .keyframes(track)
  }

  /// Changes the entries in every keyframe and every state, and files them under `newList`.
  mutating func reshape(
    _ list: Parameter, into newList: Parameter? = nil, _ change: (inout [Value]) throws -> Void
  ) throws {
    let path = ValuePath(.paint(layerID), list.name)
    let newPath = ValuePath(path.owner, (newList ?? list).name)
    let value = try self[list].mappingItems(change)
    paint[list] = nil
    paint[newList ?? list] = value
    for index in states.indices {
      guard let override = states[index].values.removeValue(forKey: path) else { continue }
      states[index].values[newPath] = try override.mappingItems(change)
    }
  }

  // MARK: Evaluating

  /// The mesh now, without what behaviours and states add.
  func evaluated() throws -> Mesh { try Mesh(paint: paint, time: time, palette: palette) }

  /// The mesh now, if `entries` were its points or its colours.
  func evaluated(_ list: Parameter, _ entries: [Value]) throws -> Mesh {
    var mesh = self
    mesh[list] = .list(entries)
    return try mesh.evaluated()
  }

  private static func evenPoints(width: Int, height: Int) -> Value {
    .list(MeshGradient.evenPoints(width: width, height: height).map(Value.init))
  }
}

extension Scene {
  /// The ids of the layers that have a mesh, back to front.
  package var meshLayers: [String] {
    allLayers.filter { $0.paint?.kind == MeshGradient.kind }.map(\.id)
  }

  /// Whether the scene is one mesh and nothing more, and so is there to be edited.
  package var isPlainMesh: Bool { layers.count == 1 && layers[0].isPlainMesh }
}

extension Layer {
  var isPlainMesh: Bool {
    paint?.kind == MeshGradient.kind && (shape == nil || shape?.kind == Rectangle.kind)
      && effects.isEmpty && behaviors.isEmpty && mask == nil
  }
}

extension Mesh {
  /// A mesh paint as it is at `time`.
  package init(paint: Part, time: Double = 0, palette: Palette = Palette()) throws {
    var scene = Scene(layers: [Layer(paint: paint)])
    scene.palette = palette
    var simulation = try Simulation(scene, canvas: .one)
    simulation.advance(to: time)
    guard let mesh = simulation.frame.mesh(of: scene.layers[0].id) else {
      throw Diagnostic("\(paint.kind.name) is not a mesh")
    }
    self = mesh
  }

  /// Where a vertex stands in the coordinates of `position(at:)` and `color(at:)`.
  package func place(of vertex: Int) -> Vector {
    Vector(Double(vertex % width), Double(vertex / width))
  }
}
