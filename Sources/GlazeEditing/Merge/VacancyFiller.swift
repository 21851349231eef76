import GlazeCore

extension Value {
  /// Stands in a merged grid for an entry that one version lacks. No point or colour is text.
  static let vacancy = Value.text("")
}

/// Gives the vacant cells of a merged grid entries that fit in with their neighbours.
struct VacancyFiller {
  private let axes: [MeshLines]
  private let palette: Palette
  /// Each cell's entry in the first of the layer's keyframes that has one.
  private var model: [Value]

  /// `model` is the layer's own list, which keyframes and states mostly repeat.
  init(width: Int, height: Int, model list: Value, palette: Palette) {
    self.palette = palette
    axes = [.rows, .columns].map { MeshLines($0, width: width, height: height) }
    let lists = list.keyedLists
    model = (0..<width * height).map { cell in
      lists.lazy.map { $0[cell] }.first { $0 != .vacancy } ?? .vacancy
    }
    model = filled(model)
  }

  func filling(_ list: Value) -> Value { list.mappingItems { $0 = filled($0) } }

  private func filled(_ entries: [Value]) -> [Value] {
    var entries = entries
    for cell in entries.indices where entries[cell] == .vacancy {
      entries[cell] = entry(for: cell, among: entries)
    }
    return entries
  }

  private func entry(for cell: Int, among entries: [Value]) -> Value {
    let neighbors = axes.map { self.neighbors(of: cell, across: $0, among: entries) }
    let pair = neighbors.first { $0.count == 2 }
    if model[cell] != .vacancy, (pair ?? []).allSatisfy({ entries[$0] == model[$0] }) {
      return model[cell]
    }
    if let pair { return entries[pair[0]].midpoint(with: entries[pair[1]], in: palette) }
    // A new corner is in line with the cell above or below it, and with the cell beside it.
    let nearest = neighbors.joined().map { entries[$0] }
    guard let x = nearest.first?.vector?.x, let y = nearest.last?.vector?.y else {
      return nearest.first ?? .vacancy
    }
    return Value(Vector(x, y))
  }

  /// The nearest cell that has an entry, in the lines before this cell's and in those after.
  private func neighbors(of cell: Int, across lines: MeshLines, among entries: [Value]) -> [Int] {
    let line = lines.line(of: cell)
    let step = lines.step(of: cell)
    let cells = (0..<lines.count).map { lines.vertex(line: $0, step: step) }
    let before = cells[..<line].last { entries[$0] != .vacancy }
    let after = cells[line...].first { entries[$0] != .vacancy }
    return [before, after].compactMap { $0 }
  }
}
