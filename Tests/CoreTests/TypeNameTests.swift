import TestSupport
import Testing

@Suite struct TypeNameTests {
  /// Swift lets modules and files reuse a name, but a reader who searches for it finds both.
  @Test func noTwoTopLevelTypesShareAName() throws {
    let files = Dictionary(grouping: try TypeDeclaration.all(), by: \.name).mapValues {
      $0.map(\.file)
    }
    #expect(files["Scene"] == ["GlazeCore/Scene/Scene.swift"])
    #expect(files["Player"] == ["Glaze/Player.swift"])
    for (name, files) in files { #expect(files.count == 1, "\(name) is in \(files)") }
  }
}
