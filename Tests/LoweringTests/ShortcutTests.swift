import Glaze
import TestSupport
import Testing

@testable import GlazeRender

/// Work that one frame can leave out.
struct ShortcutTests {
  private func layersDrawn(_ layers: String) throws -> Set<String> {
    var lowerer = try Lowerer(layers)
    let draws = try lowerer.graph().draws
    return Set(
      draws.compactMap(\.pass.layer).map { lowerer.simulation.frame.compiled.nodes[$0].id })
  }

  @Test(
    arguments: [
      (#""paint": "red""#, false),
      (#""shape": {"roundedRectangle": 30}, "effects": ["grain", "shadow"]"#, false),
      (#""shape": "rectangle", "layers": [{}, {"shape": "circle"}]"#, false),
      (#""paint": "red/0.99""#, true),
      (#""opacity": 0.99"#, true),
      (#""stroke": 9"#, true),
      (#""shape": "tiles""#, true),
      (#""mask": {"shape": "circle"}"#, true),
      (#""blendMode": "multiply""#, true),
      (#""paint": "backdrop""#, true),
      (#""effects": [{"blur": 90}]"#, true),
      (
        #""compositingGroup": true, "layers": [{}, {"shape": "circle", "blendMode": "destinationOut"}]"#,
        true
      ),
    ] as [(String, Bool)])
  func onlyAnOpaqueLayerHidesAnother(cover: String, isDrawn: Bool) throws {
    let layers = #"{"id": "under", "size": [90, 90]}, {"size": [200, 200], \#(cover)}"#
    #expect(try layersDrawn(layers).contains("under") == isDrawn)
  }

  @Test func glassStillSeesWhatALaterLayerHides() throws {
    let layers =
      #"{"id": "under", "size": [90, 90]}, {"paint": {"backdrop": 30}}, {"size": [200, 200]}"#
    #expect(try layersDrawn(layers).contains("under"))
  }

  @Test func aLargeLayerIsNotShadedUnderAStillCard() throws {
    var lowerer = try Lowerer(#"{"paint": {"gradient": [0, 0, "time"]}}, {"size": [600, 300]}"#)
    #expect(try lowerer.graph().shadedPixels == 640 * 360)
  }

  @Test(
    arguments: [
      #""shape": "roundedRectangle", "paint": "red/0.5""#, #""shape": "capsule""#,
      #""shape": "circle""#, #""layers": [{}]"#,
    ], ["shadow", "innerShadow", "blur"])
  func aGrowingBoxIsBlurredWithNoSurface(box: String, effect: String) throws {
    var lowerer = try Lowerer(#"{"size": ["90 + time", 60], \#(box), "effects": ["\#(effect)"]}"#)
    let graph = try lowerer.graph()
    #expect(graph.draws.contains { $0.draw.program.description.contains("blurredBox") })
    #expect(!graph.draws.contains { $0.draw.program.description.contains("gaussian") })
  }

  @Test(arguments: [("60", true), (#""60 + time""#, false)] as [(String, Bool)])
  func aStackOfUnlikeShadowsIsKeptOnlyIfItIsStill(width: String, isKept: Bool) throws {
    var lowerer = try Lowerer(
      #"{"size": [\#(width), 40], "shape": "capsule", "effects": [{"shadow": 2}, {"shadow": 40}]}"#)
    #expect(try lowerer.graph().intermediates.isEmpty != isKept)
  }

  @Test func aMeshWithAShadowGoesStraightToTheCanvas() throws {
    var lowerer = try Lowerer(
      #"{"size": [90, 90], "shape": "circle", "effects": ["shadow"], "#
        + #""paint": {"mesh": {"width": 2, "height": 2, "colors": ["red", "red", "blue", "blue"]}}}"#
    )
    #expect(try lowerer.graph().draws.allSatisfy { $0.pass.target == .output })
  }

  @Test func aDenseMeshIsDrawnOnceUnderAStillCard() throws {
    let colors = repeated(32 * 32) { _ in #""red""# }
    var lowerer = try Lowerer(
      #"{"paint": {"mesh": {"width": 32, "height": 32, "colors": [\#(colors)]}}}, {"size": [600, 300]}"#
    )
    #expect(try lowerer.graph().draws.count == 2)
  }

  @Test func aRingShadesLittleMoreThanItsLine() throws {
    var lowerer = try Lowerer(#"{"size": [300, 300], "shape": "circle", "stroke": 20}"#)
    #expect(try (1...1.3).contains(lowerer.graph().shadedPixels / (.pi * 300 * 20)))
  }

  @Test(arguments: [(50, 0), (19, 1)] as [(Int, Int)])
  func aFadedGroupNeedsASurfaceOnlyIfItsLayersOverlap(offset: Int, surfaceCount: Int) throws {
    var lowerer = try Lowerer(
      #"{"opacity": 0.5, "layers": [{"size": [20, 20]}, {"size": [20, 20], "offset": [\#(offset), 0]}]}"#
    )
    #expect(try lowerer.graph().intermediates.count == surfaceCount)
  }

  @Test func aMaskHasOneChannel() throws {
    var lowerer = try Lowerer(#"{"mask": {"shape": "circle"}}"#)
    #expect(try lowerer.graph().intermediates.map(\.layout.format) == [.r16])
  }

  @Test(arguments: [(false, 3), (true, 1)] as [(Bool, Int)])
  func aOneOffPictureCompilesFewerPrograms(isOneOff: Bool, programCount: Int) throws {
    var lowerer = try Lowerer(
      #"{"size": [300, 300], "shape": "roundedRectangle", "effects": ["shadow"]}"#)
    lowerer.output.isOneOff = isOneOff
    #expect(try lowerer.graph().programs.count == programCount)
  }
}
