import Glaze
import TestSupport
import Testing

@testable import GlazeRender

/// What a frame takes from those before it.
struct ReuseTests {
  private static let wallpaper = #"{"id": "wallpaper", "paint": {"gradient": "red"}}"#
  private static let ball =
    #"{"id": "ball", "shape": "circle", "size": [20, 20], "offset": ["60 * min(time, 5)", 0]}"#

  /// The work of the frame at each time, as `glaze explain` words it.
  private func work(_ lowerer: inout Lowerer, at times: [Double]) throws -> [[String]] {
    try times.map { try lowerer.graph(at: $0).workOnOutput }
  }

  @Test func stillLayersAtTheBackAreCopied() throws {
    var lowerer = try Lowerer("\(Self.wallpaper), \(Self.ball)")
    let frames = try work(&lowerer, at: [0, 1, 2, 3])
    #expect(frames[0] == ["gradient + box (inside)", "color + box"])
    #expect(frames[3] == ["copy", "color + box"])
  }

  @Test func aStillPaintIsCopiedWhileItsTilesChange() throws {
    var lowerer = try Lowerer(
      #"{"shape": {"tiles": {"columns": 4, "rows": 3, "size": 90, "roundness": "0.1 * time"}}, "#
        + #""paint": {"gradient": "red"}, "effects": ["grain"]}"#)
    #expect(try work(&lowerer, at: [0, 1, 2, 3]).last == ["copy", "tiles (cutout)"])
  }

  @Test func aFinishedFrameIsNeverReused() throws {
    var still = try Lowerer("\(Self.wallpaper), {\"shape\": \"ellipse\", \"size\": [9, 9]}")
    #expect(try work(&still, at: [0, 1, 2, 3]).allSatisfy { $0.count == 2 && $0[0] != "copy" })
    // The ball comes to rest at 5 seconds.
    var settled = try Lowerer("\(Self.wallpaper), \(Self.ball)")
    #expect(try work(&settled, at: (0..<12).map(Double.init)).last == ["copy", "color + box"])
  }

  @Test func theSurfacesOfCopiedLayersStayKept() throws {
    var lowerer = try Lowerer(#"{"shape": "ellipse", "effects": ["blur"]}, "# + Self.ball)
    for step in 0..<400 { #expect(try lowerer.graph(at: Double(step) / 100).evictions.isEmpty) }
  }

  @Test func aWindowRepaintsOnlyWhereALayerWasAndIs() throws {
    var lowerer = try Lowerer(#"{"size": [9, 9], "offset": [-200, 0]}, "# + Self.ball)
    lowerer.output.holdsLastFrame = true
    #expect(try lowerer.graph(at: 0).damage == nil)
    let graph = try lowerer.graph(at: 1)
    #expect(graph.damage == Rect(min: Vector(310, 170), max: Vector(390, 190)))
    #expect(graph.draws.count == 1)
  }

  @Test func aWindowDrawsNothingForAFrameThatIsTheSame() throws {
    var lowerer = try Lowerer(#"\#(Self.wallpaper), {"paint": {"backdrop": 9}}, \#(Self.ball)"#)
    lowerer.output.holdsLastFrame = true
    #expect(try !lowerer.graph(at: 6).passes.isEmpty)
    #expect(try lowerer.graph(at: 7).passes.isEmpty)
  }

  @Test func heavyStillLayersOverAMovingOneAreDrawnOnce() throws {
    let pile = repeated(6) { #"{"size": [200, 200], "offset": [\#($0), 0], "paint": "red/0.1"}"# }
    var lowerer = try Lowerer("\(Self.ball), \(pile)")
    #expect(try lowerer.graph(at: 0).draws.count == 8)
    #expect(try lowerer.graph(at: 1).draws.count == 2)
  }

  @Test func lightStillLayersOverAMovingOneGetNoSurface() throws {
    let row = repeated(6) { #"{"size": [60, 60], "offset": [\#(90 * $0 - 225), 0]}"# }
    var lowerer = try Lowerer("\(Self.ball), \(row)")
    #expect(try lowerer.graph().intermediates.isEmpty)
  }
}
