import Glibc

/// What drawing a mesh needs to know of it: how finely to cut it, and whether it overlaps itself
/// or leaves any of its layer bare.
package struct MeshSurvey: Sendable {
  /// Cells across and down each patch. All patches share them, so their edges meet exactly.
  package private(set) var columns = 1
  package private(set) var rows = 1
  /// Whether the colour can be fitted to position, which also makes up for the cells' straight
  /// sides. That needs far fewer of them, but breaks down near a fold; then it is fitted to (u, v).
  package private(set) var fitsToPosition = false
  package private(set) var coversLayer = false
  /// Around the patches that turn over, in the unit square.
  package private(set) var folds = Rect.empty
  /// Around all the patches, in the unit square.
  package private(set) var bounds = Rect.empty
  package private(set) var isOpaque = false

  /// Of each patch: its steepest colour change along u and v, in 8-bit levels.
  private var steepness: [SIMD2<Float>] = []
  /// The colour's largest third derivatives along u and v, in levels.
  private var third = Vector.zero

  /// The worst error aimed for, in levels. A software renderer draws cells under 28 pixels a side
  /// at half speed, so there it gives way as far as the second figure.
  private static let tolerance = (usual: 1.0, crowded: 3.5)
  private static let cellSide = (comfortable: 28.0, least: 6.0)
  /// So few cells cost little, whatever their size.
  private static let freeCells = 2500.0
  private static let mostCellsASide = 64.0

  private let sparesTriangles: Bool

  package init(sparesTriangles: Bool) { self.sparesTriangles = sparesTriangles }

  /// Call it when the colours change, before `surveyShape`.
  package mutating func surveyColors(of mesh: borrowing Mesh) {
    isOpaque = mesh.tints.allSatisfy { $0.value.w == 1 }
    // Near black, and where the gamut clips, a step in Oklab is several steps in sRGB.
    let levels = mesh.colorSpace == .perceptual ? 255.0 * 3 : 255
    func larger(_ a: SIMD4<Double>, _ b: SIMD4<Double>) -> Double {
      var most = 0.0
      for channel in 0..<4 { most = max(most, abs(a[channel]), abs(b[channel])) }
      return most * levels
    }
    steepness.removeAll(keepingCapacity: true)
    third = .zero
    for row in 0..<mesh.height - 1 {
      for corner in row * mesh.width..<(row + 1) * mesh.width - 1 {
        let patch = mesh.colorPatch(at: corner)
        let (top, bottom, left, right) = (patch.top, patch.bottom, patch.left, patch.right)
        let change = Vector(
          larger(patch.topRight - patch.topLeft, patch.bottomRight - patch.bottomLeft),
          larger(patch.bottomLeft - patch.topLeft, patch.bottomRight - patch.topRight))
        steepness.append(SIMD2(change * (mesh.smoothsColors ? 1.5 : 1)))
        // The fragment shader is exact up to quadratics, so third derivatives are the error.
        let pure = Vector(
          larger(top.start - top.end, bottom.start - bottom.end),
          larger(left.start - left.end, right.start - right.end))
        let mixed =
          larger(top.start - bottom.start, top.end - bottom.end)
          + larger(left.start - right.start, left.end - right.end)
        third = pointwiseMax(third, 6 * pure + 3 * mixed)
      }
    }
  }

  /// `pixels` is the layer's size on the target.
  package mutating func surveyShape(of mesh: borrowing Mesh, pixels: Vector) {
    var bend = PatchBend(layerPixels: pixels, patchCount: steepness.count)
    folds = .empty
    bounds = .empty
    for row in 0..<mesh.height - 1 {
      for column in 0..<mesh.width - 1 {
        let patch = mesh.positionPatch(at: row * mesh.width + column)
        let turnsOver = bend.include(
          patch, pixels: pixels, steepness: steepness[row * (mesh.width - 1) + column])
        let patchBounds = patch.bounds
        bounds = bounds.union(patchBounds)
        if turnsOver { folds = folds.union(patchBounds) }
      }
    }
    coversLayer = mesh.coversUnitSquare
    fitsToPosition = coversLayer && folds.isEmpty && bend.strain < 10

    /// `wanted`, made coarser if the mesh would have more cells than fit at `side` pixels.
    func thinned(_ wanted: Vector, toSide side: Double) -> Vector {
      let allowed =
        max(Self.freeCells, pixels.x * pixels.y / (side * side)) / Double(steepness.count)
      return wanted * min((allowed / (wanted.x * wanted.y)).squareRoot(), 1)
    }
    // A small picture is cheap however it is cut, so it can afford to be finer.
    let fineness = (pixels.max() / 1200).clamped(to: 0.15...1)
    let fine = cells(for: bend, tolerance: Self.tolerance.usual * fineness).rounded(.up)
    let coarse = sparesTriangles ? cells(for: bend, tolerance: Self.tolerance.crowded) : fine
    let wanted = pointwiseMax(thinned(fine, toSide: Self.cellSide.comfortable), coarse)
    let cells = thinned(wanted, toSide: Self.cellSide.least)
    (columns, rows) = (max(Int(cells.x.rounded()), 1), max(Int(cells.y.rounded()), 1))
  }

  /// A chord strays from a curve by 1/8 of its second derivative, and a quadratic from a cubic by
  /// 1/125 of its third. The two axes share the tolerance.
  private func cells(for bend: PatchBend, tolerance: Double) -> Vector {
    // Through the bend, the colour's own curvature adds this much to the third derivative.
    let composite = fitsToPosition ? third + bend.inLevels * (5 + bend.strain) : third
    let forColor = Vector(
      cbrt(0.016 * composite.x / tolerance), cbrt(0.016 * composite.y / tolerance))
    // A visible outline must be right to the pixel, however flat the colour is.
    let second = fitsToPosition ? .zero : coversLayer ? bend.inEither : bend.inPixels
    return pointwiseMax(forColor, (second / 4).squareRoot())
      .clamped(lowerBound: .one, upperBound: .one * Self.mostCellsASide)
  }
}

extension Mesh {
  /// Whether every border curve lies on or outside its side of the layer.
  fileprivate var coversUnitSquare: Bool {
    /// Whether the curves through `count` vertices keep to `allowed` along `axis`.
    func stays(_ allowed: ClosedRange<Double>, axis: Int, from first: Int, step: Int, count: Int)
      -> Bool
    {
      (0..<count - 1).allSatisfy { index in
        let (from, to) = (vertices[first + index * step], vertices[first + (index + 1) * step])
        let handles = axis == 0 ? (from.bottom, to.top) : (from.trailing, to.leading)
        return allowed.contains(from.position[axis]) && allowed.contains(to.position[axis])
          && allowed.contains(handles.0[axis]) && allowed.contains(handles.1[axis])
      }
    }
    let (before, after) = (-Double.infinity...1e-6, 1 - 1e-6...Double.infinity)
    return stays(before, axis: 1, from: 0, step: 1, count: width)
      && stays(after, axis: 1, from: (height - 1) * width, step: 1, count: width)
      && stays(before, axis: 0, from: 0, step: width, count: height)
      && stays(after, axis: 0, from: width - 1, step: width, count: height)
  }
}
