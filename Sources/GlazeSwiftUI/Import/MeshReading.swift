import GlazeCore

/// The scene that one `MeshGradient(…)` makes.
struct MeshReading {
  var scene: Scene
  var origin: MeshOrigin
  var gaps: [MeshReader.Gap]

  /// Reads the mesh at `token` in every phase of the loops that it meets, and joins the results.
  init(animating token: Int, session: ImportSession) throws {
    try self.init(token, Interpreter(session))
    var variations: [(loop: Loop, scenes: [Scene])] = []
    // A later phase can lead to a loop that the first did not.
    while variations.count < session.loops.count {
      let loop = session.loops[variations.count]
      let readings = try (1..<loop.phaseCount).map {
        try Self(token, Interpreter(session, variation: (loop, $0)))
      }
      for reading in readings { absorb(reading) }
      variations.append((loop, [scene] + readings.map(\.scene)))
    }
    guard !variations.isEmpty else { return }
    for (owner, part) in scene.parts {
      for (name, value) in part.values {
        let phases = variations.map { loop, scenes in
          (loop, scenes.map { $0[owner]?.values[name] ?? value })
        }
        guard let parameter = part.kind[name] else { continue }
        scene[owner]?.values[name] = Self.animate(
          value, of: parameter, as: parameter.type, through: phases
        ) {
          session.warn(Fault($0, at: token))
        }
      }
    }
  }

  private init(_ token: Int, _ interpreter: Interpreter) throws {
    let site = try interpreter.site(of: token)
    guard let (call, scope) = site.call(at: token) else {
      throw Fault("this MeshGradient is in code that cannot be evaluated", at: token)
    }
    site.assumptions.forEach(interpreter.session.warn)
    var mesh = MeshReader(call, in: scope, interpreter: interpreter)
    var modified = ModifierReader(mesh: try mesh.paint(), interpreter: interpreter)
    for (call, scope, isShared) in site.modifiers(of: call).prefix(Limit.nesting.maximum) {
      try modified.apply(call, in: scope, isShared: isShared)
    }
    (scene, origin, gaps) = (modified.scene, mesh.origin, mesh.gaps)
  }

  private mutating func absorb(_ phase: MeshReading) {
    let known = Set(gaps.map(\.vertex))
    gaps += phase.gaps.filter { !known.contains($0.vertex) }
    for (name, argument) in phase.origin.arguments
    where argument.entries != origin.arguments[name]?.entries {
      origin.arguments[name]?.entries = nil
    }
  }

  /// Puts keyframes on each point, colour or number that differs between the phases.
  private static func animate(
    _ value: Value, of parameter: Parameter, as type: ValueType,
    through variations: [(loop: Loop, values: [Value])], warn: (String) -> Void
  ) -> Value {
    let changing = variations.filter { $0.values.contains { $0 != value } }
    guard let first = changing.first else { return value }
    let isAlike =
      type == .color || changing.allSatisfy { $0.values.allSatisfy { $0.count == value.count } }
    guard parameter.isAnimatable, isAlike else {
      warn("'\(parameter.name)' cannot be animated so; it keeps its first value")
      return value
    }
    if case .list(let itemType, let count) = type, count == nil || changing.count > 1,
      let items = value.list
    {
      return .list(
        items.enumerated().map { index, item in
          let phases = changing.map { ($0.loop, $0.values.map { $0.list?[index] ?? item }) }
          return animate(item, of: parameter, as: itemType, through: phases, warn: warn)
        })
    }
    if changing.count > 1 {
      warn("two animations change one value of '\(parameter.name)'; only the first is followed")
    }
    return .keyframes(first.loop.keyframes(first.values))
  }
}
