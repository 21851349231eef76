import GlazeCore
import Glibc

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

/// What the kernel knows a regular file by. Unlike a resolved path, it sees through hard links,
/// bind mounts and file systems that ignore case.
private struct FileIdentity: Equatable {
  let device: dev_t
  let inode: ino_t

  init?(_ path: String) {
    var status = stat()
    guard stat(path, &status) == 0, status.st_mode & S_IFMT == S_IFREG else { return nil }
    device = status.st_dev
    inode = status.st_ino
  }
}
