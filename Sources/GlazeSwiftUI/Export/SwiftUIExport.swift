import GlazeCore
import GlazeFormats

/// A scene's mesh as SwiftUI code.
package struct SwiftUIExport: Sendable {
  /// Ends with a newline.
  package let code: String
  /// A warning for each thing in the scene that the code leaves out.
  package let omissions: [Diagnostic]

  /// Writes the mesh of the layer `id`, or else the scene's first. Where the scene came from
  /// `imported`, the entries that have not been edited since keep their text. If that text needs
  /// the code around it, the result is the whole source with the mesh brought up to date.
  package init(_ scene: Scene, layer id: String? = nil, imported: SwiftUIImport? = nil) throws {
    try scene.validate()
    let meshes = scene.allLayers.filter { $0.paint?.kind == MeshGradient.kind }
    guard let layer = meshes.first(where: { $0.id == id ?? $0.id }) else {
      throw Diagnostic(
        "\(id.map { "the layer '\($0)'" } ?? "this scene") has no mesh to write as SwiftUI")
    }
    var draft = CodeDraft(snippetOf: layer, in: scene)
    if let imported {
      if let faithful = try? Edits(from: imported, to: scene, layer: layer).faithfulDraft {
        draft = faithful
      } else {
        draft.omissions.append(
          "the original text of the entries is left out, as it no longer gives this picture")
      }
    }
    code = draft.code
    var seen: Set<String> = []
    omissions = draft.omissions.filter { seen.insert($0).inserted }.map {
      Diagnostic($0, severity: .warning)
    }
  }
}

/// One way of writing the mesh.
struct CodeDraft {
  var code: String
  var omissions: [String] = []
}

extension CodeDraft {
  /// A view that stands alone. `kept` has text to use in place of generated text.
  init(
    snippetOf layer: Layer, in scene: Scene, kept: KeptText = KeptText(),
    header: [String: String] = [:]
  ) {
    var writer = ViewWriter(avoiding: kept.source)
    let call = writer.call(of: layer, keeping: kept)
    let (modifiers, settings) = writer.modifiers(of: layer, in: scene)
    var header = header.merging(settings) { $1 }
    Header.addSystemColors(of: scene, to: &header)
    let lines = writer.animating(call + modifiers)
    self.init(
      code: Header.text(for: header) + lines.map { $0 + "\n" }.joined(),
      omissions: writer.omissions)
  }
}
