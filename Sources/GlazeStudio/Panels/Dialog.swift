import GlazeCore

/// A question over the scene, which takes the keys until it is answered.
protocol Dialog: AnyObject {
  /// Whether it can take keys yet.
  var isReady: Bool { get }
  var isDone: Bool { get }

  /// What Enter does.
  func submit()
  /// What Esc does.
  func cancel()
  func draw(on viewport: Viewport)
}

extension Dialog {
  func drawPanel(titled title: String, on viewport: Viewport, content: () -> Void) {
    let width = (viewport.size.x - 2 * Theme.margin).clamped(to: 120...440)
    UI.panel(
      "prompt", at: viewport.size * [0.5, 0.3], pivot: [0.5, 0], size: [width, 0], as: .dialog
    ) {
      UI.font(.bold) { UI.label(title) }
      content()
    }
  }
}
