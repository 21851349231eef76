/// The GLSL of a pass: its stages' files, joined between the common start and `layer.frag`.
struct PassSource: Sendable {
  private(set) var layout = UniformLayout()
  /// The uniforms of the common files, and of each stage.
  private(set) var common = Fields()
  private(set) var stages: [Fields] = []

  private var (vertex, fragment) = (ShaderText(), ShaderText())

  /// A fragment shader has 32 inputs on llvmpipe, and a mesh needs five of its own.
  private static let mostForwardedValues = 24

  private static let featureMacros = Features(rawValue: .max).macros

  init(_ recipe: PassRecipe, module: (StageRecipe) throws -> ShaderModule) throws {
    var (layout, common, vertex, fragment) = (layout, common, vertex, fragment)
    func add(_ stage: StageRecipe, prefix: String, fields: inout Fields, to text: inout ShaderText)
      throws
    {
      let module = try module(stage)
      fields.wantsRawImages = module.dialect != .glaze
      text.append(module, prefix: prefix, outerMacros: Self.featureMacros) {
        layout.declare($0, as: $1, of: stage, in: &fields)
      }
    }
    func addCommon(_ name: String, to text: inout ShaderText) throws {
      try add(StageRecipe(.paint, builtIn: "pass/\(name)"), prefix: "", fields: &common, to: &text)
    }
    try addCommon("inputs.glsl", to: &fragment)
    vertex = fragment
    try addCommon("emit.glsl", to: &vertex)

    var (shape, fill, inner, drop) = ("1.0", "vec4(1.0)", "vec4(0.0)", "vec4(0.0)")
    for (index, stage) in recipe.enumerated() {
      var fields = Fields()
      // GLSL reserves double underscores, so the prefix cannot end in one.
      let prefix = "glaze\(index)q"
      if stage.role == .distortion || stage.role == .layerEffect {
        fragment.append(line: "vec4 layer(vec2 p) { return \(fill); }")
      }
      if stage.role == .vertex {
        try add(stage, prefix: "", fields: &fields, to: &vertex)
      } else {
        try add(stage, prefix: prefix, fields: &fields, to: &fragment)
      }
      stages.append(fields)
      switch stage.role {
      case .vertex: break
      case .shape: shape = "\(prefix)shape(p)"
      case .paint: fill = "\(prefix)\(try module(stage).dialect.paintFunction)(p)"
      case .colorEffect: fill = "\(prefix)colorEffect(p, \(fill))"
      case .distortion: fill = "layer(\(prefix)distortionEffect(p))"
      case .layerEffect: fill = "\(prefix)layerEffect(p)"
      case .innerShadow: inner = "over(\(prefix)innerShadow(p), \(inner))"
      case .dropShadow: drop = "over(\(prefix)dropShadow(p), \(drop))"
      }
    }
    for (name, body) in [
      ("SHAPE", shape), ("FILL", fill), ("INNER_SHADOWS", inner), ("DROP_SHADOWS", drop),
    ] {
      fragment.append(line: "#define \(name)(p) \(body)")
    }
    try addCommon("layer.frag", to: &fragment)
    (self.layout, self.common, self.vertex, self.fragment) = (layout, common, vertex, fragment)
  }

  /// With `forwardsValues`, the fragment stage gets its values as flat varyings. llvmpipe reads
  /// those for almost nothing but checks bounds on every uniform; on a GPU it is the reverse.
  func text(for features: Features, forwardsValues: Bool) -> (
    vertex: ShaderText, fragment: ShaderText
  ) {
    let count = layout.vectorCount
    var start = ShaderText()
    start.append(line: "#version 330 core")
    // It lets a `const` local be set from a uniform, which users' shaders often do.
    start.append(line: "#ifdef GL_ARB_shading_language_420pack")
    start.append(line: "#extension GL_ARB_shading_language_420pack : enable")
    start.append(line: "#endif")
    for macro in features.macros { start.append(line: "#define \(macro)") }
    start.append(line: "uniform vec4 glazeValues[\(count)];")
    var (vertexText, fragmentText) = (start, start)
    var forwarding = ""
    for index in 0..<count {
      let alias = "#define glazeValue\(index) glazeValues[\(index)]"
      vertexText.append(line: alias)
      guard forwardsValues, index < Self.mostForwardedValues else {
        fragmentText.append(line: alias)
        continue
      }
      vertexText.append(line: "flat out vec4 glazeFlat\(index);")
      fragmentText.append(line: "flat in vec4 glazeFlat\(index);")
      fragmentText.append(line: "#define glazeValue\(index) glazeFlat\(index)")
      // Mesa turns a varying that is only a copy of a uniform back into the uniform.
      forwarding += " glazeFlat\(index) = glazeValues[\(index)] + min(float(gl_InstanceID), 0.0);"
    }
    vertexText.append(line: "#define FORWARD_VALUES" + forwarding)
    vertexText.append(vertex)
    fragmentText.append(fragment)
    return (vertexText, fragmentText)
  }
}
