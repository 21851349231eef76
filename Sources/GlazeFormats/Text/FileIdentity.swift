import GlazeCore
import Glibc

/// What the kernel knows a regular file by. Unlike a canonical path, it sees through hard links,
/// bind mounts and file systems that ignore case.
package struct FileIdentity: Hashable {
  private let device: dev_t
  private let inode: ino_t

  /// Nil unless `path` leads to a regular file.
  package init?(_ path: String) {
    var status = stat()
    guard stat(path, &status) == 0 else { return nil }
    self.init(status)
  }

  package init?(_ status: stat) {
    guard status.st_mode & S_IFMT == S_IFREG else { return nil }
    device = status.st_dev
    inode = status.st_ino
  }

  /// Whether two paths lead to one file, or will once it is written.
  package static func isShared(by first: String, _ second: String) -> Bool {
    guard let identity = FileIdentity(first) else {
      return FilePath.canonical(first) == FilePath.canonical(second)
    }
    return identity == FileIdentity(second)
  }
}
