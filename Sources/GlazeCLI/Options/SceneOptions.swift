import Glaze
import GlazeSwiftUI

/// The options that say which scene to open, shared by every command that opens one.
enum SceneOptions {
  static let set = Option(
    "set", "PATH=VALUE", "Override a scene value or a shader uniform; may be repeated"
  ) { text in
    guard text.dropFirst().contains("=") else {
      throw Diagnostic("give PATH=VALUE, as in background=black")
    }
    return text
  }
  static let index = Option<Int>(
    "index", "N", in: 1...10_000, "Which mesh of a Swift file that has several, from 1")
  static let shaders = Option(
    "shaders", "DIR", "Use these shaders in place of the built-in ones", completion: .files
  ) { path in
    guard !path.isEmpty, Files().exists(path + "/.") else {
      throw Diagnostic("there is no such folder; 'glaze shaders DIR' makes one")
    }
    return path
  }

  static let details =
    "SCENE is a built-in name (\(SceneRequest.builtInNames.joined(separator: ", "))), a .json "
    + "scene, a .swift file that holds a MeshGradient, or a .frag, .glsl or .fs shader."
}

extension Command.Operands {
  static func scenes(_ usage: String, count: ClosedRange<Int>) -> Self {
    Self(
      usage: usage, count: count,
      completion: Completion(words: SceneRequest.builtInNames, includesFiles: true))
  }
}

extension Arguments {
  func request(for name: String) -> SceneRequest {
    SceneRequest(name, overrides: all(SceneOptions.set), index: self[SceneOptions.index])
  }

  /// Opens a scene and reports its warnings.
  func load(_ name: String, files: Files) throws -> LoadedScene {
    guard SceneRequest.builtInNames.contains(name) || !name.isStrayWord else {
      throw Diagnostic.unknown("scene", name, among: SceneRequest.builtInNames)
    }
    let loaded = try request(for: name).load(files: files, importer: .swiftUI)
    loaded.warnings.forEach(Terminal.report)
    return loaded
  }

  var shaderFolder: String? { self[SceneOptions.shaders] ?? Installation.checkoutShaders }
}

extension String {
  /// A bare word that names no file is more likely a slip in a name than in a path.
  var isStrayWord: Bool { allSatisfy(\.isLetter) && !Files().exists(self) }
}
