import FoundationEssentials
import Glaze

/// The name of each file of a sequence.
package struct NumberedPath: Sendable {
  /// Whether the path says where the number goes, with `%d` or `%04d`. In `100%done`, it does not.
  package let isPattern: Bool
  private let prefix: Substring
  private let digits: Int
  private let suffix: Substring

  /// With no pattern, `a.png` gives `a-0000.png`.
  package init(_ path: String) {
    let name = path[(path.lastIndex(of: "/") ?? path.startIndex)...]
    if let match = name.firstMatch(of: /%(\d{0,2})d(?![A-Za-z])/) {
      (isPattern, digits) = (true, Int(match.1) ?? 1)
      (prefix, suffix) = (path[..<match.range.lowerBound], path[match.range.upperBound...])
    } else {
      let dot = name.lastIndex(of: ".") ?? path.endIndex
      (isPattern, prefix, digits, suffix) = (false, path[..<dot] + "-", 4, path[dot...])
    }
  }

  package subscript(frame: Int) -> String {
    let number = String(frame)
    return prefix + String(repeating: "0", count: max(0, digits - number.count)) + number + suffix
  }

  /// The paths of those of `frames` that are on disk already. Listing the folder stays quick
  /// however many frames there are.
  func existingPaths(among frames: Range<Int>) -> [String] {
    let folder = FilePath.folder(of: String(prefix))
    let start = FilePath.name(of: String(prefix))
    let names = try? FileManager.default.contentsOfDirectory(atPath: folder.isEmpty ? "." : folder)
    return (names ?? []).compactMap { Int($0.dropFirst(start.count).dropLast(suffix.count)) }
      .filter(frames.contains).sorted().map { self[$0] }
  }
}
