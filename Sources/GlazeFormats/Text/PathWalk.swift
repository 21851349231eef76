import GlazeCore
import Glibc

/// An absolute path followed name by name and through symbolic links, as the kernel follows it.
package struct PathWalk {
  /// One name that is looked up in one folder on the way to a file.
  package struct Lookup: Hashable {
    package let folder: String
    package let name: String
  }

  /// Every look-up, up to the first name that is missing. Whatever changes what the path leads to
  /// changes one of these names.
  package private(set) var lookups: [Lookup] = []
  /// Where the path leads. What follows a missing name is kept as it is written.
  package let destination: String

  /// Links can form a cycle.
  private static let mostLookups = 256

  package init(_ path: String) {
    var reached: [Substring] = []
    var remaining = FilePath.components(of: path)[...]
    while lookups.count < Self.mostLookups, let name = remaining.popFirst() {
      guard name != ".." else {
        _ = reached.popLast()
        continue
      }
      let lookup = Lookup(folder: "/" + reached.joined(separator: "/"), name: String(name))
      lookups.append(lookup)
      let here = "/" + (reached + [name]).joined(separator: "/")
      if let target = FilePath.target(ofLink: here) {
        if target.hasPrefix("/") { reached = [] }
        remaining = FilePath.components(of: target) + remaining
      } else {
        reached.append(name)
        guard access(here, F_OK) == 0 else { break }
      }
    }
    destination = "/" + (reached + remaining).joined(separator: "/")
  }
}
