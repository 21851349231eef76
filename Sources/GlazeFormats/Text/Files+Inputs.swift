import GlazeCore

/// The guard that keeps a command's output from replacing its input. `OutputFile` asks it.
extension Files {
  /// Counts every file that `scene` names as an input, even one that is not read until it is drawn.
  package func remember(filesNamedIn scene: Scene) {
    for reference in scene.fileReferences { remember(scene.resolve(reference.file)) }
  }

  /// Throws if `path` leads to any of these files, by whatever name or link.
  package func checkIsNoInput(_ path: String) throws {
    guard let target = FileIdentity(path) else { return }
    guard let input = paths.sorted().first(where: { FileIdentity($0) == target }) else { return }
    let alias = input == path ? "" : ", as \(input)"
    throw Diagnostic(
      "the scene is read from this file\(alias); write to another name", file: path)
  }
}
