import GlazeShading

/// Packs a program's uniforms into one array of `vec4`, so that a draw uploads them in one call.
struct UniformLayout: Sendable {
  /// Floats in use in each `vec4`.
  private var filled: [Int] = []
  private(set) var samplers: [String] = []

  var vectorCount: Int { filled.count }

  /// Finds `uniform` a place, and returns GLSL that declares it as `name` from there.
  mutating func declare(
    _ uniform: ShaderDeclarations.Declaration, as name: String, of stage: Stage,
    in fields: inout [String: Field]
  ) -> String {
    let type = uniform.type
    let key = uniform.parameterName
    if let constant = stage.constants[key] {
      return "const \(type) \(name) = \(type)(\(constant));"
    }
    if type == "sampler2D", !uniform.isArray {
      if fields[key] == nil {
        fields[key] = .sampler(unit: samplers.count)
        samplers.append(name)
      }
      return "uniform sampler2D \(name);"
    }
    // A user's uniform of another type is unused, or it would have been refused.
    guard let shape = ShaderType(type), shape.columns == 1 || !uniform.isArray else { return "" }
    let length = uniform.isArray ? max(stage.lengths[key] ?? uniform.length ?? 1, 1) : shape.columns
    // A uniform that is declared in both branches of an #if has one place.
    let field = fields[key] ?? .numbers(allocate(width: shape.width, itemCount: length))
    fields[key] = field
    guard case .numbers(let lanes) = field else { return "" }
    return Self.declaration(of: name, type: type, isArray: uniform.isArray, from: lanes)
  }

  private static func declaration(
    of name: String, type: String, isArray: Bool, from lanes: Field.Lanes
  ) -> String {
    let items = (0..<lanes.itemCount).map { item in
      let index = lanes.start + item * lanes.stride
      return "glazeValue\(index / 4).\("xyzw".dropFirst(index % 4).prefix(lanes.width))"
    }
    guard isArray else { return "\(type) \(name) = \(type)(\(items.joined(separator: ", ")));" }
    guard items.count > 1 else {
      // NVIDIA's Cg-based compiler takes an array constructor with one argument for a cast.
      let maker = "glazeArray\(lanes.start)"
      return "\(type)[1] \(maker)() { \(type) glazeItems[1]; glazeItems[0] = \(type)(\(items[0])); "
        + "return glazeItems; } \(type) \(name)[1] = \(maker)();"
    }
    let list = items.map { "\(type)(\($0))" }.joined(separator: ", ")
    return "\(type) \(name)[\(items.count)] = \(type)[](\(list));"
  }

  private mutating func allocate(width: Int, itemCount: Int) -> Field.Lanes {
    let stride = width == 3 ? 4 : width
    var lanes = Field.Lanes(
      start: 4 * filled.count, width: width, stride: stride, itemCount: itemCount)
    if itemCount > 1 {
      filled += repeatElement(4, count: (itemCount * stride + 3) / 4)
    } else if let vector = filled.firstIndex(where: { $0 + width <= 4 }) {
      lanes.start = 4 * vector + filled[vector]
      filled[vector] += width
    } else {
      filled.append(width)
    }
    return lanes
  }
}
