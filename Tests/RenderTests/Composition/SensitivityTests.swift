import Compositor
import Glaze
import Testing

/// Shows that `CompositionTests` can fail: that its seeds show everything, and that it is strict.
struct SensitivityTests {
  private static let features: [String] = [
    Kind.shapes.map { "shape \($0.name)" },
    Kind.paints.map { "paint \($0.name)" },
    Kind.effects.map { "effect \($0.name)" },
    BlendMode.allCases.filter { $0 != .normal }.map { "blend \($0.rawValue)" },
    ["stroke", "dash", "trim", "cap round", "cap square", "opaque blur"],
    ["mask", "opacity", "rotation", "scale", "scaleX and scaleY", "compositingGroup"],
    ["translucent background"],
  ].flatMap { $0 }

  /// To be in a scene is not enough, since a layer can be hidden. For each feature there must be a
  /// seed whose comparison would fail if Glaze left the feature out.
  @Test func leavingOutAnyFeatureIsNoticed() throws {
    var unseen = Set(Self.features)
    for seed in Trial.usualSeeds {
      let sketch = try Trial.sketch(seed: seed)
      lazy var expected = ExpectedPicture(of: sketch)
      // The layers on top are the least likely to be hidden.
      for omission in sketch.omissions.reversed() where unseen.contains(omission.feature) {
        let mismatch = expected.mismatch(with: ExpectedPicture(of: omission.sketch).bytes)
        if mismatch?.count ?? 0 >= 20 { unseen.remove(omission.feature) }
      }
    }
    #expect(unseen.isEmpty)
  }

  @Test func mostPixelsAreHeldToAFewLevels() throws {
    let shares = try Trial.usualSeeds.prefix(Sketch.themeCount).map { seed in
      ExpectedPicture(of: try Trial.sketch(seed: seed)).share(heldWithin: 5)
    }
    #expect(shares.reduce(0, +) / Double(shares.count) > 0.5)
  }

  @Test func aPictureMatchesItselfButNotItsNeighbour() throws {
    let expected = ExpectedPicture(of: try Trial.sketch(seed: 1))
    let bytes = expected.bytes
    #expect(expected.mismatch(with: bytes) == nil)
    #expect(expected.mismatch(with: Array(bytes.suffix(4) + bytes.dropLast(4))) != nil)
  }
}
