public enum Drag: Behavior {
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

  static var isGesture: Bool { true }
  static var movesLayer: Bool { true }
  static var stateType: (any BehaviorState.Type)? { DragState.self }
}

/// The offset of a layer that can be dragged.
private struct DragState: BehaviorState {
  private let node: Node
  private var offset = AnimatedVector(precision: 0.002)
  /// Where the press was, in the parent's points, and the offset that the layer had then.
  private var grip: (point: Vector, offset: Vector)?
  private var hasBegun = false

  private let state: String?
  private let minimumDistance: Double
  private let returns: Bool
  private let animation: Animation

  init?(_ node: Node, in scene: CompiledScene, continuing previous: (any BehaviorState)?) {
    guard let drag = node.behavior(Drag.kind)?.part else { return nil }
    self.node = node
    state = drag.gives(Drag.state) ? drag.text(Drag.state) : nil
    minimumDistance = drag.number(Drag.minimumDistance)
    returns = drag.flag(Drag.returns)
    animation = drag.animation(Drag.animation)
    guard let previous = previous as? Self else { return }
    offset = previous.offset
    grip = previous.grip
    hasBegun = previous.hasBegun
  }

  /// A drag is measured in its parent's points, and only a group can have moved those.
  var needsLayoutToMove: Bool { grip != nil && node.parent != nil }

  /// The translation adds to where the layer was, so one caught in flight stays in the hand.
  mutating func press(in frame: borrowing Frame) {
    let held = offset.value(at: frame.time)
    grip = frame.convert(frame.pointer, to: node.parent).map { ($0, held) }
  }

  mutating func move(in frame: borrowing Frame, states: inout StateSwitches) {
    guard let grip, let point = frame.convert(frame.pointer, to: node.parent) else { return }
    hasBegun = hasBegun || (point - grip.point).length >= minimumDistance
    if hasBegun { aim(at: grip.offset + point - grip.point, time: frame.time, states: &states) }
  }

  mutating func release(at time: Double, states: inout StateSwitches) {
    if hasBegun, returns { aim(at: .zero, time: time, states: &states) }
    grip = nil
    hasBegun = false
  }

  mutating func settle() { offset.settle(at: offset.target) }

  func isResting(in frame: borrowing Frame) -> Bool { offset.isResting(at: frame.time) }

  func prepare(_ frame: inout Frame) {
    frame.placements[node.index].dragOffset = offset.value(at: frame.time)
  }

  private mutating func aim(at target: Vector, time: Double, states: inout StateSwitches) {
    offset.animate(to: target, at: time, with: animation)
    states.set(state, on: target != .zero, at: time)
  }
}
