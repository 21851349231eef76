import Glaze
import TestSupport
import Testing

struct MaskTests {
  private func row(_ layer: String) throws -> [Double] {
    let scene = try Scene(json: #"{"background": "white", "layers": [\#(layer)]}"#)
    let pixels = try render(scene, width: 8, height: 2)
    return (0..<8).map { pixels[$0, 0].x }
  }

  @Test func onlyTheMasksAlphaCounts() throws {
    #expect(
      try row(#"{"mask": {"size": [4, 2], "paint": "red/0.4"}}"#) == [
        255, 255, 153, 153, 153, 153, 255, 255,
      ])
  }

  @Test func aMaskIsLaidOutInTheLayersFrameAndMovesWithIt() throws {
    #expect(
      try row(#"{"size": [4, 2], "offset": [2, 0], "mask": {"offset": [2, 0]}}"#)
        == [255, 255, 255, 255, 255, 255, 0, 0])
  }

  @Test func aMaskCutsTheShadowsToo() throws {
    let shadow = #"{"shadow": {"radius": 0, "x": 2, "color": "black/0.4"}}"#
    #expect(
      try row(
        #"{"size": [2, 2], "effects": [\#(shadow)], "mask": {"size": [2, 2], "offset": [1, 0]}}"#)
        == [255, 255, 255, 255, 0, 153, 255, 255])
  }

  @Test func aMaskCanBeAGroupWithAHoleInIt() throws {
    #expect(
      try row(#"{"mask": {"layers": [{}, {"size": [2, 2], "blendMode": "destinationOut"}]}}"#)
        == [0, 0, 0, 255, 255, 0, 0, 0])
  }

  @Test func anEmptyMaskHidesEverything() throws {
    #expect(try row(#"{"mask": {"layers": []}}"#) == Array(repeating: 255, count: 8))
  }
}
