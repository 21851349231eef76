import GlazeCore
import GlazeFormats
import Glibc

/// A file that one window has to itself. The kernel ends the lock with the process, however that
/// ends, so a file that can be locked belongs to no window that is still open.
final class LockedFile {
  let path: String
  private let descriptor: Int32

  /// Creates or replaces the file. It is locked before it has its name, so nobody else can take it.
  init(writing text: String, to path: String) throws {
    let output = try OutputFile(path)
    self.path = path
    descriptor = fcntl(output.descriptor, F_DUPFD_CLOEXEC, 3)
    flock(descriptor, LOCK_EX | LOCK_NB)
    try output.commit(Array(text.utf8))
  }

  /// Nil if the file is another window's, or has gone.
  init?(claiming path: String) {
    self.path = path
    // NFS locks only a file that is open for writing.
    descriptor = open(path, (access(path, W_OK) == 0 ? O_RDWR : O_RDONLY) | O_CLOEXEC | O_NONBLOCK)
    guard descriptor >= 0 else { return nil }
    let isTaken = flock(descriptor, LOCK_EX | LOCK_NB) != 0 && errno == EWOULDBLOCK
    // An owner that has just replaced its file lets go of the old one.
    guard !isTaken, isInPlace else { return nil }
  }

  deinit {
    guard descriptor >= 0 else { return }
    // A child process that is starting has a copy of the descriptor, which would keep the lock.
    flock(descriptor, LOCK_UN)
    close(descriptor)
  }

  /// Whether `path` still leads to this file.
  var isInPlace: Bool { FileIdentity(path).map { $0 == FileIdentity(status) } ?? false }

  /// When it was written, in seconds.
  var modified: Double { Double(status.st_mtim.tv_sec) + Double(status.st_mtim.tv_nsec) / 1e9 }

  func remove() { unlink(path) }

  /// Returns whether it could.
  func move(to newPath: String) -> Bool { rename(path, newPath) == 0 }

  private var status: stat {
    var status = stat()
    fstat(descriptor, &status)
    return status
  }
}
