extension Parameter {
  /// Throws unless the value suits this parameter. The error's path leads to the item at fault.
  package func validate(_ value: Value, of owner: ValuePath.Owner = .scene) throws {
    var indices: [Int] = []
    do {
      try validate(value, as: type, at: &indices)
    } catch var error as Diagnostic {
      error.path = ValuePath(owner, name, indices)
      throw error
    }
  }

  /// On a throw, `indices` is left pointing at the fault.
  private func validate(_ value: Value, as type: ValueType, at indices: inout [Int]) throws {
    func validateEach(_ items: [Value], as type: ValueType) throws {
      try Limit.nesting.check(indices.count)
      for (index, item) in items.enumerated() {
        indices.append(index)
        try validate(item, as: type, at: &indices)
        indices.removeLast()
      }
    }
    switch (value, type) {
    case (.formula, _) where !isAnimatable, (.keyframes, _) where !isAnimatable:
      throw Diagnostic("'\(name)' cannot be animated; give \(type.noun)")
    case (.keyframes(let track), _):
      try track.validateTimes()
      try validateEach(track.keys.map(\.value), as: type)
      guard type == .color || Set(track.keys.map(\.value.count)).count == 1 else {
        throw Diagnostic("every keyframe of '\(name)' must have the same number of items")
      }
    case (.formula(let formula), .number):
      try Limit.formulaTerms.check(formula.terms.count)
      for case .number(let number) in formula.terms where !number.isFinite {
        throw Diagnostic("part of this formula is \(number); look for a division by 0")
      }
    case (.number(let number), .number):
      try validate(number)
    case (.number(let number), .integer) where number == number.rounded():
      try validate(number)
    case (.color(let color), .color):
      let components = color.components()
      for channel in 0..<4 { try validate(components[channel]) }
    case (.list(let items), .color) where items.count == 3 || items.count == 4:
      try validateEach(items, as: .number)
    case (.list(let items), .list(let itemType, let count))
    where items.count == count ?? items.count:
      try validateEach(items, as: itemType)
    case (.text(let text), .choice(let names)):
      guard names.contains(text) else { throw Diagnostic.unknown(name, text, among: names) }
    case (.animation(let animation), .animation):
      try animation.validate()
    case (.flag, .flag), (.text, .text), (.text, .file):
      break
    default:
      throw Diagnostic("'\(name)' needs \(type.noun)" + (advice.map { "; " + $0 } ?? ""))
    }
  }

  private func validate(_ number: Double) throws {
    guard !limits.contains(number) else { return }
    let range = "from \(limits.lowerBound.shortText) to \(limits.upperBound.shortText)"
    if type.leaf == .color {
      throw Diagnostic(
        "a colour's components run \(range), not \(number.shortText); divide levels by 255")
    }
    throw Diagnostic("'\(name)' is \(number.shortText), but its limits are \(range)")
  }
}
