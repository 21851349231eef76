import GlazeCore

extension Interpreter {
  func value(_ formula: Formula, within limits: ClosedRange<Double>) throws -> Value {
    guard let constant = formula.constant else {
      // Every frame will evaluate it, however often it is shared here.
      try spend(formula.terms.count / 4)
      let isFinite = formula.terms.allSatisfy {
        if case .number(let number) = $0 { number.isFinite } else { true }
      }
      guard isFinite else { throw fault("this has a term that is not a finite number") }
      return .formula(formula)
    }
    guard limits.contains(constant) else {
      let range = "from \(limits.lowerBound.shortText) to \(limits.upperBound.shortText)"
      throw fault("this comes to \(constant.shortText), but must be a number \(range)")
    }
    return .number(constant)
  }

  func value(_ tint: FormulaColor) throws -> Value {
    let channels = try tint.channels.map { channel in
      guard let constant = channel.constant, constant.isFinite else {
        return try value(channel, within: 0...1)
      }
      if abs(constant - 0.5) > 0.502 {
        warn("a colour's components run from 0 to 1 in sRGB; those outside are clipped")
      }
      return .number(constant.clamped(to: 0...1))
    }
    let numbers = channels.compactMap(\.number)
    guard numbers.count == 4 else { return .list(channels) }
    if let name = tint.name {
      return .color(name == .clear ? .clear : Color(name, opacity: numbers[3]))
    }
    return .color(Color(red: numbers[0], green: numbers[1], blue: numbers[2], opacity: numbers[3]))
  }
}
