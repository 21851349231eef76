/// Paints with what lies beneath the layer, which is how glass begins.
public struct Backdrop: Sendable {
  public let part: Part

  package static let blur = Parameter(
    "blur", .number, .value(0), limits: Shadow.radius.limits, slider: Shadow.radius.slider,
    summary: "The Gaussian's standard deviation, in points")

  public static let kind = Kind(
    "backdrop", summary: "What lies beneath the layer, background included", parameters: [blur])
}
