import GlazeCore
import GlazeEditing

/// What the mesh editor can see of the window, and do to it.
protocol EditorContext: AnyObject {
  var document: Document { get }
  var frame: Frame { get }
  var viewport: Viewport { get }
  /// The layer's id.
  var selectedLayer: String? { get set }
  var isPaused: Bool { get set }
  /// On the screen. Nil while it is outside the window or over a panel.
  var pointer: Vector? { get }

  func seek(to time: Double)
  func notify(_ news: String)
  func notify(_ diagnostic: Diagnostic)
}
