/// Reads a parameter as its own type: the value that was given, or else the declared default.
///
/// A part that has not been validated can lack a required value, or hold one of the wrong type.
/// That reads as the least value that the parameter allows, so reading never fails. Asking for
/// another type than the declared one is a mistake in the code, and asserts.
extension Part {
  /// Whether the scene gives the parameter a value of its own.
  package func gives(_ parameter: Parameter) -> Bool { values[parameter.name] != nil }

  /// An animated number has no one value; read it from a `Frame`.
  package func number(_ parameter: Parameter) -> Double {
    assert(parameter.type == .number && !parameter.isAnimatable)
    return read(parameter, \.number) ?? parameter.limits.lowerBound
  }

  package func integer(_ parameter: Parameter) -> Int {
    assert(parameter.type == .integer)
    return read(parameter, \.integer) ?? Int(parameter.limits.lowerBound)
  }

  package func flag(_ parameter: Parameter) -> Bool {
    assert(parameter.type == .flag)
    return read(parameter, \.flag) == true
  }

  /// Text or a file's path.
  package func text(_ parameter: Parameter) -> String {
    assert(parameter.type == .text || parameter.type == .file)
    return read(parameter, \.text) ?? ""
  }

  package func animation(_ parameter: Parameter) -> Animation {
    assert(parameter.type == .animation)
    return read(parameter, \.animation) ?? .curve(.linear, duration: 0)
  }

  package func choice<Choice: CaseIterable & RawRepresentable<String>>(_ parameter: Parameter)
    -> Choice
  {
    assert(parameter.type == .choice(Choice.allCases.map(\.rawValue)))
    return read(parameter) { $0.text.flatMap(Choice.init) }
      ?? Choice.allCases[Choice.allCases.startIndex]
  }

  /// The length of a list, animated or not; 0 where there is none.
  package func count(of parameter: Parameter) -> Int { read(parameter, \.count) ?? 0 }

  private func read<Typed>(_ parameter: Parameter, _ typed: (Value) -> Typed?) -> Typed? {
    values[parameter.name].flatMap(typed) ?? parameter.defaultValue.flatMap(typed)
  }
}
