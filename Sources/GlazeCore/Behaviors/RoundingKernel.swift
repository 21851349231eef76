/// Works out every tile's radius from a few points of influence, four tiles at a time.
struct RoundingKernel: Sendable {
  /// Positions are in units of the reach, from the centre of the first tile.
  private struct Influence {
    var x: Float
    var y: Float
    var progress: Float
  }

  private typealias Lanes = SIMD4<Float>

  private let isSpring: Bool
  private var grid = TileGrid(columns: 0, rows: 0, side: 0, spacing: 0)
  private var (reach, from, to) = (1.0, 0.0, 0.0)
  private var influences: [Influence] = []
  private var fingerprint = Fingerprint()

  init(for animation: Animation) {
    isSpring = if case .spring = animation { true } else { false }
  }

  mutating func begin(grid: TileGrid, reach: Double, from: Double, to: Double) {
    (self.grid, self.reach, self.from, self.to) = (grid, reach, from, to)
    influences.removeAll(keepingCapacity: true)
    fingerprint = Fingerprint()
    fingerprint.add(SIMD4(Double(grid.columns), Double(grid.rows), grid.side, grid.spacing))
    fingerprint.add(SIMD3(reach, from, to))
  }

  /// Oldest first.
  mutating func add(_ point: Vector?, progress: Double) {
    let outOfReach = Vector(-2, -2)
    let place = point.map { ($0 - grid.side / 2) / reach } ?? outOfReach
    influences.append(Influence(x: Float(place.x), y: Float(place.y), progress: Float(progress)))
    fingerprint.add(SIMD3(place, progress))
  }

  func write(to roundness: inout TileRoundness) {
    guard roundness.fingerprint != fingerprint else { return }
    roundness.fingerprint = fingerprint
    // The last group of a row spills into the next, which is written afterwards.
    let rowLength = TileRoundness.rowLength
    let count = (grid.columns * grid.rows + Lanes.scalarCount + rowLength) / rowLength * rowLength
    if roundness.shares.count != count { roundness.shares = Array(repeating: 0, count: count) }
    let (step, from, span) = (Float(grid.pitch / reach), Float(from), Float(to - from))
    roundness.shares.withUnsafeMutableBufferPointer { shares in
      for row in 0..<grid.rows {
        for column in stride(from: 0, to: grid.columns, by: Lanes.scalarCount) {
          let x = (Float(column) + Lanes(0, 1, 2, 3)) * step
          let share = from + span * nearness(x: x, y: Float(row) * step)
          for lane in 0..<Lanes.scalarCount {
            shares[row * grid.columns + column + lane] = share[lane]
          }
        }
      }
    }
  }

  /// 1 under the pointer and 0 out of its reach, as animated.
  @inline(__always)
  private func nearness(x: Lanes, y: Float) -> Lanes {
    var (value, previous) = (Lanes.zero, Lanes.zero)
    for influence in influences {
      let (across, down) = (x - influence.x, y - influence.y)
      let near = 1 - (across * across + down * down).squareRoot()
      let target = near.replacing(with: 0, where: near .< 0)
      // Springs add up. Curves blend from what came before, and an unchanged target starts none.
      let distance = target - (isSpring ? previous : value)
      value += (distance * influence.progress).replacing(with: 0, where: target .== previous)
      previous = target
    }
    return value
  }
}
