import GlazeCore
import GlazeEditing

/// A picture of each preset, and the shuffle.
struct PresetGallery {
  let editor: MeshEditor
  let context: any EditorContext

  private static let columns = 4
  private static let thumbnails = MeshPreset.all.map { try? Thumbnail($0) }

  func draw() {
    for start in stride(from: 0, to: MeshPreset.all.count, by: Self.columns) {
      UI.columns(Self.columns, gap: Theme.gap) { button(for: start + $0) }
    }
    UI.identified("shuffle") {
      UI.columns(2, gap: Theme.gap) { column in
        if column == 0 {
          if UI.button("Shuffle") { editor.shuffle(seed: editor.seed + 1, context) }
          return
        }
        var seed = Double(editor.seed)
        if UI.number(&seed, span: 30, places: 0) {
          editor.shuffle(seed: Int(seed.rounded().clamped(to: 0...1e9)), context)
        }
        UI.tooltip("The shuffle's seed. The same seed and colours give the same mesh")
      }
    }
  }

  private func button(for index: Int) {
    let name = MeshPreset.all[index].name
    let area = UI.area(name, size: [UI.width, 40])
    UI.tooltip(name)
    Self.thumbnails[index]?.draw(in: area.rect)
    // The panel's own colour, drawn over the corners, rounds them.
    DrawList.panel.rect(
      area.rect.outset(by: 2), Theme.panel, rounding: Theme.rounding + 2, width: 4)
    let isChosen = editor.preset == index
    let rim = Theme.text.opacity(isChosen ? 1 : area.isHovered ? 0.5 : 0.12)
    DrawList.panel.rect(area.rect, rim, rounding: Theme.rounding, width: isChosen ? 2 : 1)
    if area.isClicked { editor.apply(preset: index, context) }
  }
}

/// A mesh sampled coarsely enough for the interface to draw it as coloured triangles.
private struct Thumbnail {
  private static let side = 10

  private let points: [Vector]
  private let colors: [Color]

  init(_ preset: MeshPreset) throws {
    let mesh = try Mesh(paint: preset.paint)
    let places = MeshGradient.evenPoints(width: Self.side, height: Self.side).map {
      $0 * mesh.place(of: mesh.vertices.count - 1)
    }
    points = places.map(mesh.position)
    colors = places.map(mesh.color)
  }

  func draw(in rect: Rect) {
    DrawList.panel.grid(
      points: points.map { rect.min + $0 * rect.size }, colors: colors, columns: Self.side)
  }
}
