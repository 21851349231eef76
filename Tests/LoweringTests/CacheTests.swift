import Glaze
import TestSupport
import Testing

@testable import GlazeRender

struct CacheTests {
  /// How many surfaces each frame draws into, besides the output.
  private func surfacesDrawn(_ layers: String, at times: [Double]) throws -> [Int] {
    var lowerer = try Lowerer(layers)
    return try times.map { time in
      Set(try lowerer.graph(at: time).passes.map(\.target)).count { $0 != .output }
    }
  }

  @Test func aMovingShadowIsBlurredOnce() throws {
    let layer =
      #"{"size": [90, 90], "shape": "ellipse", "paint": [0, 0, "time"], "effects": [{"shadow": {"radius": 2, "x": "time"}}]}"#
    #expect(try surfacesDrawn(layer, at: [0, 0.1, 0.2]) == [3, 0, 0])
  }

  @Test func whatKeepsChangingIsNeverKept() throws {
    var lowerer = try Lowerer(
      #"{"shape": "ellipse", "paint": [0, 0, "time"], "effects": ["blur"]}"#)
    for time in [0, 0.1, 0.2] { #expect(try lowerer.graph(at: time).keptBytes == 0) }
  }

  @Test func whatComesToRestIsKept() throws {
    let layer = #"{"shape": "ellipse", "paint": [0, 0, "min(time, 1)"], "effects": ["blur"]}"#
    #expect(try surfacesDrawn(layer, at: [0, 1, 2, 3, 4]) == [3, 3, 3, 0, 0])
  }

  @Test func layersThatLookAlikeShareTheirShadow() throws {
    let cards = repeated(50) {
      #"{"shape": "ellipse", "size": [9, 9], "offset": [\#(10 * $0 - 250), 0], "effects": [{"shadow": 2}]}"#
    }
    #expect(try surfacesDrawn(cards, at: [0]) == [3])
  }

  @Test func onlyTheOutermostStillSurfaceIsKept() throws {
    var lowerer = try Lowerer(#"{"effects": ["blur", "grain", "blur", "grain", "blur"]}"#)
    #expect(try lowerer.graph().intermediates.count { $0.storage != .transient } == 1)
  }

  @Test func glassIsNeverKept() throws {
    let layer = #"{"size": [90, 90], "shape": "circle", "layers": [{"paint": "backdrop"}]}"#
    #expect(try surfacesDrawn(layer, at: [0, 1, 2]) == [2, 2, 2])
  }

  @Test func aSurfaceThatIsNoLongerUsedIsEvicted() throws {
    var lowerer = try Lowerer(#"{"shape": "ellipse", "opacity": "time < 1", "effects": ["blur"]}"#)
    let kept = try lowerer.graph().surfaces.map(\.storage).filter {
      $0 != .transient && $0 != .output
    }
    #expect(kept.count == 1)
    #expect(try lowerer.graph(at: 2).evictions.map(Surface.Storage.kept) == kept)
  }

  @Test func bandsShareOneDrawingOfAPictureWithGlass() throws {
    var lowerer = try Lowerer(#"{"shape": "circle"}, {"paint": {"backdrop": 20}}"#)
    let counts = try [0.0, 120, 240].map { top in
      lowerer.output.region = Rect(origin: Vector(0, top), size: Vector(640, 120))
      return try lowerer.graph().draws.count
    }
    #expect(counts[0] > 5 && counts.suffix(2) == [1, 1])
  }
}
