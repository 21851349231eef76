import FoundationEssentials
import GlazeCore

/// What only the disk can tell about a path.
extension FilePath {
  /// `path` from the root. It stays relative if the working directory has been removed.
  package static func absolute(_ path: String) -> String {
    resolve(path, from: FileManager.default.currentDirectoryPath)
  }

  /// The shortest spelling of `path` that goes through the same symbolic links.
  package static func normalized(_ path: String) -> String {
    folded(path) { target(ofLink: $0) != nil }
  }

  /// The same for every path to one place, whether or not a file is there yet: absolute, and with
  /// symbolic links followed.
  package static func canonical(_ path: String) -> String {
    let path = absolute(path)
    return path.hasPrefix("/") ? PathWalk(path).destination : normalized(path)
  }

  /// What the symbolic link at `path` says; nil for anything else.
  package static func target(ofLink path: String) -> String? {
    isOnDisk(path) ? try? FileManager.default.destinationOfSymbolicLink(atPath: path) : nil
  }
}
