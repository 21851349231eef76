import GlazeCore
import GlazeFormats

extension Kind {
  /// This kind, with the uniforms of the shader at `path` as further parameters.
  package func reading(shaderAt path: String, files: Files) throws -> Kind {
    try reading(ShaderModule(path: path, files: files))
  }

  package func reading(_ module: ShaderModule) throws -> Kind {
    try module.checkEntry(for: self)
    var kind = UserShader.kinds.first { $0 == self } ?? self
    for parameter in try module.parameters() {
      guard let index = kind.parameters.firstIndex(where: { $0.name == parameter.name }) else {
        kind.parameters.append(parameter)
        continue
      }
      // A shader can say how far it reaches, and read that too.
      guard parameter.name == UserShader.reach.name, parameter.type == .number else {
        throw module.error(
          "a scene uses the name '\(parameter.name)'; give this uniform another",
          about: parameter.name)
      }
      try module.sources[0].text.locating(at: 0) {
        try UserShader.reach.validate(parameter.defaultValue ?? 0)
      }
      (kind.parameters[index].fallback, kind.parameters[index].slider) = (
        parameter.fallback, parameter.slider
      )
    }
    let inputs = module.inputs
    kind.inputs = { _ in inputs }
    return kind
  }
}

extension ShaderModule {
  /// The function that the renderer calls for each kind.
  private static let entries: [(kind: Kind, result: String, name: String, parameters: [String])] = [
    (UserShader.paint, "vec4", "paint", ["vec2 position"]),
    (UserShader.colorEffect, "vec4", "colorEffect", ["vec2 position", "vec4 color"]),
    (UserShader.distortionEffect, "vec2", "distortionEffect", ["vec2 position"]),
    (UserShader.layerEffect, "vec4", "layerEffect", ["vec2 position"]),
  ]

  /// What it can be: a paint or an effect. A file with several of their functions is an effect.
  package func kind() throws -> Kind {
    guard dialect == .glaze else { return UserShader.paint }
    let names = Set(declarations.functions.map(\.name))
    guard let entry = Self.entries.last(where: { names.contains($0.name) }) else {
      try checkBrackets()
      let choices = Self.entries.map(\.name).joined(separator: ", ")
      throw Diagnostic(
        "there is no function to run; define one of \(choices), mainImage or main",
        file: name)
    }
    return entry.kind
  }

  fileprivate func checkEntry(for kind: Kind) throws {
    guard let entry = Self.entries.first(where: { $0.kind == kind }),
      dialect == .glaze || kind != UserShader.paint
    else { return }
    let wanted =
      "a \(kind.name) defines \(entry.result) \(entry.name)(\(entry.parameters.joined(separator: ", ")))"
    let candidates = declarations.functions.filter { $0.name == entry.name }
    guard let first = candidates.first, dialect == .glaze else {
      throw Diagnostic(
        "\(wanted), but this file is a \(try self.kind().name)", file: name)
    }
    let fits = candidates.contains { function in
      let types = tokens[function.parameters ?? 0..<0].filter {
        $0.isCode && ShaderType($0.text) != nil
      }.map(\.text)
      return function.type == entry.result && types == entry.parameters.map { String($0.prefix(4)) }
    }
    guard fits else { throw error(wanted, at: tokens[first.nameToken]) }
  }

  /// An unclosed bracket hides every declaration after it, so it is the likelier trouble.
  private func checkBrackets() throws {
    var open: [ShaderToken] = []
    for token in tokens where token.isCode && token.nesting != 0 {
      if token.nesting > 0 {
        open.append(token)
      } else if let last = open.popLast(), (last.text == "{") != (token.text == "}") {
        throw error("this '\(last.text)' is never closed", at: last)
      }
    }
    if let last = open.last { throw error("this '\(last.text)' is never closed", at: last) }
  }

  fileprivate func error(_ message: String, about name: String) -> Diagnostic {
    Diagnostic(
      message,
      at: declarations.uniforms.first { $0.name == name }.map { location(of: tokens[$0.nameToken]) }
    )
  }

  /// What it reads of `glaze`. Passed on whole, that could be anything.
  fileprivate var inputs: Set<Formula.Variable> {
    let words = tokens.filter { $0.sort != .comment }.map(\.text)
    var inputs: Set<Formula.Variable> = []
    for index in words.indices where words[index] == "glaze" {
      switch words[(index + 1)...].prefix(2).joined() {
      case ".size", ".scale": break
      case ".time": inputs.insert(.time)
      case ".tilt": inputs.formUnion([.roll, .pitch])
      case ".pointer", ".press", ".isDown": inputs.formUnion([.pointerX, .pointerY])
      default: inputs.formUnion(Formula.Variable.allCases)
      }
    }
    return inputs
  }

  /// A warning for each image that the user's code reads and that `part` does not give.
  package func missingImages(in part: Part) -> [Diagnostic] {
    part.kind.parameters.filter { $0.type == .file && part[$0] == "" }.compactMap { parameter in
      let isRead = { (index: Int) in
        tokens[index].text.trimmingPrefix(Self.escape) == parameter.name
          && sources[tokens[index].source].origin == .user
          && !declarations.uniforms.contains { $0.nameToken == index }
      }
      return tokens.indices.first(where: isRead).map {
        Diagnostic(
          "'\(parameter.name)' has no image, so it reads as clear; give a picture with --set \(parameter.name)=FILE",
          at: location(of: tokens[$0]), severity: .warning)
      }
    }
  }
}
