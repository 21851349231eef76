import Glaze
import GlazeSwiftUI
import TestSupport
import Testing

@Suite struct ImporterTests {
  @Test func swiftSourceOpensOnlyWithItsImporter() throws {
    let folder = try ScratchFolder()
    let path = try folder.write(
      "a.swift",
      "MeshGradient(width: 2, height: 2, points: [[0, 0], [1, 0], [0, 1], [1, 1]], "
        + "colors: [.white, .white, .white, .white])")
    let scene = try SceneRequest(path).load(importer: .swiftUI).scene
    #expect(try scene.pixels(size: PixelSize(width: 1, height: 1)).bytes == [255, 255, 255, 255])

    let error = try #require(diagnostic { try SceneRequest(path).load() })
    #expect(error.location?.file == path)
    #expect(error.message.contains("GlazeSwiftUI") && error.message.contains("importer: .swiftUI"))
  }
}
