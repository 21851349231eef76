import GlazeCore

/// A GLSL file with its includes in place, ready to be joined with others into one program.
public struct ShaderModule: Sendable {
  /// The file itself is the first.
  public internal(set) var sources: [SourceText] = []
  public internal(set) var dialect = ShaderDialect.glaze
  /// False for the renderer's own shaders, which need none of the checks and rewriting.
  public let isUsers: Bool
  public internal(set) var tokens: [ShaderToken] = []
  /// The tokens that a driver will make of a user's shader; 0 for the renderer's own.
  package private(set) var expandedSize = 0
  var declarations = ShaderDeclarations()
  private var included: Set<String> = []

  /// `#include "path"` resolves from the including file, and `"glaze/…"` names Glaze's own
  /// library. A file is included once, however often it is named.
  public init(path: String, files: Files) throws {
    isUsers = Self.isUsers(path)
    var conditions = isUsers ? ShaderConditions() : nil
    // GLSL's mistakes are found by the driver, much later, so another language is caught here.
    if isUsers, let kind = FileKind(resembling: try files.text(at: path)),
      ![.glsl, .sensorLog].contains(kind)
    {
      throw kind.mistaken(for: FileKind.glsl.rawValue, at: path)
    }
    try include(path, files: files, chain: [], conditions: &conditions)
    if let open = conditions?.openBranch { throw error("this never ends; add #endif", at: open) }
    declarations = ShaderDeclarations(tokens)
    guard isUsers else { return }
    expandedSize = try ShaderSize.measure(self)
    try adapt(files: files)
  }

  static func isUsers(_ path: String) -> Bool {
    !path.hasPrefix(Files.builtInShaders) || path.hasPrefix(ShaderExample.folder)
  }

  public func location(of token: ShaderToken) -> Diagnostic.Location {
    sources[token.source].location(at: token.offset)
  }

  func error(_ message: String, at token: ShaderToken) -> Diagnostic {
    Diagnostic(message, at: location(of: token))
  }

  private mutating func include(
    _ path: String, files: Files, chain: [String], conditions: inout ShaderConditions?
  ) throws {
    guard !chain.contains(path) else {
      throw Diagnostic(
        "these files include one another: " + (chain + [path]).joined(separator: " → "))
    }
    guard included.insert(path).inserted else { return }
    try Limit.includeDepth.check(chain.count)
    let text = try files.text(at: path)
    sources.append(text)
    let all = try ShaderToken.all(in: text, source: sources.count - 1)
    try ShaderToken.limit.check(tokens.count + all.count)
    for line in all.split(whereSeparator: { $0.sort == .newline }) {
      let words = line.filter { $0.sort != .comment }
      guard conditions?.admits(words) ?? true else { continue }
      try Limit.nesting.check(
        conditions?.depth ?? 0, at: text.location(at: line[line.startIndex].offset))
      if let stray = words.first(where: { $0.isCode && $0.text.utf8.first ?? 0 >= 0x80 }) {
        guard stray.text != "\u{FFFD}" else { throw text.strayByteError(at: stray.offset) }
        throw error("outside a comment, GLSL takes only ASCII; retype '\(stray.text)'", at: stray)
      }
      if words.count >= 2, words[0].isDirective, words[1].text == "include" {
        let target = try Self.includedPath(
          words.dropLast(words.last?.text == ";" ? 1 : 0), in: text, from: Files.folder(of: path))
        do {
          try include(target, files: files, chain: chain + [path], conditions: &conditions)
        } catch let error as Diagnostic where error.location?.line == nil {
          let file = error.location.map { "\($0.file): " } ?? ""
          throw text.error(file + error.message, at: words[2].offset)
        }
      } else if let last = line.last {
        tokens += line
        tokens.append(
          ShaderToken(
            sort: .newline, text: "\n", isSpaced: false, isDirective: last.isDirective,
            source: last.source, offset: last.offset))
      }
    }
  }

  private static func includedPath(_ words: [ShaderToken], in text: SourceText, from folder: String)
    throws -> String
  {
    guard words.count > 4, let last = words.last,
      [("\"", "\""), ("<", ">")].contains(where: { $0 == (words[2].text, last.text) })
    else { throw text.error("write #include \"file.glsl\"", at: words[0].offset) }
    let name = text[words[2].offset + 1..<last.offset]
    if name.hasPrefix("glaze/") { return "\(Files.builtInShaders)/\(name)" }
    // Folding `..` away lets two spellings of one path count as the same file.
    var folded: [Substring] = []
    let whole = name.hasPrefix("/") || folder.isEmpty ? name : "\(folder)/\(name)"
    for step in whole.split(separator: "/") where step != "." {
      if step == "..", folded.last.map({ $0 != ".." }) == true {
        folded.removeLast()
      } else {
        folded.append(step)
      }
    }
    return (whole.hasPrefix("/") ? "/" : "") + folded.joined(separator: "/")
  }
}
