/// A shape, paint, effect or behaviour, or the settings of a layer or scene: a kind, and the
/// values that were given for its parameters.
public struct Part: Hashable, Sendable {
  public var kind: Kind
  public var values: [String: Value]
  /// Keeps alive the files in memory that `values` name.
  package var memory: [MemoryFolder] = []

  public init(_ kind: Kind, _ values: [String: Value] = [:]) {
    self.kind = kind
    self.values = values
  }

  /// The value that was given, or else the default.
  package subscript(parameter: Parameter) -> Value? {
    get { values[parameter.name] ?? parameter.defaultValue }
    set { values[parameter.name] = newValue }
  }

  func validate(as owner: ValuePath.Owner) throws {
    do {
      if let stray = values.keys.filter({ kind[$0] == nil }).min() {
        throw Diagnostic.unknown("key", stray, among: kind.parameters.map(\.name))
      }
      for parameter in kind.parameters {
        if let value = values[parameter.name] {
          try parameter.validate(value, of: owner)
        } else if parameter.fallback == .required {
          throw Diagnostic("\(kind.name) needs '\(parameter.name)': \(parameter.type.noun)")
        }
      }
      try kind.rule?(self)
    } catch var error as Diagnostic {
      error.path = ValuePath(owner, error.path?.name ?? kind.name, error.path?.indices ?? [])
      throw error
    }
  }
}

extension Diagnostic {
  /// For a kind's rule, which knows the parameter at fault but not where the part is.
  init(_ message: String, about parameter: Parameter) {
    self.init(message, path: ValuePath(.scene, parameter.name))
  }
}
