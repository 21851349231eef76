/// Which scene to open, and what to change in it: all that is needed to load it again.
public struct SceneRequest: Hashable, Sendable {
  /// What a scene is read from.
  package enum Format: Sendable { case json, swift, shader }

  public static let builtInNames = ["tiles", "flow", "mesh", "card", "depth", "peek"]

  /// A built-in scene's name, or a file's path.
  public var name: String
  /// Each is `PATH=VALUE`, or `NAME=VALUE` for a name in a Swift file.
  public var overrides: [String]
  /// Which mesh of a Swift file that has several, from 1.
  public var index: Int?
  /// Whether a colour that a Swift file does not define gets a placeholder, and not an error.
  public var allowsPlaceholders: Bool
  /// Whether an override that does not fit the scene gets a warning, and not an error. A file that
  /// is being edited can outgrow its overrides.
  package var skipsUnfitOverrides = false

  public init(
    _ name: String, overrides: [String] = [], index: Int? = nil, allowsPlaceholders: Bool = false
  ) {
    self.name = name
    self.overrides = overrides
    self.index = index
    self.allowsPlaceholders = allowsPlaceholders
  }

  package var isBuiltIn: Bool { Self.builtInNames.contains(name) }
  package var path: String { isBuiltIn ? "\(Files.builtInScenes)/\(name).json" : name }

  package var format: Format {
    let path = path.lowercased()
    if path.hasSuffix(".swift") { return .swift }
    return [".frag", ".glsl", ".fs"].contains(where: path.hasSuffix) ? .shader : .json
  }

  /// Swift source needs the `importer` `.swiftUI`, from `GlazeSwiftUI`. Other files need none.
  public func load(files: Files = Files(), importer: SceneImporter? = nil) throws -> LoadedScene {
    let settings = try overrides.map { override in
      let halves = override.split(separator: "=", maxSplits: 1, omittingEmptySubsequences: false)
      guard halves.count == 2 else { throw Diagnostic("write '\(override)' as PATH=VALUE") }
      return (String(halves[0]), String(halves[1]))
    }
    var loaded = try read(
      files.text(at: path), files: files, importer: importer, settings: settings)
    let usedNames = loaded.imported?.usedValues ?? []
    try apply(settings.filter { !usedNames.contains($0.0) }, to: &loaded, files: files)
    // A picture that an override stands in for is still the saved scene's.
    for scene in [loaded.written, loaded.scene] { files.remember(filesNamedIn: scene) }
    for (_, part, file) in loaded.scene.shaders
    where part.kind.parameters.contains(where: { part[$0] == "" }) {
      loaded.warnings += try ShaderModule(path: file, files: files).missingImages(in: part)
    }
    return loaded
  }

  private func apply(
    _ settings: [(String, String)], to loaded: inout LoadedScene, files: Files
  ) throws {
    do {
      loaded.scene = try loaded.written.overridden(by: settings, files: files)
    } catch  where skipsUnfitOverrides {
      for (path, text) in settings {
        do {
          loaded.scene = try loaded.scene.overridden(by: [(path, text)], files: files)
        } catch {
          let message = "--set \(path) does not fit the scene: \(Diagnostic(error).message)"
          loaded.warnings.append(Diagnostic(message, severity: .warning))
        }
      }
    }
  }

  private func read(
    _ source: SourceText, files: Files, importer: SceneImporter?, settings: [(String, String)]
  ) throws -> LoadedScene {
    switch format {
    case .json:
      return LoadedScene(scene: try Scene(json: source, files: files), source: source)
    case .shader:
      let module = try ShaderModule(path: path, files: files)
      return LoadedScene(scene: try Scene(showing: module, files: files), source: source)
    case .swift:
      guard let importer else {
        throw Diagnostic(
          "Swift source is read by the GlazeSwiftUI product; import that, and call "
            + "load(importer: .swiftUI)", file: source.name)
      }
      let options = SceneImporter.Options(
        index: index, values: Dictionary(settings) { _, last in last },
        allowsPlaceholders: allowsPlaceholders)
      let imported = try importer.read(source, options)
      return LoadedScene(
        scene: imported.scene, source: source, warnings: imported.warnings, imported: imported)
    }
  }
}

extension Scene {
  /// Only the result must be valid, so that a mesh's size and its lists can be set together.
  fileprivate func overridden(by settings: [(String, String)], files: Files) throws -> Scene {
    var scene = self
    for (path, text) in settings {
      try scene.set(path, to: text)
      // Another shader has other uniforms.
      guard try scene.path(path).name == UserShader.file.name else { continue }
      for (owner, part, file) in scene.shaders {
        scene[owner]?.kind = try part.kind.reading(shaderAt: file, files: files)
      }
    }
    try scene.validate()
    return scene
  }
}
