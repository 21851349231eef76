import Glaze
import GlazeEditing
import GlazeSwiftUI

/// The inspector's tab for a mesh.
struct MeshPanel {
  let editor: MeshEditor
  let context: any EditorContext
  let mesh: EditableMesh

  /// Past this many vertices a side, swatches are too small to click.
  private static let mostSwatches = 12

  private var palette: Palette { mesh.palette }

  func draw() {
    UI.identified("clipboard") {
      UI.columns(2) { column in
        guard UI.button(column == 0 ? "Paste SwiftUI" : "Copy SwiftUI") else { return }
        if column == 0 { editor.paste(context) } else { editor.copy(context) }
      }
    }
    switches()
    sources()
    if let shown = editor.layout(of: mesh, context)?.mesh {
      UI.section("Vertices", detail: "\(mesh.width)×\(mesh.height)") {
        swatches(of: shown)
        selection(in: shown)
        stepper("Rows", .rows)
        stepper("Columns", .columns)
        if mesh.hasBezierHandles, UI.button("Back to automatic handles") {
          editor.edit(context) { try $0.setHasBezierHandles(false) }
        }
      }
    }
    // With an identity of its own, the section opens as the first keyframes arrive.
    let keys = mesh.keyTimes.count
    UI.identified(keys > 0 ? "animated" : "still") {
      UI.section("Keyframes", detail: keys > 0 ? String(keys) : "", isOpen: keys > 0) {
        KeyframePanel(editor: editor, context: context, mesh: mesh).draw()
      }
    }
    UI.section("Presets") { PresetGallery(editor: editor, context: context).draw() }
  }

  /// What there is to choose about where the mesh comes from.
  private func sources() {
    let layers = context.document.scene.meshLayers
    var layer = mesh.layerID
    if layers.count > 1, UI.row("Layer", { UI.choice(&layer, among: layers) }) {
      context.selectedLayer = layer
    }
    if let imported = context.document.imported, imported.meshCount > 1 {
      var index = String(imported.options.index ?? 1)
      let indices = (1...imported.meshCount).map(String.init)
      if UI.row("Mesh in source", { UI.choice(&index, among: indices) }) {
        context.attempt { try editor.paste(imported.source, index: Int(index), context) }
      }
    }
    let unknown = context.document.unknownColors(in: mesh)
    guard !unknown.isEmpty else { return }
    UI.section("Colours from elsewhere") {
      for entry in unknown {
        let standIn = entry.vertices.first.flatMap(mesh.color)
        var color = entry.color ?? standIn ?? SwiftUIImport.Placeholder.color
        guard UI.row(entry.name, help: entry.name, { UI.colorWell(&color, in: palette) })
        else { continue }
        context.attempt { try context.document.supply(color, for: entry.name, in: mesh) }
      }
      if unknown.contains(where: { $0.color == nil }) {
        UI.text(
          "The source does not define these. Magenta stands in until you pick.", Theme.warning)
      }
    }
  }

  /// The vertices' colours as a grid. A click selects one, and opens its picker.
  private func swatches(of shown: Mesh) {
    guard max(mesh.width, mesh.height) <= Self.mostSwatches else { return }
    var opensPicker = false
    for row in 0..<mesh.height {
      UI.identified("row \(row)") {
        UI.columns(mesh.width) { column in
          let vertex = row * mesh.width + column
          let isSelected = editor.tool.selection.contains(vertex)
          let swatch = UI.area("vertex", size: [UI.width, Theme.controlHeight])
          DrawList.panel.swatch(shown.color(at: shown.place(of: vertex)), in: swatch.rect)
          if isSelected || swatch.isHovered {
            DrawList.panel.circle(at: swatch.rect.center, radius: 5.5, .white)
            DrawList.panel.circle(
              at: swatch.rect.center, radius: 4, isSelected ? Theme.accent : Theme.faint)
          }
          guard swatch.isClicked else { return }
          if !isSelected { editor.tool.selection = [vertex] }
          opensPicker = true
        }
      }
    }
    UI.popup("vertex picker", opens: opensPicker, width: 240) {
      editColor(in: shown) { UI.colorPicker(&$0, in: palette) }
    }
  }

  private func selection(in shown: Mesh) {
    guard let first = editor.tool.selection.min() else {
      return UI.label("Select a handle to type its values.", Theme.faint)
    }
    let count = editor.tool.selection.count
    let name =
      count > 1
      ? "\(count) vertices" : "Row \(first / mesh.width + 1), column \(first % mesh.width + 1)"
    UI.row("Position", help: name + ", in the mesh's unit square") {
      UI.columns(2) { axis in
        var coordinate = shown.vertices[first].position[axis]
        guard UI.number(&coordinate, places: 4) else { return }
        editor.edit(context) {
          try editor.tool.set(axis: axis, to: coordinate, in: &$0, shown: shown)
        }
      }
    }
    UI.row("Colour", help: name) { editColor(in: shown) { UI.colorWell(&$0, in: palette) } }
  }

  private func editColor(in shown: Mesh, with control: (inout Color) -> Bool) {
    guard let first = editor.tool.selection.min() else { return }
    var color = mesh.color(of: first) ?? shown.color(at: shown.place(of: first))
    guard control(&color) else { return }
    editor.edit(context) { try $0.setColor(color, of: editor.tool.selection) }
  }

  private func stepper(_ title: String, _ axis: MeshLines.Axis) {
    UI.row(title) {
      let middle = UI.width - 2 * (Theme.controlHeight + Theme.gap)
      if UI.button(.minus, help: "Remove the selected one, or the most crowded") {
        editor.edit(context) { try editor.tool.remove(axis, from: &$0) }
      }
      UI.sameLine()
      UI.group(width: middle) { UI.label(String(mesh.lines(axis).count), alignment: 0.5) }
      UI.sameLine()
      if UI.button(.plus, help: "Add one after the selection, or where there is most room") {
        editor.edit(context) { try editor.tool.add(axis, to: &$0) }
      }
    }
  }

  private func switches() {
    let switches: [(String, ReferenceWritableKeyPath<MeshEditor, Bool>, help: String)] = [
      ("Handles", \.showsHandles, "Show the handles (H)"),
      ("Bézier", \.tool.showsBezierHandles, "Show Bézier handles (B)"),
      ("Patches", \.showsPatches, "Show the patches' outlines"),
      ("Snap", \.tool.snaps, "Snap to a grid of \(MeshTool.snapStep) (G)"),
      ("Edges", \.tool.locksBorder, "Keep border vertices on their edges (E)"),
    ]
    UI.columns(switches.count, gap: 2) { index in
      let (title, path, help) = switches[index]
      if UI.button(title, isProminent: editor[keyPath: path]) { editor[keyPath: path].toggle() }
      UI.tooltip(help)
    }
  }
}
