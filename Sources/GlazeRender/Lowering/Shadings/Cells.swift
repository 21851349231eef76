import GlazeCore
import Glibc

/// Triangles that cover a layer, sorted by whether the shape fills them, crosses them or misses
/// them, so that each sort can skip the work it does not need.
///
/// Their points run from 0 to 1 across a core rectangle. One past that range is on the layer's bounds.
final class Cells: Sendable {
  enum Sort: Int {
    case inside, edge, outside

    /// Stored, because `allCases` would allocate in each frame.
    static let all = [inside, edge, outside]
  }

  private let points: [[SIMD2<Float>]]

  /// One cell over the whole bounds.
  static let whole = Cells(cutsX: [-1, 2], cutsY: [-1, 2]) { _, _ in .edge }
  /// A core that the shape fills, in a frame of edge.
  static let solidCore = Cells(framing: .inside)
  /// A core that the shape misses, in a frame of edge.
  static let hollowCore = Cells(framing: .outside)

  private convenience init(framing core: Sort) {
    self.init(cutsX: [-1, 0, 1, 2], cutsY: [-1, 0, 1, 2]) { $0 == 1 && $1 == 1 ? core : .edge }
  }

  /// The core is the bitmap.
  convenience init(coverage: Bitmap) {
    // Smaller cells fit closer, but a software renderer pays for each triangle.
    let side = max(32, coverage.size.longerSide / 24)
    // Filtering reads this far past a cell.
    let margin = 3
    let clear = [UInt8](repeating: 0, count: side + 2 * margin)
    let solid = [UInt8](repeating: 255, count: side + 2 * margin)
    func cuts(_ length: Int) -> [Float] {
      [-1] + stride(from: 0, to: length, by: side).map { Float($0) / Float(length) } + [1, 2]
    }
    func span(_ cell: Int, _ length: Int) -> Range<Int> {
      ((cell - 1) * side - margin..<cell * side + margin).clamped(to: 0..<length)
    }
    let cutsX = cuts(coverage.size.width)
    let cutsY = cuts(coverage.size.height)
    self.init(cutsX: cutsX, cutsY: cutsY) { column, row in
      guard (1..<cutsX.count - 2).contains(column), (1..<cutsY.count - 2).contains(row) else {
        return .outside
      }
      let columns = span(column, coverage.size.width)
      func isAll(_ value: [UInt8]) -> Bool {
        coverage.bytes.withUnsafeBytes { bytes in
          span(row, coverage.size.height).allSatisfy { line in
            let start = line * coverage.size.width + columns.lowerBound
            return bytes.baseAddress.map { memcmp($0 + start, value, columns.count) } == 0
          }
        }
      }
      return isAll(clear) ? .outside : isAll(solid) ? .inside : .edge
    }
  }

  /// Neighbours of one sort in a row are joined. A joined run keeps a vertex wherever the rows
  /// above and below have one, as a T-junction could leave a pinhole once the layer turns.
  private init(cutsX: [Float], cutsY: [Float], sort: (_ column: Int, _ row: Int) -> Sort) {
    let columns = cutsX.count - 1
    let rows = cutsY.count - 1
    let sorts = (0..<rows).map { row in (0..<columns).map { sort($0, row) } }
    func breaks(_ row: Int, at cut: Int) -> Bool {
      cut == 0 || cut == columns
        || sorts.indices.contains(row) && sorts[row][cut - 1] != sorts[row][cut]
    }
    var points = Sort.all.map { _ in [SIMD2<Float>]() }
    for row in 0..<rows {
      var top = SIMD2(cutsX[0], cutsY[row])
      var bottom = SIMD2(cutsX[0], cutsY[row + 1])
      for cut in 1...columns {
        let list = sorts[row][cut - 1].rawValue
        if breaks(row, at: cut) || breaks(row - 1, at: cut) {
          points[list] += [top, bottom, SIMD2(cutsX[cut], top.y)]
          top.x = cutsX[cut]
        }
        if breaks(row, at: cut) || breaks(row + 1, at: cut) {
          points[list] += [top, bottom, SIMD2(cutsX[cut], bottom.y)]
          bottom.x = cutsX[cut]
        }
      }
    }
    self.points = points
  }

  func has(_ sort: Sort) -> Bool { !points[sort.rawValue].isEmpty }

  /// Adds the triangles of one sort to `list`, placed on `core` and cut to `bounds`.
  func append(_ sort: Sort, core: Rect, bounds: Rect, to list: inout [Vertex]) {
    func place(_ share: Float, axis: Int) -> Float {
      if share < 0 { return Float(bounds.min[axis]) }
      if share > 1 { return Float(bounds.max[axis]) }
      let position = core.min[axis] + Double(share) * (core.max[axis] - core.min[axis])
      return Float(min(max(position, bounds.min[axis]), bounds.max[axis]))
    }
    for point in points[sort.rawValue] {
      list.append(Vertex(SIMD2(place(point.x, axis: 0), place(point.y, axis: 1))))
    }
  }
}

/// Cells, as they lie on a layer.
enum PlacedCells {
  /// `core` is the rectangle in the layer's points that their core spans.
  case grid(Cells, core: Rect)
  case round(RoundCells)

  func has(_ sort: Cells.Sort) -> Bool {
    switch self {
    case .grid(let cells, _): cells.has(sort)
    case .round(let cells): sort == .edge || sort == .inside && cells.isFilled
    }
  }

  /// Whether its edge and inside leave some of the layer's bounds bare.
  var leavesOutside: Bool {
    if case .round = self { true } else { has(.outside) }
  }
}
