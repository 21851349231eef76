import GlazeCore

/// Reads scenes from a language that a product of its own knows, so that a program which opens no
/// such files links none of that. `GlazeSwiftUI` has `.swiftUI`.
public struct SceneImporter: Sendable {
  /// Which of the source's scenes to read, and how.
  package struct Options: Hashable, Sendable {
    /// Which mesh of several, from 1.
    package var index: Int?
    /// What names that the source does not define stand for, as `--set NAME=VALUE` gives them.
    package var values: [String: String]
    /// Whether an unknown colour becomes a placeholder and not an error.
    package var allowsPlaceholders: Bool

    package init(
      index: Int? = nil, values: [String: String] = [:], allowsPlaceholders: Bool = false
    ) {
      self.index = index
      self.values = values
      self.allowsPlaceholders = allowsPlaceholders
    }
  }

  package let read: @Sendable (SourceText, Options) throws -> any ImportedScene

  package init(read: @escaping @Sendable (SourceText, Options) throws -> any ImportedScene) {
    self.read = read
  }
}

/// What a `SceneImporter` read.
package protocol ImportedScene: Sendable {
  var scene: Scene { get }
  var warnings: [Diagnostic] { get }
  /// The keys of the options' `values` that the source asked for.
  var usedValues: Set<String> { get }
}
