import GlazeFormats
import GlazeShaders

/// One of the shaders that come with Glaze, to start from.
package struct ShaderExample: Sendable {
  package static let folder = Files.builtInShaders + "/examples"

  package static let all: [ShaderExample] = builtInShaders.sorted { $0.key < $1.key }.compactMap {
    path, text in
    guard path.hasPrefix("examples/"), path.hasSuffix(".glsl") else { return nil }
    return ShaderExample(
      name: String(path.trimmingPrefix("examples/").dropLast(".glsl".count)),
      summary: String(text.prefix { $0 != "\n" }.trimmingPrefix("// ")))
  }

  package let name: String
  /// The first line of its opening comment.
  package let summary: String

  package var path: String { "\(Self.folder)/\(name).glsl" }
}
