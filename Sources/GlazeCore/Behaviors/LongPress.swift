public enum LongPress: Behavior {
  package static let minimumDuration = Parameter(
    "minimumDuration", .number, .value(0.5), limits: 0...60, slider: 0...2, isAnimatable: false,
    summary: "Seconds to hold")

  public static let kind = Kind(
    "longPress", summary: "Holding the shape switches a state on until release",
    parameters: [Gesture.state, minimumDuration])

  static var isGesture: Bool { true }
  static var stateType: (any BehaviorState.Type)? { LongPressState.self }
}

private struct LongPressState: BehaviorState {
  private let state: String
  private let minimumDuration: Double
  /// When the press that is under way will have lasted long enough.
  private var deadline: Double?
  /// The state that it has switched on, which an edit of the scene may since have replaced.
  private var heldState: String?

  init?(_ node: Node, in scene: CompiledScene, continuing previous: (any BehaviorState)?) {
    guard let longPress = node.behavior(LongPress.kind)?.part else { return nil }
    state = longPress.text(Gesture.state)
    minimumDuration = longPress.number(LongPress.minimumDuration)
    guard let previous = previous as? Self else { return }
    deadline = previous.deadline
    heldState = previous.heldState
  }

  mutating func press(in frame: borrowing Frame) { deadline = frame.time + minimumDuration }

  mutating func move(in frame: borrowing Frame, states: inout StateSwitches) {
    if frame.hasPressWandered { deadline = nil }
  }

  /// It fires at its deadline, however much later this is called.
  mutating func wait(until time: Double, states: inout StateSwitches) -> Bool {
    guard let due = deadline, due <= time else { return false }
    states.set(state, on: true, at: due)
    deadline = nil
    heldState = state
    return true
  }

  mutating func release(at time: Double, states: inout StateSwitches) {
    states.set(heldState, on: false, at: time)
    deadline = nil
    heldState = nil
  }

  func isResting(in frame: borrowing Frame) -> Bool { deadline == nil }
}
