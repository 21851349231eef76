import GlazeCore
import GlazeFormats

extension ShaderModule {
  private static let arrayLimit = Limit(maximum: 256, name: "items in a uniform array")

  /// A parameter for each uniform that the user declares.
  package func parameters() throws -> [Parameter] {
    let (uniforms, uses) = (declarations.uniforms, nameCounts)
    var seen = Set(uniforms.filter { $0.type == "sampler2D" }.map { $0.name + "Size" })
    return try uniforms.filter { seen.insert($0.name).inserted }.compactMap { uniform in
      let token = tokens[uniform.nameToken]
      let comment = self.comment(beside: uniform)
      let source = sources[token.source].text
      let note = try source.locating(at: comment?.offset ?? 0) {
        try UniformNote(comment?.text ?? "")
      }
      var parameter = try source.locating(at: token.offset) {
        try self.parameter(for: uniform, note: note, isUsed: uses[uniform.name] != 1)
      }
      guard let text = note.defaultText, let type = parameter?.type else { return parameter }
      try source.locating(at: comment?.offset ?? 0) {
        let value =
          try type == .file ? .text(Self.path(text, from: source)) : Self.value(text, as: type)
        try parameter?.setDefault(value, fittingSlider: note.range == nil)
      }
      return parameter
    }
  }

  /// The comment that ends its line, or else one that has the line above to itself.
  private func comment(beside uniform: ShaderDeclarations.Declaration) -> ShaderToken? {
    let rest = tokens[uniform.nameToken...].prefix { $0.sort != .newline }
    if let trailing = rest.first(where: { $0.sort == .comment }) { return trailing }
    let start = uniform.statement.lowerBound
    guard start >= 2, tokens[start - 1].sort == .newline, tokens[start - 2].sort == .comment,
      start == 2 || tokens[start - 3].sort == .newline,
      tokens[start - 2].source == tokens[start].source
    else { return nil }
    // Blank lines leave no token.
    let above = tokens[start - 2]
    let gap = min(above.offset + above.text.utf8.count, tokens[start].offset)..<tokens[start].offset
    return sources[above.source].text.lineBreakCount(in: gap) == 1 ? above : nil
  }

  private func parameter(
    for uniform: ShaderDeclarations.Declaration, note: UniformNote, isUsed: Bool
  ) throws -> Parameter? {
    let name = uniform.parameterName
    if uniform.type == "sampler2D", !uniform.isArray {
      return Parameter(
        name, .file, .value(""), summary: note.summary.isEmpty ? "A picture file" : note.summary)
    }
    guard let type = ShaderType(uniform.type), !uniform.isArray || type.columns == 1 else {
      guard isUsed else { return nil }
      throw Diagnostic(
        "a uniform \(uniform.isArray ? "array " : "")of type '\(uniform.type)' is not supported")
    }
    guard !uniform.isArray || uniform.length ?? 0 > 0 else {
      throw Diagnostic("give the length of a uniform array as a plain number")
    }
    try Self.arrayLimit.check(uniform.length ?? 0)
    let initial = try uniform.initializer.map {
      try self.numbers(in: $0, as: type, length: uniform.length ?? 1)
    }
    let item = Self.valueType(of: type, named: name, note: note, initial: initial)
    let valueType = uniform.length.map { .list(item, count: $0) } ?? item
    var parameter = Parameter(
      name, valueType, .required,
      limits: type.scalar == .uint ? Parameter.anyLength : Parameter.anyNumber,
      slider: item == .color ? nil : note.range ?? 0...(type.scalar == .float ? 1 : 10),
      summary: note.summary)
    let rest = item == .color ? 1 : 0.0.clamped(to: parameter.slider)
    let identity = (0..<type.count).map {
      type.columns == 1 ? rest : $0 % (type.width + 1) == 0 ? 1 : 0
    }
    var numbers = (initial ?? Array(repeatElement(identity, count: uniform.length ?? 1).joined()))[
      ...]
    try parameter.setDefault(
      Self.value(of: valueType, taking: &numbers, width: type.width),
      fittingSlider: note.range == nil)
    return parameter
  }

  private static func valueType(
    of type: ShaderType, named name: String, note: UniformNote, initial: [Double]?
  ) -> ValueType {
    let scalar: ValueType =
      type.scalar == .float ? .number : type.scalar == .bool ? .flag : .integer
    if type.count == 1 {
      return scalar == .integer && !note.choices.isEmpty ? .choice(note.choices) : scalar
    }
    let hasColorsName = ["color", "colour", "tint"].contains { name.lowercased().contains($0) }
    let isColor =
      note.isColor || note.defaultText.flatMap { try? Color(parsing: $0) } != nil
      || hasColorsName && note.range == nil
    let fits =
      scalar == .number && type.columns == 1 && type.width >= 3
      && (initial ?? []).allSatisfy((0...1).contains)
    return isColor && fits ? .color : .list(scalar, count: type.count)
  }

  private static func value(
    of type: ValueType, taking numbers: inout ArraySlice<Double>, width: Int
  ) -> Value {
    if case .list(let item, let count?) = type {
      return .list((0..<count).map { _ in value(of: item, taking: &numbers, width: width) })
    }
    let taken = Array(numbers.prefix(type == .color ? width : 1)) + [1]
    numbers = numbers.dropFirst(taken.count - 1)
    switch type {
    case .color:
      return .color(Color(red: taken[0], green: taken[1], blue: taken[2], opacity: taken[3]))
    case .flag: return .flag(taken[0] != 0)
    case .choice(let names):
      return .text(names[Int(taken[0].clamped(to: 0...Double(names.count - 1)))])
    default: return .number(type == .integer ? taken[0].rounded() : taken[0])
    }
  }

  /// One number stands for every component of a vector.
  private static func value(_ text: String, as type: ValueType) throws -> Value {
    guard case .list(let item, let count?) = type, !text.contains(",") else {
      return try Value(parsing: text, as: type)
    }
    return .list(Array(repeating: try value(text, as: item), count: count))
  }

  /// An image beside the shader is found wherever the scene is.
  private static func path(_ name: String, from source: SourceText) -> String {
    let path = FilePath.resolve(name, from: FilePath.folder(of: source.name))
    return FilePath.normalized(FilePath.absolute(path))
  }
}

extension Parameter {
  fileprivate mutating func setDefault(_ value: Value, fittingSlider: Bool) throws {
    do {
      try validate(value)
    } catch let error as Diagnostic {
      throw Diagnostic(error.message)
    }
    fallback = .value(value)
    guard fittingSlider else { return }
    func numbers(in value: Value) -> [Double] {
      value.number.map { [$0] } ?? value.list?.flatMap(numbers) ?? []
    }
    for number in numbers(in: value) where !slider.contains(number) {
      slider = (min(slider.lowerBound, 2 * number)...max(slider.upperBound, 2 * number)).clamped(
        to: limits)
    }
  }
}
