import GlazeCore

/// Still layers in a row, above something that moves, that cost more to draw than a kept surface of
/// them costs to read.
///
/// Going through a surface rounds differently, so the choice rests on this frame alone. It never
/// depends on whether the surface has been kept.
struct StillRun {
  /// Its places in the display list.
  let places: Range<Int>
  let context: LoweringContext

  /// Costs are counted in pixels of a plain layer.
  private static let costOfADraw = 2000.0
  private static let costOfReadingAPixel = 3.0
  /// What a user's shader costs is not known, and is seldom less than a read.
  private static let costOfAUsersPixel = 8.0

  /// Finds the runs that are worth a surface.
  static func mark(in entries: inout [PlacedShading], from start: Int, context: LoweringContext) {
    guard context.builder.canvas.finish != .silhouette,
      var index = entries[start...].firstIndex(where: { !$0.isStill })
    else { return }
    while index < entries.count {
      let first = index
      var cost = 0.0
      var pixels = Rect.empty
      while index < entries.count, canJoin(entries[index], in: context) {
        let own = entries[index].area.pixels
        let costOfAPixel = entries[index].shading.hasUserShader ? costOfAUsersPixel : 1
        cost += costOfADraw + own.area * costOfAPixel
        pixels = pixels.union(own)
        index += 1
      }
      if index > first, cost > 2 * costOfADraw + pixels.area * costOfReadingAPixel {
        for place in first..<index {
          entries[place].run = first..<index
          entries[place].flatBeneath = nil
        }
      }
      index += 1
    }
  }

  private static func canJoin(_ entry: borrowing PlacedShading, in context: LoweringContext) -> Bool
  {
    entry.isStill && entry.portion != .uncut && entry.portion != .cutout
      && entry.shading.blendStage == nil && !context.plan[entry.id].showsBackdrop
  }

  /// `drawEntry` draws one of its layers on the open canvas, if its surface was not kept.
  func draw(_ drawEntry: (PlacedShading) throws -> Void) throws {
    let builder = context.builder
    let list = context.displayList
    var content = Fingerprint()
    var pixels = Rect.empty
    var isDithered = false
    for place in places {
      content.add(list.entries[place].fingerprint(in: context))
      pixels = pixels.union(list.entries[place].area.pixels)
      isDithered = isDithered || list.entries[place].shading.isDithered
    }
    pixels = pixels.intersection(builder.canvas.region)
    guard !pixels.isEmpty else { return }

    let raster = Raster(pixels: pixels)
    let surface = try context.surface(on: raster, holding: content, isAnimated: false) { surface in
      let canvas = Canvas(surface: surface, region: pixels, toPicture: builder.canvas.toPicture)
      try builder.drawing(on: canvas) {
        for place in places { try drawEntry(list.entries[place]) }
      }
    }
    try context.filters.run(
      .copy, from: surface, over: raster, features: context.ditherFeatures.when(isDithered),
      blending: .over)
  }
}
