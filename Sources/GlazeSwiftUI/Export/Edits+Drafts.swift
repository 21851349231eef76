import GlazeCore
import GlazeFormats

extension Edits {
  private var source: SourceText { imported.source }

  /// The best way to write the mesh with its original text that gives the same picture.
  var faithfulDraft: CodeDraft? {
    let lists = entries.keys.sorted()
    // Only the source itself has the comments among the entries.
    let hasComments = ["//", "/*"].contains { source[imported.origin.call].contains($0) }
    let ways: [() -> CodeDraft?] =
      [
        { hasComments ? editedInPlace() : nil }, { snippet(keeping: lists) }, editedInPlace,
        withNewCall,
      ]
      + lists.map { list in { snippet(keeping: [list]) } }
    for way in ways {
      if let draft = way(), readsBack(draft) { return draft }
    }
    return nil
  }

  private func snippet(keeping lists: [String]) -> CodeDraft? {
    var kept = KeptText(source: source)
    for name in lists {
      guard let ranges = imported.origin.arguments[name]?.entries else { return nil }
      kept.entries[name] = texts(of: name) { source[ranges[$0]] }
    }
    kept.arguments = unchangedArguments.filter { $0.key == MeshGradient.background.name }
    var draft = CodeDraft(snippetOf: layer, in: scene, kept: kept, header: suppliedValues)
    draft.omissions += entries.keys.sorted().filter { !lists.contains($0) }.map {
      "the original text of the \($0) is left out"
    }
    return draft
  }

  /// Changes the entries where they are written, and nothing else.
  private func editedInPlace() -> CodeDraft? {
    guard
      MeshGradient.kind.parameters.allSatisfy({
        entries[$0.name] != nil || mesh[$0] == importedMesh[$0]
      })
    else { return nil }
    var writer = ViewWriter(avoiding: source)
    var replacements: [(range: Range<Int>, text: String)] = []
    for parameter in MeshGradient.kind.parameters
    where entries[parameter.name] != nil && !isUnchanged(parameter) {
      guard let ranges = imported.origin.arguments[parameter.name]?.entries else { return nil }
      let kept = texts(of: parameter.name) { source[ranges[$0]] }
      for (index, value) in (mesh[parameter]?.entries ?? []).enumerated() {
        replacements.append((ranges[index], kept[index] ?? writer.entry(value, of: parameter)))
      }
    }
    return writer.isAnimated ? nil : replacing(replacements, writer: writer)
  }

  /// Writes the call again, in the source around it.
  private func withNewCall() -> CodeDraft? {
    var writer = ViewWriter(avoiding: source)
    var kept = KeptText(arguments: unchangedArguments)
    for name in entries.keys where kept.arguments[name] == nil {
      guard let argument = imported.origin.arguments[name] else { continue }
      if argument.isLiteral, let ranges = argument.entries {
        kept.entries[name] = texts(of: name) { source[ranges[$0]] }
      } else if entries[name]?.allSatisfy({ $0 == .new }) == false {
        kept.entries[name] = texts(of: name) { [original = writer.original] in "\(original)[\($0)]"
        }
        kept.originals[name] = source[argument.range]
      }
    }
    let call = imported.origin.call
    let lineStart = source.bytes[..<call.lowerBound].lastIndex(of: .newline).map { $0 + 1 } ?? 0
    let indent = String(
      decoding: source.bytes[lineStart..<call.lowerBound].prefix { $0.isSpace }, as: UTF8.self)
    let lines = writer.call(of: layer, keeping: kept)
    return replacing(
      [(call, writer.animating(lines).joined(separator: "\n" + indent))], writer: writer)
  }

  private func replacing(_ replacements: [(range: Range<Int>, text: String)], writer: ViewWriter)
    -> CodeDraft?
  {
    var (code, end) = ("", 0)
    for (range, text) in replacements.sorted(by: { $0.range.lowerBound < $1.range.lowerBound }) {
      guard range.lowerBound >= end else { return nil }
      code += source[end..<range.lowerBound] + text
      end = range.upperBound
    }
    code += source[end..<source.bytes.count]
    var writer = writer
    var settings = scene.settings.values.filter { $1 != imported.scene.settings.values[$0] }
    settings[Scene.systemColors.name] = nil
    var header = writer.comments(for: settings)
    header.merge(suppliedValues) { setting, _ in setting }
    Header.addSystemColors(of: scene, to: &header)
    header[Header.indexKey] = imported.options.index.flatMap {
      imported.meshCount > 1 ? String($0) : nil
    }
    // The source has the modifiers already; what SwiftUI cannot say is left out all the same.
    var probe = ViewWriter(avoiding: nil)
    _ = probe.modifiers(of: layer, in: scene)
    return CodeDraft(
      code: Header.text(for: header) + code + (code.utf8.last == .newline ? "" : "\n"),
      omissions: writer.omissions + probe.omissions)
  }

  /// What the user supplied, which the code needs in order to read back.
  private var suppliedValues: [String: String] {
    imported.values.filter {
      imported.usedValues.contains($0.key)
        || [Scene.appearance.name, Scene.systemColors.name].contains($0.key)
    }
  }

  private func isUnchanged(_ parameter: Parameter) -> Bool {
    guard let entries = entries[parameter.name] else {
      return mesh[parameter] == importedMesh[parameter]
    }
    return entries.count == importedMesh[parameter]?.count
      && entries.enumerated().allSatisfy { $1 == .same(as: $0) }
  }

  private var unchangedArguments: [String: String] {
    imported.origin.arguments.filter { MeshGradient.kind[$0.key].map(isUnchanged) == true }
      .mapValues { source[$0.range] }
  }

  /// The text of each entry that comes from an imported one.
  private func texts(of list: String, original: (Int) -> String) -> [String?] {
    (entries[list] ?? []).map { entry in
      switch entry {
      case .new:
        return nil
      case .same(let index):
        return original(index)
      case .moved(let index, let offset):
        let text = original(index)
        return
          "\(text.contains("?") ? "(\(text))" : text) + SIMD2<Float>(\(offset.x.shortText), \(offset.y.shortText))"
      }
    }
  }
}
