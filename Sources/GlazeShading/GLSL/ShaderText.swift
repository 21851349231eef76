import GlazeCore
import GlazeFormats

/// The text that the driver compiles, and for each of its words, the place where an author wrote it.
package struct ShaderText: Sendable {
  private struct Word {
    /// In the compiled line, from 1.
    var column: Int
    var text: String
    var offset: Int
  }

  private struct Line {
    var source: ShaderSource?
    var words: [Word] = []

    var isUsers: Bool { source?.origin == .user && !words.isEmpty }
    func location(of word: Word?) -> Diagnostic.Location? {
      word.flatMap { source?.text.location(at: $0.offset) }
    }
  }

  package private(set) var text = ""
  private var lines: [Line] = []
  /// Prefixes that were put before names, which messages leave out.
  private var prefixes = [ShaderModule.escape]
  private var hasUnfinishedModule = false

  package init() {}

  /// Adds a line that has no author.
  package mutating func append(line: String) {
    text += line + "\n"
    lines.append(Line())
  }

  package mutating func append(_ other: ShaderText) {
    text += other.text
    lines += other.lines
    prefixes += other.prefixes
    if other.hasUnfinishedModule { hasUnfinishedModule = true }
  }

  /// Adds a module, with `prefix` before each name it declares, so that two modules can declare
  /// the same one; its macros end with it. `outerMacros` are those that a user's file must not
  /// meet. `declare` gives the declaration that takes each uniform's place.
  package mutating func append(
    _ module: ShaderModule, prefix: String, outerMacros: [String] = [],
    declare: (_ uniform: ShaderDeclarations.Declaration, _ prefixedName: String) throws -> String
  ) rethrows {
    if !prefix.isEmpty { prefixes.append(prefix) }
    if module.isUnfinished { hasUnfinishedModule = true }
    let uniforms = Dictionary(grouping: module.declarations.uniforms, by: \.statement.lowerBound)
    var names = PrivateNames(of: module, outerMacros: outerMacros)
    var (line, lineStart, skipUntil) = (Line(), text.utf8.count, 0)
    func write(_ word: String, for token: ShaderToken, isSpaced: Bool) {
      if isSpaced { text += " " }
      line.source = module.sources[token.source]
      line.words.append(
        Word(column: text.utf8.count - lineStart + 1, text: token.text, offset: token.offset))
      text += word
    }
    for (index, token) in module.tokens.enumerated() where token.sort != .comment {
      for uniform in uniforms[index] ?? [] {
        write(
          try declare(uniform, prefix + uniform.name), for: module.tokens[uniform.nameToken],
          isSpaced: true)
        skipUntil = uniform.statement.upperBound
      }
      if token.sort == .newline {
        text += "\n"
        lines.append(line)
        (line, lineStart) = (Line(), text.utf8.count)
      } else if index >= skipUntil || token.isDirective {
        write(
          (names.has(tokenAt: index) ? prefix : "") + token.text, for: token,
          isSpaced: token.isSpaced)
      }
    }
    for macro in module.declarations.macros.sorted() where !prefix.isEmpty {
      append(line: "#undef " + (names.has(macro: macro) ? prefix : "") + macro)
    }
  }

  /// The first error in a driver's log, at the place where its author sees it.
  package func diagnostic(fromLog log: String) -> Diagnostic {
    let entry = DriverLogEntry(firstErrorIn: prefixes.reduce(log) { $0.replacing($1, with: "") })
    func culprit(in line: Line) -> Word? {
      entry.quotedNames.lazy.compactMap { name in
        line.words.first { $0.text.trimmingPrefix(ShaderModule.escape) == name }
      }.first
    }
    // A linker gives no line, but it names the function or variable.
    guard let number = entry.line, (1...max(lines.count, 1)).contains(min(number, lines.count))
    else {
      let line =
        lines.first { $0.isUsers && culprit(in: $0) != nil }
        ?? lines.first { culprit(in: $0) != nil }
      return Diagnostic(entry.message, at: line.flatMap { $0.location(of: culprit(in: $0)) })
    }
    let index = min(number, lines.count) - 1
    let line = lines[index]
    // The compiler notices an unfinished file only in whatever Glaze put after it. Glaze's own
    // lines are sound, unless someone has edited them.
    let isSuspect = line.isUsers || line.source?.isEdited == true && !hasUnfinishedModule
    if !isSuspect, let last = lines[..<index].last(where: \.isUsers) {
      let hint =
        entry.message.contains("syntax") ? "; is a '}' or ';' missing at the end of this file?" : ""
      return Diagnostic(entry.message + hint, at: last.location(of: last.words.last))
    }
    let atColumn = entry.column.flatMap { column in line.words.last { $0.column <= column } }
    return Diagnostic(
      entry.message, at: line.location(of: culprit(in: line) ?? atColumn ?? line.words.first))
  }
}
