import CImGui
import Glaze
import GlazeEditing

/// The window's side of mesh editing: it hands input to a `MeshTool`, and edits to the document.
final class MeshEditor {
  var showsHandles: Bool
  var showsPatches = false
  var tool = MeshTool()
  /// Of the last shuffle.
  var seed = 0
  /// The last preset that was applied.
  var preset: Int?

  /// The mesh that the selection's indices refer to.
  private var selectionOwner: (layer: String, width: Int, height: Int)?
  private(set) var isDragging = false
  /// A press that ends some typing waits for the panel to apply that to the old selection.
  private var waitingPress: (point: Vector, modifiers: KeyModifiers)?

  init(scene: Scene) { showsHandles = scene.isPlainMesh }

  /// The selected layer's mesh, or else the scene's topmost.
  func mesh(_ context: any EditorContext) -> EditableMesh? {
    let scene = context.document.scene
    let mesh = [context.selectedLayer, scene.meshLayers.last].lazy.compactMap { id in
      id.flatMap {
        EditableMesh(layer: $0, in: scene, time: context.frame.time, isPaused: context.isPaused)
      }
    }.first
    // After an undo or a reload, the same indices can mean other vertices.
    if let mesh, selectionOwner.map({ $0 != (mesh.layerID, mesh.width, mesh.height) }) ?? true {
      tool.selection = []
      selectionOwner = (mesh.layerID, mesh.width, mesh.height)
    }
    return mesh
  }

  /// Nil for the moment in which the frame has yet to catch up with a new size.
  func layout(of mesh: EditableMesh, _ context: any EditorContext) -> HandleLayout? {
    let layout = HandleLayout(
      layer: mesh.layerID, in: context.frame, zoom: context.viewport.screen(.one).x)
    return layout?.mesh.width == mesh.width && layout?.mesh.height == mesh.height ? layout : nil
  }

  /// Makes an edit to the mesh, or says why it cannot be made.
  func edit(_ context: any EditorContext, _ change: (inout EditableMesh) throws -> Void) {
    guard var mesh = mesh(context) else { return }
    let time = mesh.time
    context.attempt {
      try change(&mesh)
      try context.document.store(mesh)
      selectionOwner = (mesh.layerID, mesh.width, mesh.height)
      if mesh.time != time { context.seek(to: mesh.time) }
      if mesh.isPaused { context.isPaused = true }
    }
  }

  // MARK: Pointer

  /// Returns whether the drag is the editor's. Off the handles, a scene that reacts to a drag
  /// gets it, unless Shift or Ctrl asks for a marquee.
  func press(at point: Vector, modifiers: KeyModifiers, _ context: any EditorContext) -> Bool {
    guard showsHandles, let mesh = mesh(context), let layout = layout(of: mesh, context) else {
      return false
    }
    guard !ui_is_active() else {
      waitingPress = (point, modifiers)
      return true
    }
    let extends = !modifiers.isDisjoint(with: [.shift, .control])
    let reacts = context.document.scene.allLayers.flatMap(\.behaviors)
      .contains(where: \.kind.isGesture)
    guard extends || !reacts || tool.target(at: point, in: layout) != nil else {
      tool.selection = []
      return false
    }
    tool.press(at: point, extending: extends, on: mesh, layout: layout)
    isDragging = true
    return true
  }

  func drag(to point: Vector, modifiers: KeyModifiers, _ context: any EditorContext) {
    var options: MeshTool.DragOptions = []
    if modifiers.contains(.shift) { options.insert(.straight) }
    if modifiers.contains(.alt) { options.insert(.independent) }
    context.attempt { try tool.drag(to: point, options: options, in: context.document) }
  }

  func release(_ context: any EditorContext) {
    tool.release()
    (isDragging, waitingPress) = (false, nil)
  }

  // MARK: Drawing

  func drawHandles(_ context: any EditorContext) {
    if let (point, modifiers) = waitingPress.take() {
      context.document.finishStep()
      _ = press(at: point, modifiers: modifiers, context)
    }
    guard let mesh = mesh(context) else { return }
    let flags = context.document.unknownColors(in: mesh).filter { $0.color == nil }
    guard showsHandles || !flags.isEmpty, let layout = layout(of: mesh, context) else { return }
    let overlay = MeshOverlay(layout: layout, tool: tool, pointer: context.pointer)
    DrawList.viewport.clipped(to: layout.bounds) {
      if showsHandles { overlay.draw(withPatches: showsPatches) }
      overlay.flag(flags)
    }
  }

  func drawPanel(_ context: any EditorContext) {
    guard let mesh = mesh(context) else {
      UI.text("This scene has no mesh. Copy some SwiftUI that has one.", Theme.secondary)
      if UI.button("Paste SwiftUI") { paste(context) }
      return
    }
    MeshPanel(editor: self, context: context, mesh: mesh).draw()
  }
}

extension EditorContext {
  func attempt(_ body: () throws -> Void) {
    do { try body() } catch { notify(Diagnostic(error)) }
  }
}
