import GlazeCore

extension Kind {
  /// This shader's kind, with a parameter for each of `values` that it has no room for.
  /// A scene that was written for an earlier version of the shader then reads whole.
  package func admitting(_ values: JSON, in source: SourceText) -> Kind {
    var kind = self
    for member in values.members ?? [] {
      if let parameter = self[member.key] {
        let value = try? ValueReader(source: source).value(member.value, as: parameter.type)
        if let value, (try? parameter.validate(value)) != nil { continue }
      }
      kind.parameters.removeAll { $0.name == member.key }
      kind.parameters.append(Parameter(member.key, member.value.likelyType, .optional, summary: ""))
    }
    return kind
  }
}

extension JSON {
  /// The type of a uniform that would be given this value.
  fileprivate var likelyType: ValueType {
    switch content {
    case .flag: return .flag
    case .number, .null: return .number
    case .array(let items): return .list(items.first?.likelyType ?? .number)
    case .object: return self["keyframes"]?.array?.first?["value"]?.likelyType ?? .number
    case .string(let text):
      if (try? Color(parsing: text)) != nil { return .color }
      return (try? Formula(parsing: text)) != nil ? .number : .file
    }
  }
}
