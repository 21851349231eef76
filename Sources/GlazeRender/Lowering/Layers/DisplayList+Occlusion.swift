import GlazeCore

/// Leaves out what opaque layers hide.
extension DisplayList {
  /// Drawing around a hole takes four draws, so the hole must be this share of the layer.
  private static let leastHiddenShare = 0.25
  /// In pixels. Each of the draws places all of a mesh's triangles again.
  private static let costOfAMeshVertex = 2000.0
  private static let leastCoverArea = 64.0 * 64

  /// It goes from front to back, and remembers only the largest opaque rectangle so far.
  func removeHidden(from start: Int, in context: LoweringContext) {
    var cover = Rect.empty
    // A hole that moved would make the layer around it differ in every frame.
    var stillCover = Rect.empty
    var firstKept = entries.count
    for index in (start..<entries.count).reversed() {
      let pixels = entries[index].area.pixels
      guard !cover.contains(pixels) else { continue }
      firstKept -= 1
      if firstKept != index { entries.swapAt(firstKept, index) }
      guard !context.plan[entries[firstKept].id].showsBackdrop else {
        // Glass blurs in what lies around it, even where that is hidden later.
        cover = .empty
        stillCover = .empty
        continue
      }
      // A small layer is worth neither a hole nor remembering.
      guard pixels.area >= Self.leastCoverArea else { continue }
      let hole = stillCover.intersection(pixels)
      if Self.isWorthLeavingOut(hole, of: entries[firstKept]) { entries[firstKept].hidden = hole }

      let opaque = entries[firstKept].opaquePixels(in: context)
      cover = Rect.larger(cover, opaque)
      if entries[firstKept].isStill { stillCover = Rect.larger(stillCover, opaque) }
    }
    entries.removeSubrange(start..<firstKept)
  }

  private static func isWorthLeavingOut(_ hole: Rect, of entry: borrowing PlacedShading) -> Bool {
    // Each piece would have to draw the layer's inputs again.
    guard !hole.isEmpty, !entry.view.mayTurn, !entry.shading.readsPictures else { return false }
    var cost = ShadingPass.leastAreaForCells
    if case .mesh(let mesh) = entry.shading.fill {
      cost += costOfAMeshVertex * Double(mesh.mesh.vertices.count)
    }
    return hole.area >= max(leastHiddenShare * entry.area.pixels.area, cost)
  }
}

extension Rect {
  fileprivate static func larger(_ first: Rect, _ second: Rect) -> Rect {
    second.isEmpty || !first.isEmpty && first.area >= second.area ? first : second
  }
}
