import GlazeCore

extension Scene {
  /// The scene for a file in another folder: its relative paths lead to the same files from there.
  package func relocated(to folder: String) -> Scene {
    var scene = self
    scene.folder = folder
    let origin = FilePath.canonical(self.folder)
    let destination = FilePath.canonical(folder)
    guard origin != destination else { return scene }
    for reference in fileReferences where FilePath.isRelative(reference.file) {
      let path = FilePath.normalized(FilePath.resolve(reference.file, from: origin))
      scene[reference.owner]?[reference.parameter] = .text(
        FilePath.isOnDisk(path) ? FilePath.relative(path, from: destination) : path)
    }
    return scene
  }
}
