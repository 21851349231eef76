/// A scene, and where it came from.
public struct LoadedScene: Sendable {
  public var scene: Scene
  public var source: SourceText
  public var warnings: [Diagnostic] = []
  /// Where the source is Swift: its placeholders, and what `SwiftUIExport` keeps the text of.
  public var imported: SwiftUIImport?
  /// The scene as its source has it, before any override.
  package let written: Scene

  init(
    scene: Scene, source: SourceText, warnings: [Diagnostic] = [], imported: SwiftUIImport? = nil
  ) {
    self.scene = scene
    self.source = source
    self.warnings = warnings
    self.imported = imported
    written = scene
  }
}

extension LoadedScene {
  public init(_ imported: SwiftUIImport) {
    self.init(
      scene: imported.scene, source: imported.source, warnings: imported.warnings,
      imported: imported)
  }
}
