import Glaze
import TestSupport
import Testing

@testable import GlazeRender

/// Work and memory are counted in the graph, so that nothing is timed.
struct CostTests {
  private func groups(_ count: Int) -> String {
    repeated(count) {
      #"{"opacity": 0.5, "layers": [{"paint": {"gradient": [\#(Double($0) / 1000), 0, 0]}}, {"shape": "circle"}]}"#
    }
  }

  private func nest(_ depth: Int) -> String {
    (0..<depth).reduce(#"{"size": [200, 200], "shape": "circle"}"#) { inner, _ in
      #"{"layers": [\#(inner)], "effects": [{"shadow": 8}, {"innerShadow": 3}], "rotation": 5}"#
    }
  }

  @Test func memoryDoesNotFollowTheNumberOfGroups() throws {
    let peaks = try [1, 100].map { count in
      var lowerer = try Lowerer(groups(count), cacheBudget: 0)
      return try lowerer.graph().peakTransientBytes
    }
    #expect(peaks == [656 * 368 * 8, 656 * 368 * 8])
  }

  @Test func whatIsKeptStaysWithinTheBudget() throws {
    var lowerer = try Lowerer(groups(100), cacheBudget: 10 * 656 * 368 * 8)
    #expect(try lowerer.graph().keptBytes == 10 * 656 * 368 * 8)
  }

  @Test func eachLevelOfNestingIsDrawnOnce() throws {
    var lowerer = try Lowerer(nest(20), width: 1280, height: 720, cacheBudget: 0)
    let graph = try lowerer.graph()
    #expect(graph.draws.count { $0.draw.program.description.hasPrefix("color + box") } <= 2)
    // Rectangles around each turn and shadow would reach 2,600 points.
    #expect(graph.intermediates.allSatisfy { $0.layout.size.longerSide < 1500 })
  }

  @Test func blursInARowSpreadAsTheirVariancesAdd() throws {
    var lowerer = try Lowerer(
      #"{"size": [200, 200], "effects": [\#(repeated(64) { _ in #""blur""# })]}"#, width: 2000,
      height: 2000)
    // Half the diagonal, and 3.4 deviations of 4·√64.
    let side = 2 * (100 * 2.0.squareRoot() + 3.4 * 32)
    let last = try #require(lowerer.graph().draws.last)
    #expect(abs(last.pass.bounds.size.x - side) <= 2)
  }

  @Test func aWideBlurCostsNoMoreThanANarrowOne() throws {
    let costs = try [3, 300].map { radius in
      var lowerer = try Lowerer(#"{"effects": ["grain", {"blur": \#(radius)}]}"#)
      return try lowerer.graph().writtenPixels
    }
    #expect(costs[1] < costs[0])
  }

  @Test func aBandAcrossATurnedGroupDrawsLittleMoreThanItShows() throws {
    var lowerer = try Lowerer(
      #"{"size": [12000, 12000], "rotation": 45, "opacity": 0.5, "layers": [{}, {"shape": "circle"}]}"#,
      width: 8000, height: 8000, cacheBudget: 0)
    lowerer.output.region = Rect(origin: Vector(0, 4000), size: Vector(8000, 258))
    let graph = try lowerer.graph()
    // One rectangle around the whole band would have 77 million texels.
    #expect(graph.intermediates.reduce(0) { $0 + $1.layout.size.area } < 30_000_000)
    #expect(
      graph.draws.filter { $0.pass.target == .output }.reduce(0) { $0 + $1.pass.bounds.area }
        == 8000 * 258)
  }

  @Test func glassOnGlassCostsItsSum() throws {
    let counts = try [1, 2, 30].map { count in
      var lowerer = try Lowerer(repeated(count) { _ in #"{"paint": {"backdrop": 20}}"# })
      return try lowerer.graph().passes.count
    }
    #expect(counts[2] == counts[0] + 29 * (counts[1] - counts[0]))
  }
}
