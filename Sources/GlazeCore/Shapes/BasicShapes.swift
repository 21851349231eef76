public struct Rectangle: Sendable {
  public let part: Part

  public static let kind = Kind("rectangle", summary: "The whole of the layer")
}

public struct RoundedRectangle: Sendable {
  public let part: Part

  package static let cornerRadius = Parameter(
    "cornerRadius", .number, .value(12), limits: Parameter.anyLength, slider: 0...200,
    summary: "Points; at most half the shorter side")
  package static let style = Parameter(
    "style", choosing: CornerStyle.continuous, summary: "The curve of the corners")

  public static let kind = Kind(
    "roundedRectangle", summary: "A rectangle with round corners",
    parameters: [cornerRadius, style])
}

public struct Circle: Sendable {
  public let part: Part

  public static let kind = Kind("circle", summary: "The largest circle that fits the layer")
}

public struct Ellipse: Sendable {
  public let part: Part

  public static let kind = Kind("ellipse", summary: "The ellipse that fills the layer")
}

public struct Capsule: Sendable {
  public let part: Part

  public static let kind = Kind(
    "capsule", summary: "A rectangle with fully round ends", parameters: [RoundedRectangle.style])
}

public enum CornerStyle: String, CaseIterable, Sendable {
  /// Apple's corner, whose curvature eases in along the edge.
  case continuous
  case circular
}
