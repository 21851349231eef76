import Glaze

/// The JSON Schema (draft 7) of scene files, derived from the declarations that the reader uses.
enum SceneSchema {
  static var json: JSON {
    let layers = Schema.list(of: .reference("layer"))
    let scene = Schema.object(
      Scene.kind, requiring: ["layers"],
      adding: [
        ("$schema", .type("string")),
        ("version", ["const": JSON(Double(Scene.formatVersion))]),
        ("layers", layers.described("Back to front")),
        ("states", .dictionary(of: .reference("state"))),
      ])
    let layer = Schema.object(
      Layer.kind,
      adding: [
        ("id", Schema.type("string").described("Begins the path of each of its values")),
        ("shape", .reference("shape")),
        ("paint", .any(of: [.reference("paint"), Schema(FlatColor.color)])),
        ("effects", .list(of: .reference("effect"))),
        ("behaviors", .list(of: .reference("behavior"))),
        ("layers", layers.described("Makes it a group; back to front")),
        ("mask", Schema.any(of: [.reference("layer")]).described("Its alpha multiplies the layer")),
      ])
    let needsStroke = JSON(array: [JSON(Layer.stroke.name)])
    let strokeOptions: Schema = [
      "dependencies": JSON(.object(Layer.strokeOptions.map { JSON.Member($0.name, needsStroke) }))
    ]
    let state = Schema.object([
      ("animation", .reference("animation")),
      ("set", Schema.type("object").described("The values that the state replaces, by path")),
    ])
    let definitions: [(String, Schema)] = [
      ("layer", layer + strokeOptions), ("shape", part(among: Kind.shapes)),
      ("paint", part(among: Kind.paints)),
      ("effect", part(among: Kind.effects)), ("behavior", part(among: Kind.behaviors)),
      ("state", state), ("animation", .animation), ("curve", .curve), ("colorText", .colorText),
      ("formula", .formula), ("keyframes", .keyframes),
    ]
    let header: Schema = [
      "$schema": JSON("http://json-schema.org/draft-07/schema#"), "title": JSON("Glaze scene"),
      // Editors built on VS Code's JSON service read these.
      "allowComments": JSON(.flag(true)), "allowTrailingCommas": JSON(.flag(true)),
    ]
    return (header + scene + ["definitions": Schema.json(of: definitions)]).json
  }

  /// `"circle"`, `{"blur": 4}` or `{"blur": {"radius": 4}}`.
  private static func part(among kinds: [Kind]) -> Schema {
    let bodies = kinds.map { kind in
      // A shader's uniforms are parameters too, and only its file knows them.
      let long = Schema.object(kind, isOpen: UserShader.kinds.contains(kind))
      let isShort = kind.parameters.dropFirst().allSatisfy { $0.fallback != .required }
      let short = kind.parameters.prefix(isShort ? 1 : 0).map(Schema.init)
      return (kind.name, Schema.any(of: [long] + short).described(kind.summary))
    }
    let bare = kinds.filter { $0.parameters.allSatisfy { $0.fallback != .required } }
    return .tagged(bodies, bare: bare.map(\.name))
  }
}
