import GlazeCore

/// A rounded rectangle over which a picture is known to have one alpha. What lies beneath an opaque
/// one need not be drawn, and a picture that is nothing but its box has a formula for its blur.
struct SolidBox {
  var rect: Rect
  var radius: Double
  var isContinuous: Bool
  var alpha: Double
  /// The picture's colour, if it has only one.
  var color: PremultipliedColor?
  /// Whether the picture draws nothing outside the box.
  var isWholePicture = true
  /// Whether the picture may be read from a surface, which softens the box's edge.
  var isResampled = false

  /// No corner cuts further in than this share of its radius, along the diagonal.
  static let cornerDepth = 0.3
  /// A continuous corner starts to bend this many radii from the box's corner.
  static let continuousReach = 1.53

  /// A large rectangle that lies wholly inside the box.
  var core: Rect { rect.outset(by: -Self.cornerDepth * radius) }

  func contains(_ other: Rect) -> Bool {
    let corner = radius * (isContinuous ? Self.continuousReach : 1)
    return core.contains(other) || rect.outset(by: Vector(-corner, 0)).contains(other)
      || rect.outset(by: Vector(0, -corner)).contains(other)
  }

  /// As seen from the parent of an upright layer.
  func placed(_ placement: Frame.Placement) -> SolidBox {
    var placed = self
    placed.rect = placement.local.apply(to: rect)
    placed.radius *= placement.scale
    return placed
  }

  /// A rectangle of pixels that it covers wholly. The view must be upright.
  func pixels(seenFrom view: Viewpoint) -> Rect {
    let margin = (isResampled ? 2 : 0) + (radius > 0 ? 1 : -1e-3)
    let inside = view.transform.apply(to: core).outset(by: -margin)
    return Rect(min: inside.min.rounded(.up), max: inside.max.rounded(.down))
  }
}
