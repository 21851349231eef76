import Glaze

/// The scene and its tree of layers, one of which is selected.
struct LayerList {
  let session: Session

  func draw() {
    let scene = session.document.scene
    // Half a row shows that there is more.
    let rows = min(Double(scene.allLayers.count + 1), 5.6)
    UI.scrolling("layers", height: (rows * (Theme.controlHeight + Theme.gap)).rounded() - Theme.gap)
    {
      if UI.item("Scene", detail: "settings", isSelected: session.selectedLayer == nil) {
        session.selectedLayer = nil
      }
      UI.identified("layers") { list(scene.layers, depth: 1) }
    }
  }

  private func list(_ layers: [Layer], depth: Int, isMask: Bool = false) {
    for layer in layers {
      UI.ifVisible {
        let content = layer.paint?.kind.name ?? (layer.uses(Layer.spacer) ? "spacer" : "group")
        let kinds = [isMask ? "mask" : nil, layer.shape?.kind.name, content].compactMap(\.self)
        let isClicked = UI.item(
          layer.id, detail: kinds.joined(separator: " · "), indent: 12 * Double(min(depth, 10)),
          isSelected: session.selectedLayer == layer.id)
        if isClicked { session.selectedLayer = layer.id }
      }
      list(layer.layers, depth: depth + 1)
      if let mask = layer.mask { list([mask], depth: depth + 1, isMask: true) }
    }
  }
}
