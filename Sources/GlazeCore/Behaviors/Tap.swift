public enum Tap: Behavior {
  public static let kind = Kind(
    "tap", summary: "Each tap on the shape toggles a state", parameters: [Gesture.state])

  static var isGesture: Bool { true }
  static var stateType: (any BehaviorState.Type)? { TapState.self }
}

private struct TapState: BehaviorState {
  private let state: String
  /// Whether the press that is under way can still become a tap.
  private var isPossible = false

  init?(_ node: Node, in scene: CompiledScene, continuing previous: (any BehaviorState)?) {
    guard let tap = node.behavior(Tap.kind)?.part else { return nil }
    state = tap.text(Gesture.state)
    if let previous = previous as? Self { isPossible = previous.isPossible }
  }

  mutating func press(in frame: borrowing Frame) { isPossible = true }

  mutating func move(in frame: borrowing Frame, states: inout StateSwitches) {
    if frame.hasPressWandered { isPossible = false }
  }

  mutating func yieldPress() { isPossible = false }

  mutating func release(at time: Double, states: inout StateSwitches) {
    if isPossible { states.set(state, on: !states.isOn(state), at: time) }
    isPossible = false
  }
}
