import FoundationEssentials
import GlazeCore

/// Asks for a file's name.
final class Prompt: Dialog {
  /// Thrown by an action that wants to be asked twice before it replaces a file.
  struct FileExists: Error {}

  private let title: String
  private let verb: String
  private let action: (_ path: String, _ mayReplace: Bool) throws -> Void
  private var path: String
  private var complaint: String?
  private var mayReplace = false
  private var framesToFocus = 3
  private(set) var isDone = false

  init(
    _ title: String, verb: String, path: String = "",
    action: @escaping (_ path: String, _ mayReplace: Bool) throws -> Void
  ) {
    (self.title, self.verb, self.path, self.action) = (title, verb, path, action)
  }

  /// A new panel takes a few frames to be measured and focused; keys must wait for that.
  var isReady: Bool { framesToFocus == 0 }

  func cancel() { isDone = true }

  func submit() {
    guard !path.isEmpty else { return }
    do {
      try action(path.expandingHome, mayReplace)
      isDone = true
    } catch is FileExists {
      (complaint, mayReplace) = ("That file exists. Press Enter again to replace it.", true)
    } catch {
      complaint = Diagnostic(error).message
    }
    framesToFocus = 3
  }

  func draw(on viewport: Viewport) {
    framesToFocus = max(framesToFocus - 1, 0)
    drawPanel(titled: title, on: viewport) {
      if UI.liveTextField(&path, hint: "path", focuses: framesToFocus == 1) {
        (complaint, mayReplace) = (nil, false)
      }
      if let complaint { UI.text(complaint, Theme.warning) }
      UI.columns(2, gap: Theme.gap) { column in
        if column == 0, UI.button("Cancel") { cancel() }
        if column == 1, UI.button(mayReplace ? "Replace" : verb, isProminent: true) { submit() }
      }
    }
  }
}

extension String {
  /// No shell stands between a text field and the file system.
  var expandingHome: String { hasPrefix("~/") ? URL.homeDirectory.path + dropFirst() : self }
}
