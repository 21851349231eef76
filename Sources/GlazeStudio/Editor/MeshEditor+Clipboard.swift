import Glaze
import GlazeEditing
import GlazeSwiftUI

extension MeshEditor {
  func copy(_ context: any EditorContext) {
    context.attempt {
      let export = try context.document.swiftUI(of: mesh(context)?.layerID)
      Clipboard.text = export.code
      context.notify("Copied the mesh as SwiftUI")
      export.omissions.forEach(context.notify)
    }
  }

  func paste(_ context: any EditorContext) {
    context.attempt {
      guard let text = Clipboard.text, !text.isEmpty else {
        throw Diagnostic("the clipboard has no text; copy Swift source that has a MeshGradient")
      }
      try Limit.fileBytes.check(text.utf8.count)
      try paste(SourceText(text, name: "clipboard"), index: nil, context)
    }
  }

  /// `index` picks one mesh of several, from 1.
  func paste(_ source: SourceText, index: Int?, _ context: any EditorContext) throws {
    let options = SwiftUIImport.Options(index: index, allowsPlaceholders: true)
    let imported = try SwiftUIImport(source, options: options)
    let (id, isWhole) = try context.document.paste(imported, into: mesh(context)?.layerID)
    context.document.finishStep()
    (context.selectedLayer, showsHandles, tool.selection, preset) = (id, true, [], nil)
    if let mesh = mesh(context) { context.notify("Pasted a \(mesh.width)×\(mesh.height) mesh") }
    imported.warnings.forEach(context.notify)
    guard !isWhole else { return }
    context.notify(
      Diagnostic(
        "'\(id)' keeps its own shape and effects, so the pasted modifiers are left out",
        severity: .warning))
  }
}
