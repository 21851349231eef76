public enum Rotation3D {
  package static let angle = Parameter(
    "angle", .number, .required, slider: -180...180, summary: "Degrees")
  package static let axis = Parameter(
    "axis", .list(.number, count: 3), .value([0, 1, 0]), slider: -1...1,
    summary: "x to the right, y down, z toward the viewer")
  package static let anchor = Parameter(
    "anchor", .vector, .value([0.5, 0.5]), slider: 0...1, summary: "In the layer's unit square")
  package static let perspective = Parameter(
    "perspective", .number, .value(1), limits: 0...100, slider: 0...2,
    summary: "The layer's longer side over the eye's distance; 0 is no perspective")

  public static let kind = Kind(
    "rotation3D", summary: "Turns the finished layer in space",
    parameters: [angle, axis, anchor, perspective], action: .transform)
}
