import GlazeCore

/// Draws the scene's own layers, and spares as much of that as earlier frames allow.
///
/// Once the layers at the back have stopped changing, the canvas is copied with just them on it.
/// Later frames copy that checkpoint back, which is far quicker than any shader, and go on from
/// there. Where the output still holds the last frame, only the damage is written. Neither changes
/// a pixel.
struct Repaint {
  /// The places of the layers in the display list.
  let places: Range<Int>
  let history: FrameHistory
  let context: LoweringContext

  /// On a GPU a copy costs about as much as a clear and a draw over this share of the canvas.
  private static let leastStillShare = 0.25
  /// So many draws cost as much, however small they are.
  private static let leastStillCount = 8

  private var builder: GraphBuilder { context.builder }

  func draw() throws {
    history.advance(to: places, in: context)
    let region = builder.canvas.region
    let damage = context.output.holdsLastFrame ? history.damage : region
    guard !damage.isEmpty else { return builder.confine(to: .empty) }

    let still = places.prefix(history.stillCount)
    let rest = places.dropFirst(history.stillCount)
    switch checkpoint(of: still) {
    case .kept(let checkpoint):
      if damage != region { builder.confine(to: damage) }
      builder.restoreCanvas(from: checkpoint)
      try draw(rest, touching: damage)
    case .admitted(let checkpoint):
      try draw(still, touching: region)
      builder.saveCanvas(to: checkpoint)
      try draw(rest, touching: region)
    case .refused:
      if damage != region { builder.confine(to: damage) }
      try draw(places, touching: damage)
    }
  }

  private func checkpoint(of still: Range<Int>) -> GraphBuilder.Keeping {
    let canvas = builder.canvas
    let area = still.reduce(0) { $0 + context.displayList.entries[$1].area.pixels.area }
    guard context.output.keepsStillLayers, context.output.isReadable, !context.output.isBand,
      canvas.background != nil,
      area >= Self.leastStillShare * canvas.region.area || still.count >= Self.leastStillCount
    else { return .refused }
    return builder.keep(
      builder.graph[canvas.surface].layout, holding: history.stillContent, outlook: .changing)
  }

  private func draw(_ places: Range<Int>, touching pixels: Rect) throws {
    try LayerLowering(context: context).draw(places, touching: pixels)
  }
}
