import GlazeCore

/// Merges the lists of a mesh or a gradient, through added and removed rows, columns and stops.
///
/// It first works out which lines the merged grid has. Each version's lists are then laid out on
/// that grid, with a vacancy in each cell that the version lacks, and merged cell by cell like any
/// other list. Cells that are still vacant, as where a new row crosses a new column, are
/// interpolated.
struct GridMerge {
  /// The lines of the merged grid.
  private struct Layout {
    var rows: [MergedItem]
    var columns: [MergedItem]

    var cells: [(row: MergedItem, column: MergedItem)] {
      rows.flatMap { row in columns.map { (row, $0) } }
    }

    var withoutRemovedLines: Layout {
      Layout(rows: rows.filter { !$0.isRemoved }, columns: columns.filter { !$0.isRemoved })
    }

    var size: [Int] { [columns.count, rows.count] }
  }

  /// Picks one version's index out of an item.
  private typealias Version = (MergedItem) -> Int?

  private var grids: ThreeWay<PaintGrid>
  private var context: MergeContext

  /// The `values` of the merged grid.
  static func values(of grids: ThreeWay<PaintGrid>, in context: MergeContext) -> [String: Value] {
    let values = grids.map(\.values)
    guard values.diverges else { return values.changed }
    var merge = GridMerge(grids: grids, context: context)
    return merge.merged() ?? values.pick(in: context)
  }

  /// Nil where they removed a line that we changed: half of their resizing would suit nobody.
  private mutating func merged() -> [String: Value]? {
    guard (try? agreeOnHandles()) != nil else { return nil }
    let layouts = layouts()
    for (list, layout) in layouts {
      guard accountForRemovedCells(of: list, in: layout) else { return nil }
    }
    var values: [String: Value] = [:]
    for (list, layout) in layouts {
      let kept = layout.withoutRemovedLines
      if list == .colors || !grids.all.allSatisfy(\.hasAutomaticPlaces) {
        values.merge(merged(list, on: kept)) { $1 }
      }
      guard grids.ours.isMesh else { continue }
      values[MeshGradient.width.name] = .number(Double(kept.columns.count))
      values[MeshGradient.height.name] = .number(Double(kept.rows.count))
    }
    return values
  }

  /// Gives all three versions `points`, or all three `bezierPoints`.
  private mutating func agreeOnHandles() throws {
    let hasHandles = grids.map(\.hasHandles).changed
    let places = grids.map { $0.values(of: .places) }
    for side in Side.allCases where grids[side].hasHandles != hasHandles {
      if hasHandles {
        context.sideWithAutomaticHandles = side
      } else if places.isChanged(by: side) {
        context[MeshGradient.bezierPoints.name].leaveOut(side)
      }
    }
    grids = try grids.map { grid in
      var grid = grid
      try grid.setHasHandles(hasHandles)
      return grid
    }
  }

  private func layouts() -> [(list: PaintGrid.List, layout: Layout)] {
    if Side.allCases.allSatisfy({ grids[$0].plainlyHasTheLines(of: grids.base) }) {
      let same = Layout(
        rows: MergedItem.unmoved(grids.base.height), columns: MergedItem.unmoved(grids.base.width))
      return PaintGrid.List.allCases.map { ($0, same) }
    }
    func lines(_ axis: MeshLines.Axis) -> ThreeWay<GridLines> {
      func lines(of side: PaintGrid) -> GridLines {
        let isResized = side.width != grids.base.width || side.height != grids.base.height
        let ignoresPlaces = side.hasAutomaticPlaces && (isResized || !side.isMesh)
        return GridLines(axis, of: side, ignoringPlaces: ignoresPlaces)
      }
      return ThreeWay(
        base: GridLines(axis, of: grids.base, ignoringPlaces: false),
        ours: lines(of: grids.ours), theirs: lines(of: grids.theirs))
    }
    let rows = lines(.rows)
    let columns = lines(.columns)
    func layout(for list: PaintGrid.List?) -> Layout {
      Layout(
        rows: GridLines.items(rows, for: list, in: context),
        columns: GridLines.items(columns, for: list, in: context))
    }
    let separate = PaintGrid.List.allCases.map { (list: $0, layout: layout(for: $0)) }
    if Set(separate.map(\.layout.withoutRemovedLines.size)).count == 1 { return separate }
    let joint = layout(for: nil)
    return PaintGrid.List.allCases.map { ($0, joint) }
  }

  /// Notes the changes that go with lines that the other side removed. Returns false if we changed
  /// an old cell in one.
  private func accountForRemovedCells(of list: PaintGrid.List, in layout: Layout) -> Bool {
    let removed = layout.cells.filter { $0.row.isRemoved || $0.column.isRemoved }
    guard !removed.isEmpty else { return true }
    let context = context[grids.ours.parameter(of: list).name]
    let oldEntries = grids.base.entries(of: list)
    for side in Side.allCases where list == .colors || !isEvenlySpacedAsBefore(side) {
      let entries = grids[side].entries(of: list)
      let ignoresHandles = list == .places && grids[side].hasAutomaticHandles
      func comparable(_ entries: Set<Value>) -> Set<Value> {
        ignoresHandles ? Set(entries.map(\.bezierPosition)) : entries
      }
      for cell in removed {
        guard let index = Self.index(of: cell, in: grids[side], { $0[side] }) else { continue }
        guard let old = Self.index(of: cell, in: grids.base, \.base) else {
          // It is in a line that this side added, so nothing says whether it was then changed.
          context[index].leaveOut(side)
          continue
        }
        if comparable(entries[index]).isSubset(of: comparable(oldEntries[old])) { continue }
        if side == .ours { return false }
        context[index].leaveOut(.theirs)
      }
    }
    return true
  }

  private func merged(_ list: PaintGrid.List, on layout: Layout) -> [String: Value] {
    let cells = layout.cells
    func laidOut(_ grid: PaintGrid, _ version: Version) -> [String: Value] {
      let indices = cells.map { Self.index(of: $0, in: grid, version) }
      return grid.values(of: list).mapValues { value in
        value.mappingItems { entries in
          entries = indices.map { index in index.map { entries[$0] } ?? .vacancy }
        }
      }
    }
    let versions = ThreeWay(
      base: laidOut(grids.base, \.base), ours: laidOut(grids.ours, \.ours),
      theirs: laidOut(grids.theirs, \.theirs))
    let parameter = grids.ours.parameter(of: list)
    let evenSide = list == .places ? Side.allCases.first(where: isEvenlySpacedAsBefore) : nil
    var values: [String: Value] = [:]
    for key in versions.keys {
      let value = versions.map { $0[key] }
      if let evenSide {
        // Even spacing is nobody's choice of a place, so it gives way with no conflict.
        values[key] = value.preferring(evenSide.other).merged(for: parameter, in: context.trial())
      } else {
        values[key] = value.merged(for: parameter, in: context[FoldedKey(key)])
      }
    }
    guard let own = values[parameter.name] else { return values }
    let filler = VacancyFiller(
      width: layout.columns.count, height: layout.rows.count, model: own, palette: context.palette)
    return values.mapValues(filler.filling)
  }

  private func isEvenlySpacedAsBefore(_ side: Side) -> Bool {
    grids.base.hasAutomaticPlaces && grids[side].hasAutomaticPlaces
  }

  /// Where a cell of the merged grid is in one version's lists; nil if that version lacks it.
  private static func index(
    of cell: (row: MergedItem, column: MergedItem), in grid: PaintGrid, _ version: Version
  )
    -> Int?
  {
    guard let row = version(cell.row), let column = version(cell.column) else { return nil }
    return row * grid.width + column
  }
}
