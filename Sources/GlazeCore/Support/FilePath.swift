/// What can be told from the text of a path. GlazeFormats adds what only the disk can tell.
package enum FilePath {
  static let memoryScheme = "memory:"

  /// Whether `path` is of a file that is compiled in.
  package static func isBuiltIn(_ path: String) -> Bool { path.hasPrefix("builtin:") }

  /// Whether `path` is of a file in a `MemoryFolder`.
  package static func isInMemory(_ path: String) -> Bool { path.hasPrefix(memoryScheme) }

  package static func isOnDisk(_ path: String) -> Bool { !isBuiltIn(path) && !isInMemory(path) }

  /// What messages call the file. One in memory goes by the name that its program gave it.
  package static func shown(_ path: String) -> String {
    isInMemory(path) ? String(path.drop { $0 != "/" }.dropFirst()) : path
  }

  /// Whether what `path` leads to depends on the folder that it starts from.
  package static func isRelative(_ path: String) -> Bool { isOnDisk(path) && !path.hasPrefix("/") }

  /// The folder that holds `path`; empty for a bare name.
  package static func folder(of path: String) -> String {
    path.lastIndex(of: "/").map { $0 == path.startIndex ? "/" : String(path[..<$0]) } ?? ""
  }

  /// What follows the last slash.
  package static func name(of path: String) -> String {
    path.lastIndex(of: "/").map { String(path[$0...].dropFirst()) } ?? path
  }

  /// The name without its extension. A leading dot begins no extension.
  package static func stem(of path: String) -> String {
    let name = name(of: path)
    return name.dropFirst().lastIndex(of: ".").map { String(name[..<$0]) } ?? name
  }

  /// The names between the slashes, other than `.`.
  package static func components(of path: String) -> [Substring] {
    path.split(separator: "/").filter { $0 != "." }
  }

  /// The path by which `path` can be opened, if it starts from `folder`. An empty folder is the
  /// working directory.
  package static func resolve(_ path: String, from folder: String) -> String {
    guard isRelative(path), !folder.isEmpty else { return path }
    return folder.hasSuffix("/") ? folder + path : folder + "/" + path
  }

  /// `path` with no `.`, and with each `name/..` folded away, except where `isLink` says that the
  /// path up to that name is a symbolic link: `link/..` is the folder above the link's target.
  package static func folded(_ path: String, isLink: (String) -> Bool) -> String {
    let root = path.hasPrefix("/") ? "/" : ""
    var kept: [Substring] = []
    var keptPath: String { root + kept.joined(separator: "/") }
    // The first name in a path that is not on disk stands for its root.
    let fixedCount = isOnDisk(path) ? 0 : 1
    for name in components(of: path) {
      if name == "..", kept.count > fixedCount, kept.last != "..", !isLink(keptPath) {
        kept.removeLast()
      } else if name != ".." || keptPath != "/" {
        kept.append(name)
      }
    }
    return keptPath
  }

  /// The way to `path` from `folder`. Both are absolute, and `folder` has no links and no `..`.
  package static func relative(_ path: String, from folder: String) -> String {
    let target = components(of: path)
    let start = components(of: folder)
    let shared = zip(target.dropLast(), start).prefix { $0 == $1 }.count
    return (Array(repeating: "..", count: start.count - shared) + target[shared...])
      .joined(separator: "/")
  }
}
