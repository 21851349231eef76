public enum RoundNearPointer: Behavior {
  package static let reach = Parameter(
    "reach", .number, .value(200), limits: 0.001...1e6, slider: 10...600,
    summary: "Points from the pointer at which the effect ends")
  package static let from = Parameter(
    "from", .number, .optional, limits: 0...0.5,
    summary: "The corner radius at rest, as a share of the side. By default, the shape's roundness")
  package static let to = Parameter(
    "to", .number, .value(0.5), limits: 0...0.5, summary: "The same, right under the pointer")
  package static let idlePoint = Parameter(
    "idlePoint", .vector, .optional, slider: -300...300,
    summary: "Stands in for the pointer while there is no drag; points from the grid's centre")
  package static let animation = Parameter(
    "animation", .animation, .value(.animation(.curve(.easeOut, duration: 0.15))),
    summary: "How each radius changes")

  public static let kind = Kind(
    "roundNearPointer", summary: "A drag rounds the tiles near it",
    parameters: [reach, from, to, idlePoint, animation])

  static var isGesture: Bool { true }
  static var stateType: (any BehaviorState.Type)? { RoundingState.self }

  static func validate(on layer: Layer) throws {
    guard layer.shape?.kind != Tiles.kind else { return }
    throw Diagnostic("roundNearPointer rounds tiles; give this layer that shape")
  }
}
