/// What a kind of behaviour does. To add one, conform to this and list it in `Kind.behaviorTypes`.
///
/// A behaviour that is a function of time alone gives `instructions`. One that reacts to the pointer
/// gives a `stateType`, which the simulation keeps for each layer that has it.
protocol Behavior: Sendable {
  static var kind: Kind { get }
  /// Whether a press on its layer goes to it, and so to nothing beneath.
  static var isGesture: Bool { get }
  /// Whether it changes its layer's place.
  static var movesLayer: Bool { get }
  static var stateType: (any BehaviorState.Type)? { get }

  /// Throws unless `layer` has the shape or paint that it acts on.
  static func validate(on layer: Layer) throws
  /// Seconds after which it repeats, if it moves by itself.
  static func period(of behavior: Part) -> Double?
  /// The steps by which it changes, in each frame, a parameter of another part of its layer.
  static func instructions(
    of behavior: CompiledPart, for parameter: Parameter, of part: Part, at: Slot
  )
    -> [Instruction]
}

extension Behavior {
  static var isGesture: Bool { false }
  static var movesLayer: Bool { false }
  static var stateType: (any BehaviorState.Type)? { nil }

  static func validate(on layer: Layer) throws {}
  static func period(of behavior: Part) -> Double? { nil }
  static func instructions(
    of behavior: CompiledPart, for parameter: Parameter, of part: Part, at: Slot
  )
    -> [Instruction]
  { [] }
}

extension Kind {
  /// Nil for a kind that is not a behaviour.
  var behavior: (any Behavior.Type)? { Self.behaviorTypes.first { $0.kind == self } }

  /// Whether it is a behaviour that takes presses.
  package var isGesture: Bool { behavior?.isGesture == true }
}

extension Node {
  /// Its first behaviour of a kind, which is the one that acts.
  func behavior(_ kind: Kind) -> CompiledPart? { behaviors.first { $0.kind == kind } }
}

/// What the gestures share.
package enum Gesture {
  package static let state = Parameter(
    "state", .text, .required, summary: "The state that it switches on and off")

  /// Points that the pointer can wander before a tap or a long press fails.
  static let slack = 10.0
}

extension Frame {
  /// Whether the pointer has strayed too far from where it went down for a tap or a long press.
  var hasPressWandered: Bool { press.map { ($0.end - $0.start).length >= Gesture.slack } == true }
}
