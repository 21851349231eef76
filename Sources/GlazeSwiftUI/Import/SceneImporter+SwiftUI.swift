import GlazeFormats

extension SceneImporter {
  /// Reads the `MeshGradient` in a `.swift` file.
  public static let swiftUI = SceneImporter { try SwiftUIImport($0, options: $1) }
}
