import GlazeCore

/// The part of the window that shows the scene: all of it, from the top left, but the inspector.
///
/// The scene and the interface each have their own points. "Screen" means the interface's.
struct Viewport: Equatable {
  var pixels: PixelSize
  /// Pixels a point of the scene.
  var scale: Double
  /// Pixels a point of the interface.
  var displayScale: Double

  /// Without `fixedScale`, the scale fits a size that the scene declares, or is the display's.
  func fitting(_ scene: Scene, fixedScale: Double?) -> Viewport {
    var viewport = self
    viewport.scale = fixedScale ?? scene.scale(toFill: pixels, displayScale: displayScale)
    return viewport
  }

  /// On the screen.
  var size: Vector { pixels.vector / displayScale }
  /// In the scene's points.
  var canvasSize: Vector { pixels.vector / scale }

  func screen(_ canvasPoint: Vector) -> Vector { canvasPoint * scale / displayScale }
  func canvas(_ screenPoint: Vector) -> Vector { screenPoint * displayScale / scale }
}
