import GlazeCore
import GlazeSwiftUI

extension Document {
  /// A colour that the imported Swift source names but does not define.
  package struct UnknownColor: Sendable {
    package var name: String
    /// What has been chosen for it; nil while a placeholder shows.
    package var color: Color?
    /// The vertices that show its placeholder.
    package var vertices: [Int]
  }

  package func store(_ mesh: EditableMesh) throws { try edit { mesh.store(in: &$0) } }

  /// Puts imported Swift in place of the mesh of the layer `id`, or with no such layer on top of
  /// the scene. Returns the mesh's layer, and whether the source's modifiers came too: a layer
  /// that the author has given a shape, effects or behaviours keeps those instead.
  @discardableResult
  package func paste(_ new: SwiftUIImport, into id: String?) throws -> (id: String, isWhole: Bool) {
    let hasModifiers = !new.scene.isPlainMesh || !new.scene.layers[0].settings.values.isEmpty
    let target = id.flatMap { scene[layer: $0] }
    // The modifiers that came with earlier Swift go with it.
    let earlier = scene.layers.first { root in
      root.subtree.contains { $0.id == id } && root.modifiers == imported?.scene.layers[0].modifiers
    }
    let replaced = earlier ?? (hasModifiers && target?.isPlainMesh == true ? target : nil)
    if let target, replaced == nil {
      try edit(importing: new) { scene in
        scene.adoptSystemColors(of: new.scene) { $0[.paint(target.id)] = Part(FlatColor.kind) }
        scene[.paint(target.id)] = new.scene[.paint(SwiftUIImport.layerID)]
      }
      return (target.id, !hasModifiers)
    }
    var taken = Set(scene.allLayers.map(\.id)).subtracting(replaced?.subtree.map(\.id) ?? [])
    func unused(_ id: String) -> String { taken.insert(id).inserted ? id : unused(id + "_") }
    let meshID = unused(target?.id ?? SwiftUIImport.layerID)
    func renamed(_ layer: Layer) -> Layer {
      var copy = layer
      copy.id = layer.id == SwiftUIImport.layerID ? meshID : unused(layer.id)
      copy.updateSublayers(renamed)
      return copy
    }
    let root = renamed(new.scene.layers[0])
    try edit(importing: new) { scene in
      scene.adoptSystemColors(of: new.scene) { rest in
        if let replaced { rest[layer: replaced.id] = Layer(id: replaced.id) }
      }
      if let replaced { scene[layer: replaced.id] = root } else { scene.layers.append(root) }
    }
    return (meshID, true)
  }

  /// What Ctrl+C writes. A bare mesh that was pasted into a built-in scene goes back as it came,
  /// without that scene's frame and background.
  package func swiftUI(of layerID: String?) throws -> SwiftUIExport {
    guard var bare = imported?.scene, bare.isPlainMesh, isBuiltIn,
      let layer = layerID.flatMap({ scene[layer: $0] }), layer.isPlainMesh,
      layer.settings == baseline.scene[layer: layer.id]?.settings,
      scene.settingsBesidesSystemColors == baseline.scene.settingsBesidesSystemColors
    else { return try SwiftUIExport(scene, layer: layerID, imported: imported) }
    bare.layers[0].paint = layer.paint
    if scene.dependsOnSystemColors { bare.palette.systemColors = scene.palette.systemColors }
    return try SwiftUIExport(bare, imported: imported)
  }

  /// In order of name.
  package func unknownColors(in mesh: EditableMesh) -> [UnknownColor] {
    guard let imported else { return [] }
    let untouched = untouchedColors(in: mesh)
    let open = imported.placeholders.map {
      UnknownColor(name: $0.name, vertices: $0.vertices.filter(untouched.contains))
    }
    let chosen = imported.options.values.filter { imported.usedValues.contains($0.key) }
      .compactMap { name, text in
        (try? Color(parsing: text)).map { UnknownColor(name: name, color: $0, vertices: []) }
      }
    return (open.filter { !$0.vertices.isEmpty } + chosen).sorted { $0.name < $1.name }
  }

  /// The unknown colours whose placeholders some mesh still shows.
  var placeholderNames: [String] {
    guard let imported else { return [] }
    let shown = Set(scene.allLayers.flatMap { $0.paint?[MeshGradient.colors]?.list ?? [] })
    let colors = imported.colors
    return imported.placeholders.filter {
      $0.vertices.contains { colors.indices.contains($0) && shown.contains(colors[$0]) }
    }.map(\.name)
  }

  /// Says what an unknown colour is. Exported Swift still calls it by its name.
  package func supply(_ color: Color, for name: String, in mesh: EditableMesh) throws {
    guard let old = imported else { return }
    let text =
      color.text ?? Color(roundingComponents: color.components(in: scene.palette)).text ?? ""
    let new = try old.supplying([name: text])
    var mesh = mesh
    let untouched = untouchedColors(in: mesh)
    mesh[MeshGradient.colors] = mesh[MeshGradient.colors].mappingItems { colors in
      for vertex in untouched { colors[vertex] = new.colors[vertex] }
    }
    try edit(importing: new) { mesh.store(in: &$0) }
  }

  /// The vertices whose colours are still as they were imported.
  private func untouchedColors(in mesh: EditableMesh) -> Set<Int> {
    guard let original = imported?.colors, let colors = mesh[MeshGradient.colors].list,
      colors.count == original.count
    else { return [] }
    return Set(colors.indices.filter { colors[$0] == original[$0] })
  }
}

extension Scene {
  /// Gives pasted colours the values that they had in their source, unless that would change a
  /// colour that stays. `removing` takes out what the paste replaces.
  fileprivate mutating func adoptSystemColors(of source: Scene, removing: (inout Scene) -> Void) {
    var rest = self
    removing(&rest)
    guard source.dependsOnSystemColors, !rest.dependsOnSystemColors else { return }
    palette.systemColors = source.palette.systemColors
  }

  fileprivate var settingsBesidesSystemColors: [String: Value] {
    settings.values.filter { $0.key != Self.systemColors.name }
  }
}

extension Layer {
  fileprivate var modifiers: [Part] {
    subtree.flatMap { $0.parts.map(\.part) }.filter { $0.kind != MeshGradient.kind }
  }
}

extension SwiftUIImport {
  /// The same source, read with more of its unknown names given.
  func supplying(_ values: [String: String]) throws -> SwiftUIImport {
    var options = options
    options.values.merge(values) { _, new in new }
    return options == self.options ? self : try SwiftUIImport(source, options: options)
  }

  fileprivate var colors: [Value] { scene[.paint(Self.layerID)]?[MeshGradient.colors]?.list ?? [] }
}
