/// Where a uniform is in a pass's inputs: a float's index, or a texture unit.
struct Field: Sendable {
  /// Negative when the shader does not declare it, and then writing to it does nothing.
  var index = -1
  /// Floats in one item, and from one item of an array to the next.
  var width = 0
  var stride = 0
  var length = 1
}

/// One stage's uniforms, by name.
struct Fields: Sendable {
  var byName: [String: Field] = [:]
  /// Whether its images must be as other tools give them: bottom row first, with straight alpha.
  var wantsRawImages = false

  subscript(name: String) -> Field { byName[name] ?? Field() }
}

/// Packs a pass's uniforms into one array of `vec4`, so that a draw uploads them in one call.
struct UniformLayout: Sendable {
  /// Floats in use in each `vec4`.
  private var filled: [Int] = []
  private(set) var samplers: [String] = []

  var vectorCount: Int { filled.count }

  /// Finds `uniform` a place, and returns GLSL that declares it as `name` from there.
  mutating func declare(
    _ uniform: ShaderDeclarations.Declaration, as name: String, of stage: StageRecipe,
    in fields: inout Fields
  ) -> String {
    let (type, key) = (uniform.type, uniform.parameterName)
    if let constant = stage.constants[key] {
      return "const \(type) \(name) = \(type)(\(constant));"
    }
    if type == "sampler2D", !uniform.isArray {
      if fields.byName[key] == nil {
        fields.byName[key] = Field(index: samplers.count)
        samplers.append(name)
      }
      return "uniform sampler2D \(name);"
    }
    // A user's uniform of another type is unused, or it would have been refused.
    guard let shape = ShaderType(type), shape.columns == 1 || !uniform.isArray else { return "" }
    let length = uniform.isArray ? max(stage.lengths[key] ?? uniform.length ?? 1, 1) : shape.columns
    // A uniform that is declared in both branches of an #if has one place.
    let field = fields.byName[key] ?? allocate(width: shape.width, length: length)
    fields.byName[key] = field
    let lanes = (0..<field.length).map { item in
      let index = field.index + item * field.stride
      return "glazeValue\(index / 4).\("xyzw".dropFirst(index % 4).prefix(field.width))"
    }
    guard uniform.isArray else {
      return "\(type) \(name) = \(type)(\(lanes.joined(separator: ", ")));"
    }
    guard lanes.count > 1 else {
      // NVIDIA's Cg-based compiler takes an array constructor with one argument for a cast.
      let maker = "glazeArray\(field.index)"
      return "\(type)[1] \(maker)() { \(type) glazeItems[1]; glazeItems[0] = \(type)(\(lanes[0])); "
        + "return glazeItems; } \(type) \(name)[1] = \(maker)();"
    }
    let items = lanes.map { "\(type)(\($0))" }.joined(separator: ", ")
    return "\(type) \(name)[\(lanes.count)] = \(type)[](\(items));"
  }

  private mutating func allocate(width: Int, length: Int) -> Field {
    let stride = width == 3 ? 4 : width
    var field = Field(index: 4 * filled.count, width: width, stride: stride, length: length)
    if length == 1, let vector = filled.firstIndex(where: { $0 + width <= 4 }) {
      field.index = 4 * vector + filled[vector]
      filled[vector] += width
    } else {
      filled +=
        length == 1 ? [width] : repeatElement(4, count: (length * stride + 3) / 4).map { $0 }
    }
    return field
  }
}
