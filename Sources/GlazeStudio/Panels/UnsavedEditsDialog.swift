/// Asks what is to become of edits that no draft holds, before their scene is left.
final class UnsavedEditsDialog: Dialog {
  enum Departure { case quitting, switching }

  let departure: Departure
  private(set) var isDone = false

  private let sceneTitle: String
  private let onSave: () -> Void
  private let onDiscard: () -> Void

  init(
    before departure: Departure, sceneTitle: String, onSave: @escaping () -> Void,
    onDiscard: @escaping () -> Void
  ) {
    self.departure = departure
    self.sceneTitle = sceneTitle
    self.onSave = onSave
    self.onDiscard = onDiscard
  }

  var isReady: Bool { true }

  var title: String {
    departure == .quitting ? "Save before quitting?" : "Save before opening another scene?"
  }

  var explanation: String {
    let fate = "Your edits to \(sceneTitle) could not be kept as a draft, so they will be lost"
    let shortcut = departure == .quitting ? " Ctrl+Q again discards them." : ""
    return "\(fate) unless you save them.\(shortcut)"
  }

  func cancel() { isDone = true }

  func submit() {
    isDone = true
    onSave()
  }

  func discard() {
    isDone = true
    onDiscard()
  }

  func draw(on viewport: Viewport) {
    drawPanel(titled: title, on: viewport) {
      UI.text(explanation, Theme.secondary)
      UI.columns(3, gap: Theme.gap) { column in
        if column == 0, UI.button("Cancel") { cancel() }
        if column == 1, UI.button("Discard") { discard() }
        if column == 2, UI.button("Save", isProminent: true) { submit() }
      }
    }
  }
}
