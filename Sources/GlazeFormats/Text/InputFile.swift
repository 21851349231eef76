import GlazeCore
import Glibc

/// A regular file that is open for reading.
struct InputFile: ~Copyable {
  /// Its length in bytes.
  let count: Int
  private let path: String
  private let descriptor: Int32

  init(_ path: String) throws {
    var status = stat()
    guard stat(path, &status) == 0 else { throw Self.failure(at: path) }
    // A device or a pipe that a scene names could block for ever, or never end.
    guard status.st_mode & S_IFMT == S_IFREG else {
      throw Diagnostic("cannot read it: this is not a regular file", file: path)
    }
    let descriptor = open(path, O_RDONLY | O_CLOEXEC)
    guard descriptor >= 0 else { throw Self.failure(at: path) }
    // A save may have replaced the file since the first look.
    fstat(descriptor, &status)
    self.path = path
    self.descriptor = descriptor
    count = Int(status.st_size)
  }

  deinit { close(descriptor) }

  /// From its start.
  func bytes(upTo limit: Int) throws -> [UInt8] {
    try [UInt8](unsafeUninitializedCapacity: limit) { buffer, filled in
      while filled < limit, let start = buffer.baseAddress {
        let result = pread(descriptor, start + filled, limit - filled, filled)
        guard result != 0 else { return }
        guard result > 0 || errno == EINTR else { throw Self.failure(at: path) }
        filled += max(result, 0)
      }
    }
  }

  private static func failure(at path: String) -> Diagnostic {
    Diagnostic("cannot read it: \(String(cString: strerror(errno)))", file: path)
  }
}
