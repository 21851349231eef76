import FoundationEssentials
import GlazeCore
import GlazeFormats

/// One window's access to the drafts of one source.
///
/// Each window writes a draft of its own, `NAME-HASH.TOKEN.json`, and keeps it locked. A draft that
/// is not locked is an orphan, which the next window to open the source inherits. A version that is
/// kept for the user but must not come back by itself is set aside as `NAME-HASH-TOKEN.json`.
package final class DraftStore {
  package static var standardFolder: String {
    let state = ProcessInfo.processInfo.environment["XDG_STATE_HOME"] ?? ""
    return (state.hasPrefix("/") ? state : URL.homeDirectory.path + "/.local/state")
      + "/glaze/drafts"
  }

  let folder: String
  /// `NAME-HASH`.
  private let stem: String
  private let token = DraftStore.newToken()
  private var own: (file: LockedFile, text: String)?
  /// Orphans whose edits this window has taken in. They go once its own draft holds those edits.
  private var inherited: [LockedFile] = []

  /// `index` says which mesh of a Swift file.
  init(for source: String, index: Int?, in folder: String) {
    let path = FilePath.canonical(source)
    let hash = Self.hash(of: "\(path) \(index ?? 1)")
    let name = FilePath.stem(of: path)
    self.folder = folder
    stem = "\(name.prefix(40))-\(hash)"
  }

  /// Locks the source's orphans and returns them, the newest first.
  func claimOrphans() -> [LockedFile] {
    let names = (try? FileManager.default.contentsOfDirectory(atPath: folder)) ?? []
    return names.filter { $0.hasPrefix(stem + ".") && $0.hasSuffix(".json") }.sorted()
      .compactMap { LockedFile(claiming: "\(folder)/\($0)") }
      .sorted { $0.modified > $1.modified }
  }

  func inherit(_ orphan: LockedFile) { inherited.append(orphan) }

  func write(_ draft: Draft) throws {
    let text = draft.text(in: folder)
    if own?.text != text || own?.file.isInPlace != true {
      own = (try create("\(stem).\(token).json", text), text)
    }
    removeInherited()
  }

  /// For when no edit is unsaved.
  func clear() {
    own?.file.remove()
    own = nil
    removeInherited()
  }

  /// Keeps a version that the window is about to lose, and returns where. The same version always
  /// goes to the same file, however often a uniform comes and goes.
  func setAside(_ draft: Draft) throws -> String {
    let text = draft.text(in: folder)
    return try create("\(stem)-\(Self.hash(of: text)).json", text).path
  }

  /// Returns where the orphan is now.
  func setAside(_ orphan: LockedFile) -> String {
    let path = "\(folder)/\(stem)-\(Self.newToken()).json"
    return orphan.move(to: path) ? path : orphan.path
  }

  private func create(_ name: String, _ text: String) throws -> LockedFile {
    try? FileManager.default.createDirectory(
      atPath: folder, withIntermediateDirectories: true, attributes: [.posixPermissions: 0o700])
    return try LockedFile(writing: text, to: "\(folder)/\(name)")
  }

  private func removeInherited() {
    for orphan in inherited { orphan.remove() }
    inherited = []
  }

  /// FNV-1a, because Swift's own hashes differ from run to run.
  private static func hash(of text: String) -> String {
    let start: UInt64 = 0xCBF2_9CE4_8422_2325
    return String(text.utf8.reduce(start) { ($0 ^ UInt64($1)) &* 0x100_0000_01B3 }, radix: 36)
  }

  private static func newToken() -> String { String(UInt64.random(in: 0..<1 << 46), radix: 36) }
}
