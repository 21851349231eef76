import FoundationEssentials
import GlazeCore
import GlazeFormats
import GlazeSwiftUI

/// The file that keeps a document's unsaved edits between runs.
///
/// It is an ordinary scene. Its last line is a comment with the scene that the edits began from,
/// which tells them apart from what has changed in the source since. Another comment has any Swift
/// that was pasted, which says what its entries were called and which colours are placeholders.
public struct Draft {
  public static var standardFolder: String {
    let state = ProcessInfo.processInfo.environment["XDG_STATE_HOME"] ?? ""
    return (state.hasPrefix("/") ? state : URL.homeDirectory.path + "/.local/state")
      + "/glaze/drafts"
  }

  private static let baseMark = "// Edited from: "
  private static let pasteMark = "// Pasted: "

  private let folder: String
  private let path: String
  /// Another window on the same source may have written the file; that one is not ours to remove.
  private var text: String?
  private var hasFailed = false

  init(of source: String, index: Int?, in folder: String) {
    // FNV-1a, because Swift's own hashes differ from run to run.
    let hash = "\(Files.identity(of: source)) \(index ?? 1)".utf8
      .reduce(0xCBF2_9CE4_8422_2325 as UInt64) { ($0 ^ UInt64($1)) &* 0x100_0000_01B3 }
    let name = URL(filePath: Files.identity(of: source)).deletingPathExtension()
    self.folder = folder
    path = "\(folder)/\(name.lastPathComponent.prefix(40))-\(String(hash, radix: 36)).json"
  }

  /// Nil if there is no draft. One that cannot be read is set aside, so that it is not overwritten.
  mutating func read(into sceneFolder: String) throws -> (
    base: Scene, edited: Scene, pasted: SwiftUIImport?
  )? {
    guard Files().exists(path) else { return nil }
    do {
      let source = try Files().text(at: path)
      let lastLine = source.bytes.dropLast().reversed().prefix { $0 != .newline }.reversed()
      let base = String(decoding: lastLine.dropFirst(Self.baseMark.utf8.count), as: UTF8.self)
      let edited = try Scene(json: source).relocated(to: sceneFolder)
      let original = try Scene(json: SourceText(base, name: path)).relocated(to: sceneFolder)
      text = source.text
      return (original, edited, try? Self.pasted(in: source))
    } catch {
      let aside = "\(path.dropLast(5))-\(Int(Date.now.timeIntervalSince1970)).json"
      let isMoved = (try? FileManager.default.moveItem(atPath: path, toPath: aside)) != nil
      throw Diagnostic(
        "your unsaved edits from last time no longer fit (\(Diagnostic(error).message)); "
          + "they are in \(isMoved ? aside : path)")
    }
  }

  /// Throws only at the first of a run of failures.
  mutating func write(_ scene: Scene, base: Scene, pasted: SwiftUIImport?) throws {
    do {
      try? FileManager.default.createDirectory(
        atPath: folder, withIntermediateDirectories: true, attributes: [.posixPermissions: 0o700])
      let new =
        scene.relocated(to: folder).jsonText + Self.line(for: pasted) + Self.baseMark
        + base.relocated(to: folder).json.inlineText + "\n"
      if new != text { try OutputFile.write(new, to: path) }
      (text, hasFailed) = (new, false)
    } catch {
      guard !hasFailed else { return }
      hasFailed = true
      throw Diagnostic(
        "unsaved edits will not outlast this window, so save them soon "
          + "(\(path): \(Diagnostic(error).message))")
    }
  }

  /// Empty for a source so large that the draft might pass the limit on files.
  private static func line(for pasted: SwiftUIImport?) -> String {
    guard let pasted, pasted.source.bytes.count < Limit.fileBytes.maximum / 16 else { return "" }
    let values = pasted.options.values.sorted { $0.key < $1.key }.map {
      JSON.Member($0, JSON(.string($1)))
    }
    let json = JSON(object: [
      "source": JSON(pasted.source.text), "index": pasted.options.index.map { JSON(Double($0)) },
      "values": JSON(.object(values)),
    ])
    return pasteMark + json.inlineText + "\n"
  }

  private static func pasted(in draft: SourceText) throws -> SwiftUIImport? {
    let lines = draft.bytes.split(separator: .newline)
    guard let line = lines.last(where: { $0.starts(with: pasteMark.utf8) }) else { return nil }
    let json = try JSON(
      parsing: draft, range: line.startIndex + pasteMark.utf8.count..<line.endIndex)
    var options = SwiftUIImport.Options(allowsPlaceholders: true)
    options.index = try draft.number("index", in: json).flatMap { Int(exactly: $0) }
    for member in json["values"]?.members ?? [] { options.values[member.key] = member.value.string }
    let text = try draft.field("source", in: json, "text", \.string) ?? ""
    return try SwiftUIImport(SourceText(text, name: "clipboard"), options: options)
  }

  mutating func remove() {
    guard let text else { return }
    if (try? Files().text(at: path).text) == text {
      try? FileManager.default.removeItem(atPath: path)
    }
    self.text = nil
  }
}
