/// How far straight triangles would misplace patches, judged at a 4×4 grid of places in each.
struct PatchBend {
  private typealias Lanes = SIMD4<Float>

  /// A vector at each of the four places along one row of the grid.
  private struct Row {
    var x: Lanes
    var y: Lanes

    static func + (a: Row, b: Row) -> Row { Row(x: a.x + b.x, y: a.y + b.y) }
    static func * (a: Row, b: Lanes) -> Row { Row(x: a.x * b, y: a.y * b) }
    static func repeating(_ vector: Vector) -> Row {
      Row(x: Lanes(repeating: Float(vector.x)), y: Lanes(repeating: Float(vector.y)))
    }

    func cross(_ other: Row) -> Lanes { x * other.y - y * other.x }
  }

  /// A bow's value and its first two derivatives.
  private struct Jet {
    var value, slope, curve: Row

    @inline(__always)
    init(_ start: Vector, _ end: Vector, at t: Lanes) {
      let (start, end, rest) = (Row.repeating(start), Row.repeating(end), 1 - t)
      let triple = 3 * t
      value = (start * rest + end * t) * (t * rest)
      slope = start * (rest * (1 - triple)) + end * (t * (2 - triple))
      curve = start * (2 * triple - 4) + end * (2 - 2 * triple)
    }
  }

  /// What a second derivative misplaces, in pixel tolerances and in levels of colour.
  private struct Bend {
    var pixels, levels: Lanes
    /// As a multiple of the first derivative.
    var strain: Lanes
  }

  /// The largest bends so far along one axis.
  private struct Peaks {
    var (pixels, levels, strain) = (Lanes.zero, Lanes.zero, Lanes.zero)
    /// Whichever of pixels and levels is the smaller, place by place.
    var either = Lanes.zero

    @inline(__always)
    mutating func include(_ own: Bend, mixed: Bend) {
      let (misplaced, miscolored) = (own.pixels + mixed.pixels, own.levels + mixed.levels)
      pixels = pixels.atLeast(misplaced)
      levels = levels.atLeast(miscolored)
      either = either.atLeast(misplaced.replacing(with: miscolored, where: miscolored .< misplaced))
      strain = strain.atLeast(own.strain).atLeast(mixed.strain)
    }
  }

  /// A misplacement under this many pixels is fine, whatever the colours.
  private let pixelTolerance: Float

  private let rowStep: Int

  private var (alongU, alongV) = (Peaks(), Peaks())

  init(layerPixels: Vector, patchCount: Int) {
    // In a small picture colours change fast from pixel to pixel, and triangles are few anyway.
    pixelTolerance = Float((layerPixels.max() / 4000).clamped(to: 0.01...0.25))
    // Second derivatives peak at the edges, and so many patches have little room between them.
    rowStep = patchCount > 1024 ? 3 : 1
  }

  /// Second derivatives along u and v: in pixel tolerances, in levels, and in the lesser of those.
  var inPixels: Vector { Vector(Double(alongU.pixels.max()), Double(alongV.pixels.max())) }
  var inLevels: Vector { Vector(Double(alongU.levels.max()), Double(alongV.levels.max())) }
  var inEither: Vector { Vector(Double(alongU.either.max()), Double(alongV.either.max())) }
  /// The largest second derivative, as a multiple of the first. It grows without bound near a fold.
  var strain: Double { Double(alongU.strain.atLeast(alongV.strain).max()) }

  /// `steepness` is the colour's change along u and v, in levels. Returns whether the patch turns over.
  mutating func include(_ patch: CoonsPatch<Vector>, pixels: Vector, steepness: SIMD2<Float>)
    -> Bool
  {
    var leastJacobian = Lanes(repeating: .infinity)
    let u = Lanes(0.02, 0.34, 0.66, 0.98)
    let (top, bottom, left, right) = (patch.top, patch.bottom, patch.left, patch.right)
    let upper = Jet(top.start * pixels, top.end * pixels, at: u)
    let toLower = Jet((bottom.start - top.start) * pixels, (bottom.end - top.end) * pixels, at: u)
    let (chordU, chordV) = (patch.topRight - patch.topLeft, patch.bottomLeft - patch.topLeft)
    let twist = Row.repeating((patch.bottomRight - patch.bottomLeft - chordU) * pixels)
    for step in stride(from: 0, to: 4, by: rowStep) {
      let v = Lanes(repeating: u[step])
      let side = Jet(left.start * pixels, left.end * pixels, at: v)
      let toRight = Jet((right.start - left.start) * pixels, (right.end - left.end) * pixels, at: v)
      let slopeU =
        Row.repeating(chordU * pixels) + upper.slope + (twist + toLower.slope) * v + toRight.value
      let slopeV =
        Row.repeating(chordV * pixels) + side.slope + (twist + toRight.slope) * u + toLower.value
      let jacobian = slopeU.cross(slopeV)
      let (perArea, perPixel) = (1 / jacobian.atLeast(Lanes(repeating: 1e-12)), 1 / pixelTolerance)
      @inline(__always) func measure(_ second: Row) -> Bend {
        let offU = second.cross(slopeV).magnitudes * perArea
        let offV = second.cross(slopeU).magnitudes * perArea
        return Bend(
          pixels: (second.x * second.x + second.y * second.y).squareRoot() * perPixel,
          levels: steepness.x * offU + steepness.y * offV, strain: offU + offV)
      }
      let mixed = measure(twist + toLower.slope + toRight.slope)
      alongU.include(measure(upper.curve + toLower.curve * v), mixed: mixed)
      alongV.include(measure(side.curve + toRight.curve * u), mixed: mixed)
      leastJacobian.replace(with: jacobian, where: jacobian .< leastJacobian)
    }
    return !(leastJacobian.min() > 0)
  }
}

extension SIMD4<Float> {
  @inline(__always)
  fileprivate var magnitudes: Self { atLeast(-self) }

  /// `pointwiseMax` minds NaNs lane by lane; this is one instruction.
  @inline(__always)
  fileprivate func atLeast(_ other: Self) -> Self { replacing(with: other, where: other .> self) }
}
