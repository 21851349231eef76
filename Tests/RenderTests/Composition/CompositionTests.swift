import Compositor
import Glaze
import Testing

/// Random scenes, drawn by Glaze and by the CPU compositor in `Tests/Compositor`.
///
/// `GLAZE_SEEDS=100-300 swift test --filter CompositionTests` tries other seeds. It also reduces
/// each scene that fails, and saves it with its pictures in `.build/composition`.
struct CompositionTests {
  @Test(arguments: Trial.seeds)
  func glazeDrawsWhatTheCompositorDraws(seed: Int) throws {
    try Trial.run(seed: seed, named: "compositor") { trial, sketch in
      (ExpectedPicture(of: sketch), try trial.draw(sketch, with: trial.renderer()))
    }
  }

  @Test(arguments: Trial.everyThirdSeed)
  func bandsChangeNothing(seed: Int) throws {
    try Trial.run(seed: seed, named: "bands") { trial, sketch in
      let renderer = try trial.renderer()
      let whole = try trial.draw(sketch, with: renderer)
      let banded = try trial.draw(sketch, with: renderer, bandRows: 37 + seed % 64)
      return (ExpectedPicture(whole, within: 1), banded)
    }
  }

  @Test(arguments: Trial.everyThirdSeed)
  func cachesChangeNothing(seed: Int) throws {
    try Trial.run(seed: seed, named: "caches") { trial, sketch in
      // The smaller budget holds about one layer, so that what is kept is also thrown out.
      let used = try trial.renderer(cacheBudget: seed % 4 < 2 ? 1 << 20 : 256 << 20)
      _ = try trial.draw(Trial.sketch(seed: seed + 1), with: used)
      let again = try trial.draw(sketch, with: used, after: [0.25, 0.5, 0.5])
      let fresh = try trial.draw(sketch, with: trial.renderer(cacheBudget: 0))
      return (ExpectedPicture(fresh, within: 0), again)
    }
  }

  @Test(arguments: Trial.everyThirdSeed)
  func scaleChangesNothing(seed: Int) throws {
    try Trial.run(seed: seed, named: "scale") { trial, sketch in
      let renderer = try trial.renderer()
      let small = try trial.draw(sketch, with: renderer)
      let large = try trial.draw(sketch, with: renderer, scale: 2)
      return (ExpectedPicture(small, asCloseAsTo: sketch), ExpectedPicture.halved(large))
    }
  }
}
