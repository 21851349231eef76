/// Where a parameter's numbers are in a frame. Colours are four premultiplied numbers, and flags
/// and choices are one.
package struct Slot: Hashable, Sendable {
  package var offset: Int
  /// 0 for an optional parameter that was not given.
  package var count: Int
  /// Whether the numbers can differ between frames.
  package var isAnimated = false

  package static var absent: Slot { Slot(offset: 0, count: 0) }

  package var isGiven: Bool { count > 0 }
  package var range: Range<Int> { offset..<offset + count }
}

/// A part whose values have been given slots. It is a class because every frame passes it around.
package final class CompiledPart: Sendable {
  package let part: Part
  /// In the order of the kind's parameters.
  package let slots: [Slot]
  /// Digests everything that it was given; add the animated slots to tell one frame from another.
  package let fingerprint: Fingerprint
  /// What its shader reads besides its parameters.
  package let inputs: Set<Formula.Variable>

  init(part: Part, slots: [Slot], fingerprint: Fingerprint, inputs: Set<Formula.Variable>) {
    self.part = part
    self.slots = slots
    self.fingerprint = fingerprint
    self.inputs = inputs
  }

  package var kind: Kind { part.kind }
  package var isAnimated: Bool { slots.contains(where: \.isAnimated) }

  package subscript(parameter: Parameter) -> Slot {
    kind.parameters.firstIndex { $0.name == parameter.name }.map { slots[$0] } ?? .absent
  }

  /// Whether the parameter has its default value in every frame.
  func keepsDefault(_ parameter: Parameter) -> Bool {
    !self[parameter].isAnimated && part[parameter] == parameter.defaultValue
  }
}
