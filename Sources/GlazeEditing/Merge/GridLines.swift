import GlazeCore

/// A grid's rows or its columns, described so that they can be recognised in another version.
struct GridLines {
  private struct Line {
    var places = Traits()
    var colors = Traits()
    /// The mean of its coordinates across the lines, which says which of two comes first.
    var depth = 0.0
  }

  private var lines: [Line]

  /// Evenly spaced places all move when a line comes or goes, so `ignoringPlaces` leaves them out.
  init(_ axis: MeshLines.Axis, of grid: PaintGrid, ignoringPlaces: Bool) {
    let layout = grid.lines(axis)
    lines = Array(repeating: Line(), count: layout.count)
    let places = grid.entries(of: .places)
    let colors = grid.entries(of: .colors)
    for index in lines.indices {
      var depths: [Double] = []
      for step in 0..<layout.length {
        let cell = layout.vertex(line: index, step: step)
        for color in colors[cell] {
          // The first tells lines with the same colours apart; the second outlasts a shift.
          lines[index].colors.insert(color, at: step)
          lines[index].colors.insert(color, at: "anywhere")
        }
        for entry in places[cell] {
          let place = grid.hasHandles ? entry.bezierPosition : entry
          let across = place.list?[axis == .rows ? 1 : 0] ?? place
          if let depth = across.number { depths.append(depth) }
          guard !ignoringPlaces else { continue }
          lines[index].places.insert(place, at: "whole")
          lines[index].places.insert(across, at: "across")
        }
      }
      lines[index].depth = depths.sorted().reduce(0, +) / Double(max(depths.count, 1))
    }
  }

  /// The lines of the merged grid, with those that one side removed.
  ///
  /// A list's lines are recognised mainly by that `list`, because places and colours need not move
  /// together: when an outer row goes, the border keeps its places and takes the next row's
  /// colours. With no list, both count alike.
  static func items(
    _ versions: ThreeWay<GridLines>, for list: PaintGrid.List?, in context: MergeContext
  )
    -> [MergedItem]
  {
    var ours = versions.ours.aligned(with: versions.base, for: list)
    var theirs = versions.theirs.aligned(with: versions.base, for: list)
    // Two sides that both got rid of a line agree, even if they put other lines in its place.
    let ourReplaced = versions.ours.replacedLine(of: versions.base, in: ours)
    let theirReplaced = versions.theirs.replacedLine(of: versions.base, in: theirs)
    if let line = ourReplaced, line == theirReplaced || !theirs.keeps(line) { ours.unpair(line) }
    if let line = theirReplaced, !ours.keeps(line) { theirs.unpair(line) }
    func areTwins(_ our: Int, _ their: Int) -> Bool {
      let a = versions.ours.lines[our]
      let b = versions.theirs.lines[their]
      guard a.places.isEmpty || b.places.isEmpty else {
        return a.places.similarity(to: b.places) >= 0.5
      }
      let isSameGap = ours.origin(before: our) == theirs.origin(before: their)
      return isSameGap && a.colors.similarity(to: b.colors) >= 0.5
    }
    return MergedItem.list(
      baseCount: versions.base.lines.count, ours: ours, theirs: theirs, in: context.trial(),
      areTwins: areTwins,
      oursComesFirst: { versions.ours.lines[$0].depth < versions.theirs.lines[$1].depth })
  }

  private func aligned(with base: GridLines, for list: PaintGrid.List?) -> ListAlignment {
    let placeWeight: Double =
      switch list {
      case .places? where lines.count != base.lines.count: 0.95
      case .colors? where lines.count != base.lines.count: 0.05
      default: 0.5
      }
    return ListAlignment(oldCount: base.lines.count, newCount: lines.count) { from, to in
      let old = base.lines[from]
      let new = lines[to]
      let colors = old.colors.similarity(to: new.colors)
      let places = new.places.isEmpty ? colors : old.places.similarity(to: new.places)
      // With nothing else to go by, the last line stays the last.
      let drift = 0.001 * abs(base.share(of: from) - share(of: to))
      return placeWeight * places + (1 - placeWeight) * colors - drift
    }
  }

  /// The line of `base` whose counterpart has none of its colours or places, where the other lines
  /// kept some colour. A whole new picture, such as a preset, has no such line.
  private func replacedLine(of base: GridLines, in alignment: ListAlignment) -> Int? {
    let recolored = zip(lines, alignment.origins).filter { line, origin in
      origin.map { line.colors.similarity(to: base.lines[$0].colors) } == 0
    }
    guard recolored.count == 1, let (line, origin) = recolored.first, let origin,
      !line.places.isEmpty, line.places.similarity(to: base.lines[origin].places) == 0
    else { return nil }
    return origin
  }

  private func share(of line: Int) -> Double { Double(line) / Double(max(lines.count - 1, 1)) }
}

extension ListAlignment {
  fileprivate func origin(before index: Int) -> Int? {
    origins[..<index].last { $0 != nil } ?? nil
  }
}
