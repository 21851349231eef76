import GlazeCore

/// Errors for a name that is right, in a place that is wrong. The nearest name that does belong
/// there would only mislead.
extension SourceText {
  func checkPlaces(inLayer layer: JSON) throws {
    if let mask = layer["mask"], mask.members == nil {
      throw error(#"a mask is a layer; write it as in {"shape": "circle"}"#, at: mask.offset)
    }
    let ownKeys = Layer.partKeys + Layer.kind.parameters.map(\.name)
    let shape = Kind.shapes.first { $0.name == layer["shape"]?.tag }
    for member in layer.members ?? [] where !ownKeys.contains(member.key) {
      if let shape, shape[member.key] != nil {
        throw error(
          #"'\#(member.key)' belongs to the shape; write {"\#(shape.name)": {"\#(member.key)": …}}"#,
          at: member.keyOffset)
      }
      if Kind.effects.contains(where: { $0.name == member.key }) {
        throw error(
          "'\(member.key)' is an effect; put it in the list 'effects'", at: member.keyOffset)
      }
    }
    for effect in layer["effects"]?.array ?? [] {
      guard let name = effect.tag, !Kind.effects.contains(where: { $0.name == name }) else {
        continue
      }
      if ownKeys.contains(name) {
        throw error(
          "'\(name)' is no effect; give it on the layer, beside 'effects'", at: effect.offset)
      }
      if Kind.paints.contains(where: { $0.name == name }) {
        throw error("'\(name)' is no effect; give it as the layer's 'paint'", at: effect.offset)
      }
    }
  }
}

extension Layer {
  /// The keys of a layer in a file, besides those of its settings.
  static let partKeys = ["id", "shape", "paint", "effects", "behaviors", "layers", "mask"]
}

extension JSON {
  /// The kind's name, in either of the forms that a part is written in.
  fileprivate var tag: String? { string ?? members?.first?.key }
}
