public enum Shadow {
  package static let radius = Parameter(
    "radius", .number, .value(4), limits: 0...10_000, slider: 0...100,
    summary: "The Gaussian's standard deviation, in points")
  package static let x = Parameter(
    "x", .number, .value(0), slider: -100...100, summary: "Points to the right")
  package static let y = Parameter(
    "y", .number, .value(0), slider: -100...100, summary: "Points down")

  public static let drop = Kind(
    "shadow", summary: "A shadow behind the layer",
    parameters: [radius, color(opacity: 0.33), x, y], action: .dropShadow)
  public static let inner = Kind(
    "innerShadow", summary: "A shadow inside the shape, as if it were cut out",
    parameters: [radius, color(opacity: 0.55), x, y], action: .innerShadow)

  /// Standard deviations past which a Gaussian edge adds under a tenth of an 8-bit level.
  package static let reach = 3.4

  private static func color(opacity: Double) -> Parameter {
    Parameter("color", .color, .value(.color(.black.opacity(opacity))), summary: "At its darkest")
  }
}

public enum Blur {
  package static let opaque = Parameter(
    "opaque", .flag, .value(false),
    summary: "Fills exactly the layer's frame, with no fading at its edges")

  public static let kind = Kind(
    "blur", summary: "A Gaussian blur", parameters: [Shadow.radius, opaque], action: .blur)
}
