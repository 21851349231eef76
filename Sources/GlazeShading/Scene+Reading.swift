import GlazeCore
import GlazeFormats

/// A shader's uniforms are parameters of the scene that names it, so reading one reads both.
extension Scene {
  /// Reads and validates a scene file. Paths in it start from the folder in the source's name.
  /// `files` reads the shaders that it names.
  public init(json source: SourceText, files: Files = Files()) throws {
    // A shader that many layers use is read once.
    var shaderKinds: [[String]: Kind] = [:]
    try self.init(json: source) { role, path, _ in
      let kind = try shaderKinds[[role.name, path]] ?? role.reading(shaderAt: path, files: files)
      shaderKinds[[role.name, path]] = kind
      return kind
    }
  }

  /// `source`, a scene file, changed to say what this scene does. Its comments, layout and
  /// spelling stay. `files` reads the shaders that it names.
  package func jsonText(patching source: SourceText, files: Files = Files()) throws -> String {
    try jsonText(patching: source, readAs: Scene(json: source, files: files))
  }
}
