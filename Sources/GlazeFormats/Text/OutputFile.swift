import GlazeCore
import Glibc
import Synchronization

/// A file that appears whole or not at all. Until `commit`, what is at its path is untouched.
///
/// The bytes go to a file with no name, so not even `kill -9` leaves anything behind. The path
/// `-` is standard output; that, a pipe and a device are written as they are.
public final class OutputFile: Sendable {
  public let path: String
  /// For a child process that does the writing.
  package let descriptor: Int32
  /// Nil for a stream.
  private let names: (temporary: String, final: String)?
  private let inputs: Files

  /// Files that have a temporary name on disk.
  private static let unfinished = Mutex<Set<String>>([])

  /// Replaces the file at `path` with `text`.
  package static func write(_ text: String, to path: String, sparing inputs: Files = Files()) throws
  {
    try OutputFile(path, sparing: inputs).commit(Array(text.utf8))
  }

  /// Makes a folder, and those above it, where they are missing.
  package static func makeFolder(_ path: String) throws {
    guard !path.isEmpty, access(path, F_OK) != 0 else { return }
    try makeFolder(FilePath.folder(of: path))
    guard mkdir(path, 0o777) == 0 || errno == EEXIST else { throw failure(at: path) }
  }

  /// Removes what is unfinished, and lets nothing more be committed while `end` ends the process.
  package static func abandonAll(then end: () -> Void) {
    unfinished.withLock { paths in
      for path in paths { unlink(path) }
      end()
    }
  }

  /// It refuses to replace any file that `inputs` has read, or will have read by the commit.
  public init(_ path: String, sparing inputs: Files = Files()) throws {
    // A shell may have pointed standard output at an input.
    try inputs.checkIsNoInput(path == "-" ? "/dev/stdout" : path)
    self.path = path
    self.inputs = inputs
    var existing = stat()
    let exists = stat(path, &existing) == 0
    guard path != "-", !exists || existing.st_mode & S_IFMT == S_IFREG else {
      names = nil
      descriptor =
        path == "-" ? fcntl(STDOUT_FILENO, F_DUPFD_CLOEXEC, 3) : open(path, O_WRONLY | O_CLOEXEC)
      guard descriptor >= 0 else { throw Self.failure(at: path) }
      return
    }
    // A rename would get past a file's own write protection.
    guard exists ? access(path, W_OK) == 0 : errno == ENOENT else { throw Self.failure(at: path) }
    let final = Self.followingLink(path)
    let folder = FilePath.folder(of: final).isEmpty ? "." : FilePath.folder(of: final)
    let temporary = "\(folder)/.glaze-\(String(UInt64.random(in: 0 ... .max), radix: 36)).tmp"
    descriptor = try Self.create(in: folder, orNamed: temporary, for: path)
    names = (temporary, final)
    if exists { fchmod(descriptor, existing.st_mode & 0o777) }
  }

  deinit {
    close(descriptor)
    guard let names else { return }
    Self.unfinished.withLock { if $0.remove(names.temporary) != nil { unlink(names.temporary) } }
  }

  /// Whether a writer can go back over what it wrote.
  package var isSeekable: Bool { names != nil }

  package func write(_ bytes: UnsafeRawBufferPointer) throws {
    guard bytes.write(to: descriptor) else { throw Self.failure(at: path) }
  }

  /// Writes any `last` bytes, and puts the file in its place.
  package func commit(_ last: [UInt8] = []) throws {
    try last.withUnsafeBytes(write)
    guard let names else { return }
    try inputs.checkIsNoInput(path)
    // Without this, a power cut could leave an empty file where a good one was.
    guard access(names.final, F_OK) != 0 || fsync(descriptor) == 0 else {
      throw Self.failure(at: path)
    }
    try Self.unfinished.withLock { paths in
      let hasName =
        !paths.insert(names.temporary).inserted
        || linkat(
          AT_FDCWD, "/proc/self/fd/\(descriptor)", AT_FDCWD, names.temporary, AT_SYMLINK_FOLLOW)
          == 0
      guard hasName, rename(names.temporary, names.final) == 0 else { throw Self.failure(at: path) }
      paths.remove(names.temporary)
    }
  }

  /// NFS and FAT have no nameless files, so there it has its temporary name from the start.
  private static func create(in folder: String, orNamed name: String, for path: String) throws
    -> Int32
  {
    let nameless = 0o20_000_000 | O_DIRECTORY  // O_TMPFILE, which Glibc does not export.
    let descriptor = open(folder, nameless | O_RDWR | O_CLOEXEC, 0o666)
    if descriptor >= 0 { return descriptor }
    return try unfinished.withLock { paths in
      let descriptor = open(name, O_CREAT | O_EXCL | O_RDWR | O_CLOEXEC, 0o666)
      guard descriptor >= 0 else { throw failure(at: path) }
      paths.insert(name)
      return descriptor
    }
  }

  /// Saving through a symbolic link must keep the link, unless it leads to no file with a name.
  private static func followingLink(_ path: String) -> String {
    guard FilePath.target(ofLink: path) != nil else { return path }
    let target = FilePath.canonical(path)
    return access(target, F_OK) == 0 ? target : path
  }

  private static func failure(at path: String) -> Diagnostic {
    let cause =
      switch errno {
      case ENOENT: "its folder does not exist"
      case ENOSPC: "the disk is full; free some space or write elsewhere"
      case EPIPE: "the program that was reading it closed the pipe"
      default: String(cString: strerror(errno))
      }
    return Diagnostic("cannot write it: \(cause)", file: path == "-" ? "standard output" : path)
  }
}

extension UnsafeRawBufferPointer {
  /// Writes every byte, or returns false with the cause in `errno`.
  package func write(to descriptor: Int32) -> Bool { write { Glibc.write(descriptor, $0, $1) } }

  /// Calls `call`, which acts as write(2) does, until it has taken every byte or failed.
  package func write(with call: (UnsafeRawPointer, Int) -> Int) -> Bool {
    guard let baseAddress else { return true }
    var written = 0
    while written < count {
      let result = call(baseAddress + written, count - written)
      guard result >= 0 || errno == EINTR else { return false }
      written += Swift.max(result, 0)
    }
    return true
  }
}
