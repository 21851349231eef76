import GlazeCore
import GlazeFormats

/// A GLSL file with its includes in place, ready to be joined with others into one program.
package struct ShaderModule: Sendable {
  /// The file itself is the first.
  package internal(set) var sources: [ShaderSource] = []
  package internal(set) var dialect = ShaderDialect.glaze
  package internal(set) var tokens: [ShaderToken] = []
  /// The tokens that a driver will make of a user's shader; 0 for the renderer's own.
  package private(set) var expandedSize = 0
  var declarations = ShaderDeclarations()
  /// Canonical paths, so that two spellings of one file count once.
  private var included: Set<String> = []

  /// A user's shader, which is checked and adapted. The examples count as such.
  ///
  /// `#include "path"` resolves from the including file, and `"glaze/…"` names Glaze's own
  /// library. A file is included once, however often it is named.
  package init(path: String, files: Files) throws {
    // GLSL's mistakes are found by the driver, much later, so another language is caught here.
    if let kind = FileKind(resembling: try files.text(at: path)),
      ![.glsl, .sensorLog].contains(kind)
    {
      throw kind.mistaken(for: FileKind.glsl.rawValue, at: path)
    }
    var conditions: ShaderConditions? = ShaderConditions()
    try include(path, origin: .user, files: files, chain: [], conditions: &conditions)
    if let open = conditions?.openBranch { throw error("this never ends; add #endif", at: open) }
    declarations = ShaderDeclarations(tokens)
    expandedSize = try ShaderSize.measure(self)
    try adapt(files: files)
  }

  /// One of the renderer's own shaders, which need none of the checks and rewriting. `name` is its
  /// path from `Shaders/`, such as `pass/layer.frag`.
  package init(builtIn name: String, files: Files) throws {
    var conditions: ShaderConditions?
    try include(
      Self.path(ofBuiltIn: name), origin: .builtIn, files: files, chain: [], conditions: &conditions
    )
    declarations = ShaderDeclarations(tokens)
  }

  package var isUsers: Bool { sources[0].origin == .user }
  /// What messages call the file.
  package var name: String { sources[0].text.name }

  /// Whether the user's code stops in the middle of a declaration.
  var isUnfinished: Bool {
    let code = tokens.filter { $0.isCode && sources[$0.source].origin == .user }
    guard let last = code.last else { return false }
    return code.map(\.nesting).reduce(0, +) != 0 || ![";", "}"].contains(last.text)
  }

  package func location(of token: ShaderToken) -> Diagnostic.Location {
    sources[token.source].text.location(at: token.offset)
  }

  func error(_ message: String, at token: ShaderToken) -> Diagnostic {
    Diagnostic(message, at: location(of: token))
  }

  private mutating func include(
    _ path: String, origin: ShaderSource.Origin, files: Files, chain: [String],
    conditions: inout ShaderConditions?
  ) throws {
    let canonicalPath = FilePath.canonical(path)
    guard !chain.map(FilePath.canonical).contains(canonicalPath) else {
      throw Diagnostic(
        "these files include one another: "
          + (chain + [path]).map(FilePath.shown).joined(separator: " → "))
    }
    guard included.insert(canonicalPath).inserted else { return }
    try Limit.includeDepth.check(chain.count)
    let source = try ShaderSource(path: path, origin: origin, files: files)
    let text = source.text
    sources.append(source)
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
        let name = try Self.includedName(words.dropLast(words.last?.text == ";" ? 1 : 0), in: text)
        let isLibrary = name.hasPrefix("glaze/")
        let beside = FilePath.resolve(name, from: FilePath.folder(of: path))
        let target = FilePath.normalized(isLibrary ? Self.path(ofBuiltIn: name) : beside)
        do {
          try include(
            target, origin: isLibrary ? .builtIn : origin, files: files, chain: chain + [path],
            conditions: &conditions)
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

  private static func includedName(_ words: [ShaderToken], in text: SourceText) throws -> String {
    guard words.count > 4, let last = words.last,
      [("\"", "\""), ("<", ">")].contains(where: { $0 == (words[2].text, last.text) })
    else { throw text.error("write #include \"file.glsl\"", at: words[0].offset) }
    return text[words[2].offset + 1..<last.offset]
  }

  private static func path(ofBuiltIn name: String) -> String { "\(Files.builtInShaders)/\(name)" }
}
