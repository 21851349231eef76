import GlazeCore
import Glibc

/// The rasters through which one Gaussian blur goes.
///
/// The source is halved until a deviation spans 3 to 6 texels, and then blurred across and down. So
/// a blur of any width costs little more than reading its source once.
struct BlurPlan {
  /// How finely the source must be drawn for its average to be right.
  enum Detail {
    /// It can be drawn at any resolution.
    case smooth
    /// It is read from a surface, and one bilinear read averages 2×2 of that surface's texels.
    case surface
    /// It has to be drawn at every pixel.
    case fine
  }

  let source: Raster
  let result: Raster
  let halvings: Int
  /// What the two directions must still add, in the result's texels.
  let remainingDeviation: Double
  /// How many of the last halvings use the wider filter, which keeps stripes from turning to moiré.
  private let wideHalvings: Int

  /// A narrower blur changes no pixel.
  private static let leastDeviation = 0.15
  /// The most texels that a fine source is drawn at. A 4K picture is drawn at every pixel.
  private static let mostFineTexels = Double(16 << 20)

  /// Whether the source can stand for the result.
  var changesNothing: Bool { halvings == 0 && remainingDeviation < Self.leastDeviation }

  /// `deviation` is in the source's points. `covered` is the part of the result that is wanted.
  init(source: Raster, deviation: Double, covering covered: Rect, preventsMoire: Bool) {
    self.source = source
    halvings = Self.halvings(forDeviation: deviation * source.density)
    wideHalvings = preventsMoire ? 2 : 0
    let shrink = exp2(-Double(halvings))
    let density = source.density * shrink
    let phase = source.phase * shrink
    let texels = Transform(scale: .one * density, offset: phase).apply(to: covered).outset(by: 1)
    result = Raster(density: density, phase: phase, around: texels, isWhole: source.isWhole)

    // Each step on the way has blurred a little already: the source's own texels, each halving,
    // and the bilinear read that will enlarge the result.
    var variance = 1 / 12.0
    for halving in 0..<halvings {
      variance = (variance + (halving >= halvings - wideHalvings ? 0.75 : 0.25)) / 4
    }
    variance = halvings > 0 ? variance + 1 / 6 : 0
    remainingDeviation = max(pow(deviation * density, 2) - variance, 0).squareRoot()
  }

  /// For a picture that is drawn to be blurred. Nil if none of `needed` has any of the result.
  init?(
    of extent: Extent, deviation: Double, detail: Detail, needed: Rect, mostWholeTexels: Double,
    isBand: Bool, seenFrom view: Viewpoint, maximumSide: Int
  ) {
    let blurred = extent.blurred(by: deviation).bounds
    let density = Self.density(
      over: extent.bounds, deviation: deviation, detail: detail, view: view)
    let reach = Self.reach(ofDeviation: deviation, density: density)
    let wanted = needed.intersection(blurred.outset(by: 1 / density))
    guard !wanted.isEmpty,
      let source = Raster(
        covering: extent.bounds.outset(by: 0.5 / density), needed: wanted.outset(by: reach),
        density: density,
        // Each band would otherwise draw the blur's whole reach above and below itself.
        mostWholeTexels: isBand ? Self.mostFineTexels : mostWholeTexels, seenFrom: view,
        maximumSide: maximumSide)
    else { return nil }
    self.init(
      source: source, deviation: deviation, covering: source.isWhole ? blurred : wanted,
      preventsMoire: detail == .fine)
  }

  /// How many points from a place the source can affect the result there.
  private static func reach(ofDeviation deviation: Double, density: Double) -> Double {
    let resultTexel = exp2(Double(halvings(forDeviation: deviation * density))) / density
    return Shadow.reach * deviation + 4 * resultTexel
  }

  /// How many halvings come before the wide ones.
  var plainHalvings: Int { max(halvings - wideHalvings, 0) }

  /// The result's columns, and as many of the rows of `halved` as the second direction will read.
  func afterFirstDirection(from halved: Raster) -> Raster {
    let read = result.texels.outset(by: Vector(0, Shadow.reach * remainingDeviation + 3))
    var texels = read.clamped(into: halved.texels, leastSide: 1)
    texels.min.x = result.texels.min.x
    texels.max.x = result.texels.max.x
    return Raster(
      density: result.density, phase: result.phase, around: texels, isWhole: result.isWhole)
  }

  private static func halvings(forDeviation texels: Double) -> Int {
    texels >= 6 ? Int(log2(texels / 3)) : 0
  }

  private static func density(over bounds: Rect, deviation: Double, detail: Detail, view: Viewpoint)
    -> Double
  {
    var density = view.density(over: bounds)
    if detail == .smooth { return min(density, 16 / deviation) }
    if detail == .surface, deviation * density >= 12 { density /= 2 }
    guard bounds.area * density * density > mostFineTexels else { return density }
    // This goes by the whole picture and not by the band, so that all bands agree.
    let seen = bounds.intersection(view.inPicture.outset(by: Shadow.reach * deviation))
    while !seen.isEmpty, seen.area * density * density > mostFineTexels, deviation * density > 32 {
      density /= 2
    }
    return density
  }
}
