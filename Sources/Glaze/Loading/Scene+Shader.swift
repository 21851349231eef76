extension Scene {
  /// The id of the layer that has the shader, in a scene that was made for one.
  package static let shaderLayerID = "shader"

  /// A scene for one shader file. A paint fills the canvas, and an effect gets a picture to act on.
  init(showing module: ShaderModule, files: Files) throws {
    let path = module.name
    let folder = FilePath.folder(of: path)
    let name = FilePath.name(of: path)
    let part = Part(try module.kind().reading(module), [UserShader.file.name: .text(name)])
    guard part.kind != UserShader.paint else {
      self.init(layers: [Layer(id: Self.shaderLayerID, paint: part)], folder: folder)
      return
    }
    try self.init(json: files.text(at: ShaderExample.folder + "/postcard.json"), files: files)
    self.folder = folder
    self[layer: Self.shaderLayerID]?.effects.append(part)
  }

  /// The user's shaders in the scene.
  var shaders: [(owner: ValuePath.Owner, part: Part, path: String)] {
    parts.compactMap { owner, part in
      guard UserShader.kinds.contains(part.kind), let file = part[UserShader.file]?.text else {
        return nil
      }
      return (owner, part, resolve(file))
    }
  }
}
