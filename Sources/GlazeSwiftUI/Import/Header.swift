import GlazeCore
import GlazeFormats

/// The comments `// glaze: NAME=VALUE` above a file's code. They do what `--set` and `--index` do,
/// so that the file gives the same picture with no options.
struct Header {
  static let indexKey = "index"
  private static let marker = "// glaze:"

  private(set) var values: [String: String] = [:]
  private(set) var index: Int?
  private var offsets: [String: Int] = [:]
  private let source: SourceText

  /// Where a name is given twice, the first holds.
  init(of file: SourceFile) throws {
    source = file.source
    var scanner = TextScanner(source, range: 0..<Int(file.tokens[0].start))
    while !scanner.isAtEnd {
      scanner.take { $0.isSpace }
      let isSetting = scanner.take(word: Self.marker)
      scanner.take { $0 == .ascii(" ") || $0 == .ascii("\t") }
      let line = scanner.take { !$0.endsLine }
      guard isSetting else { continue }
      let halves = source[line].split(separator: "=", maxSplits: 1).map(String.init)
      guard halves.count == 2, halves[0] != Self.indexKey || Int(halves[1]) != nil else {
        throw source.error("write this as NAME=VALUE, or index=NUMBER", at: line.lowerBound)
      }
      if halves[0] == Self.indexKey {
        index = index ?? Int(halves[1])
      } else if values[halves[0]] == nil {
        (values[halves[0]], offsets[halves[0]]) = (halves[1], line.lowerBound)
      }
    }
  }

  /// Sets the scene's own settings. Any other name belongs to code that may since have gone.
  func apply(to scene: inout Scene, except used: Set<String>) throws {
    for name in Scene.kind.parameters.map(\.name) where !used.contains(name) {
      guard let text = values[name], let offset = offsets[name] else { continue }
      try source.locating(at: offset) { try scene.set(name, to: text) }
    }
  }

  /// Names the scene's table of colours, where the code would otherwise be read with another and
  /// look different. On a device the system decides, so this is not a value that is left out.
  static func addSystemColors(of scene: Scene, to values: inout [String: String]) {
    let name = Scene.systemColors.name
    let table = scene.palette.systemColors
    guard values[name] != nil || table != .newest && scene.dependsOnSystemColors else { return }
    values[name] = table.rawValue
  }

  /// The comments for `values`, without any that would not stay on its line and so become code.
  static func text(for values: [String: String]) -> String {
    values.map { "\(marker) \($0)=\($1)" }.sorted()
      .filter {
        !$0.unicodeScalars.contains { $0.value < 0x20 } && !$0.contains(where: \.isNewline)
      }
      .map { $0 + "\n" }.joined()
  }
}
