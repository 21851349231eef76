/// A GLSL shader of your own, with values for its uniforms. It paints, as any `ShapeStyle` does,
/// or is given to `colorEffect`, `distortionEffect` or `layerEffect`.
///
/// Making one reads it. A mistake in it is reported when its scene is first used.
public struct Shader: ShapeStyle, Sendable {
  private let module: Result<ShaderModule, Diagnostic>
  private let path: String
  private let arguments: [String: Value]
  private let memory: [MemoryFolder]

  /// `arguments` are the values of uniforms, and `images` the pictures of samplers, by name.
  public init(file: String, arguments: [String: Value] = [:], images: [String: Image] = [:]) {
    self.init(path: file, in: nil, arguments: arguments, images: images)
  }

  /// `name` is what messages call the source. `includes` has the text of each file that it
  /// includes, by the path that `#include` gives; those under `glaze/` are always there.
  public init(
    source: String, name: String = "shader.glsl", includes: [String: String] = [:],
    arguments: [String: Value] = [:], images: [String: Image] = [:]
  ) {
    var texts = includes
    texts[name] = source
    let folder = MemoryFolder.holding(texts.mapValues { .bytes(Array($0.utf8)) })
    self.init(path: folder.path(of: name), in: folder, arguments: arguments, images: images)
  }

  private init(
    path: String, in folder: MemoryFolder?, arguments: [String: Value], images: [String: Image]
  ) {
    self.path = path
    let imageFiles = images.compactMapValues { $0.part.values[Image.file.name] }
    self.arguments = arguments.merging(imageFiles) { _, image in image }
    let imageFolders = images.sorted { $0.key < $1.key }.flatMap(\.value.part.memory)
    memory = imageFolders + (folder.map { [$0] } ?? [])
    module = Result { try ShaderModule(path: path, files: Files()) }.mapError { Diagnostic($0) }
  }

  public var part: Part { part(as: UserShader.paint) }

  fileprivate func part(as role: Kind, reach: (any Scalar)? = nil) -> Part {
    var part = Part(role)
    do {
      part.kind = try role.reading(module.get())
      guard arguments[UserShader.file.name] == nil else {
        throw Diagnostic("no uniform can be called '\(UserShader.file.name)'", file: path)
      }
      part.values = arguments
      if let reach { part.values[UserShader.reach.name] = reach.asValue }
    } catch {
      let mistake = Diagnostic(error)
      part.kind.rule = { _ in throw mistake }
    }
    part.values[UserShader.file.name] = .text(path)
    part.memory = memory
    return part
  }
}

/// `maxSampleOffset` is the furthest, in points, that a shader reads from the position it draws.
/// Without it, the shader's own uniform of that name says, or else it is 0.
extension LayerContent {
  public func colorEffect(_ shader: Shader) -> Layer {
    effect(shader.part(as: UserShader.colorEffect))
  }

  public func distortionEffect(_ shader: Shader, maxSampleOffset: (any Scalar)? = nil) -> Layer {
    effect(shader.part(as: UserShader.distortionEffect, reach: maxSampleOffset))
  }

  public func layerEffect(_ shader: Shader, maxSampleOffset: (any Scalar)? = nil) -> Layer {
    effect(shader.part(as: UserShader.layerEffect, reach: maxSampleOffset))
  }
}
