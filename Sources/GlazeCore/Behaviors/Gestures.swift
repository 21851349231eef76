package enum Gesture {
  package static let state = Parameter(
    "state", .text, .required, summary: "The state that it switches on and off")

  /// Points that the pointer can wander before a tap or a long press fails.
  static let slack = 10.0
}

public enum Tap {
  public static let kind = Kind(
    "tap", summary: "Each tap on the shape toggles a state", parameters: [Gesture.state])
}

public enum LongPress {
  package static let minimumDuration = Parameter(
    "minimumDuration", .number, .value(0.5), limits: 0...60, slider: 0...2, isAnimatable: false,
    summary: "Seconds to hold")

  public static let kind = Kind(
    "longPress", summary: "Holding the shape switches a state on until release",
    parameters: [Gesture.state, minimumDuration])
}

public enum Drag {
  package static let state = Parameter(
    Gesture.state.name, .text, .optional, summary: "A state that is on while the layer is away")
  package static let minimumDistance = Parameter(
    "minimumDistance", .number, .value(10), limits: Parameter.anyLength, slider: 0...50,
    isAnimatable: false, summary: "Points to move before the drag begins")
  package static let returns = Parameter(
    "returns", .flag, .value(true), summary: "Whether release sends it home")
  package static let animation = Parameter(
    "animation", .animation, .value(.animation(.default)), summary: "How it follows the pointer")

  public static let kind = Kind(
    "drag", summary: "The layer follows a drag that starts on its shape",
    parameters: [state, minimumDistance, returns, animation])
}
