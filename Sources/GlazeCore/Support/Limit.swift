/// A size past which input is refused at once, so that nothing can exhaust time or memory.
package struct Limit: Sendable {
  package let maximum: Int
  package let name: String

  package init(maximum: Int, name: String) {
    self.maximum = maximum
    self.name = name
  }

  package static let fileBytes = Limit(maximum: 16 << 20, name: "bytes in a text file (16 MB)")
  package static let mediaBytes = Limit(
    maximum: 768 << 20, name: "bytes in a scene's picture and font files (768 MB)")
  package static let nesting = Limit(maximum: 64, name: "levels of nesting")
  package static let layers = Limit(maximum: 1024, name: "layers")
  package static let partsPerLayer = Limit(maximum: 64, name: "effects and behaviors on a layer")
  package static let meshSide = Limit(maximum: 256, name: "mesh vertices a side")
  package static let tiles = Limit(maximum: 1_000_000, name: "tiles in a scene")
  package static let meshVertices = Limit(maximum: 8 * 256 * 256, name: "mesh vertices in a scene")
  package static let characters = Limit(maximum: 200_000, name: "characters in a scene's texts")
  package static let includeDepth = Limit(maximum: 32, name: "levels of #include")
  package static let pixelsPerSide = Limit(maximum: 16384, name: "pixels a side")
  package static let picturePixels = Limit(
    maximum: 600_000_000, name: "pixels in a scene's pictures")
  package static let artworkBytes = Limit(
    maximum: 512 << 20, name: "bytes of pictures and text shapes in a frame (512 MB)")
  package static let expandedShaders = Limit(
    maximum: 2_000_000, name: "words and symbols in a layer's shaders, expanded")
  package static let formulaTerms = Limit(maximum: 4096, name: "terms in a formula")

  package func check(
    _ count: Int, at location: @autoclosure () -> Diagnostic.Location? = nil
  ) throws {
    guard count > maximum else { return }
    throw Diagnostic("\(count) is past the limit of \(maximum) \(name)", at: location())
  }
}
