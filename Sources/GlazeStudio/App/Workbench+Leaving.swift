import Glaze

/// Unsaved edits normally outlast their scene as a draft. Where that failed, leaving asks first.
extension Workbench {
  /// What Ctrl+Q does. A second one answers the question that the first raised.
  func quit() {
    if let dialog = prompt as? UnsavedEditsDialog, dialog.departure == .quitting, !dialog.isDone {
      dialog.discard()
    } else {
      window.close()
    }
  }

  /// Holds back a request to close the window, wherever it came from.
  func confirmQuitting() {
    guard window.shouldClose, wouldLoseEdits() else { return }
    window.stayOpen()
    ask(before: .quitting) { [window] in window.close() }
  }

  /// Returns whether a build of `request` may go on show. It is asked only once the build is there,
  /// because edits go on while a scene compiles or waits for a fix.
  func confirmSwitching(to request: SceneRequest) -> Bool {
    guard let open, open.request != request, wouldLoseEdits() else { return true }
    loader.load(open.request)
    ask(before: .switching) { [loader] in loader.load(request) }
    return false
  }

  private func wouldLoseEdits() -> Bool {
    guard let session = open?.session else { return false }
    return !session.isAbandoned && !session.document.secureEdits()
  }

  private func ask(before departure: UnsavedEditsDialog.Departure, proceed: @escaping () -> Void) {
    guard let (request, session, _) = open else { return }
    let dialog = UnsavedEditsDialog(before: departure, sceneTitle: request.title) {
      [unowned self] in
      if saveInPlace() { proceed() } else { askToSave(then: proceed) }
    } onDiscard: {
      session.abandon()
      proceed()
    }
    Terminal.note("glaze: \(dialog.title) \(dialog.explanation)")
    prompt = dialog
    redrawPanels()
  }
}
