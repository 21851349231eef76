import CPango
import GlazeCore

/// Strokes follow the edge of what is covered. Tracing that edge serves text and pictures alike,
/// and leaves no line where glyphs or paths overlap.
///
/// Cairo finds every crossing among a stroke's edges, and their number grows with the square of its
/// width. So a wide stroke is drawn from distances if it is solid, and else a few segments at a time.
extension Drawing {
  /// A solid line along the whole outline.
  func stroke(width: Double, region: Rect, pixels: PixelSize) throws -> Bitmap {
    let scale = (pixels.vector / region.size).max()
    // The trace closes along its own border, which must lie out of the stroke's reach.
    let area = region.outset(by: width / 2 + 2 / scale).intersection(Rect(size: size))
    guard !area.isEmpty, scale.isFinite, scale > 0 else { return .blank(pixels) }
    // Up to four samples a pixel each way, so that thin features survive, and 4,096 a side.
    let density = min(4 * scale, 4096 / area.size.max())
    let loops = try outlines(in: area, density: density)
    guard width * scale <= Bitmap.widestThinStroke else {
      return Bitmap(
        near: loops.flatMap(\.points), spacing: 1 / density, radius: width / 2, region: region,
        pixels: pixels)
    }
    return try Bitmap(
      stroking: loops.map { $0.simplified(tolerance: 0.02 / scale) },
      style: StrokeStyle(lineWidth: width), region: region, pixels: pixels)
  }

  /// All its outlines, from left to right. Each starts at its top, with what is covered on its
  /// right. They are traced at one resolution, so that dashes fall in the same places at any scale.
  func contours() throws -> [Contour] {
    guard size.min() > 0 else { return [] }
    let density = min((4e6 / (size.x * size.y)).squareRoot(), 16384 / size.max())
    let loops = try outlines(in: Rect(size: size), density: density)
    return loops.map { Contour($0.simplified(tolerance: 0.15 / density)) }
      .sorted { $0.bounds.min.x < $1.bounds.min.x }
  }

  /// `density` is in samples a point.
  private func outlines(in area: Rect, density: Double) throws -> [Polyline] {
    let count = (area.size * density).rounded(.up)
    let samples = PixelSize(width: max(1, Int(count.x)), height: max(1, Int(count.y)))
    // The edge of a translucent shape is where it reaches half of its own strength.
    let half = try peakCoverage() / 2 + 1
    let step = area.size / samples.vector
    return try fill(region: area, pixels: samples).outlines(at: half).map { loop in
      Polyline(points: loop.map { area.min + $0 * step }, isClosed: true)
    }
  }
}

extension Bitmap {
  /// In pixels. Up to this width, cairo strokes a whole outline at once.
  fileprivate static let widestThinStroke = 12.0
  private static let strokeWork = Limit(
    maximum: 20_000_000, name: "segments times pixels of width in a dashed or trimmed stroke")

  fileprivate static func blank(_ pixels: PixelSize) -> Bitmap {
    Bitmap(size: pixels, bytes: Array(repeating: 0, count: pixels.area))
  }

  /// A dashed or trimmed line.
  init(along contours: [Contour], style given: StrokeStyle, region: Rect, pixels: PixelSize) throws
  {
    let scale = (pixels.vector / region.size).max()
    guard scale.isFinite, scale > 0, given.lineWidth > 0 else {
      self = .blank(pixels)
      return
    }
    var style = given
    // Any wider line covers the same pixels, and would overflow cairo's fixed-point numbers.
    let everything = contours.reduce(region) { $0.union($1.bounds) }
    style.lineWidth = min(style.lineWidth, 2 * everything.size.length)
    // Dashes that are finer than a pixel are seen as a fainter line.
    let isTooFine = style.period > 0 && style.period * scale < 1
    let opacity = isTooFine ? style.inkShare : 1
    if isTooFine { style.dash = [] }
    try self.init(
      stroking: style.pieces(of: contours, reaching: region), style: style, region: region,
      pixels: pixels)
    if opacity < 1 { bytes = bytes.map { UInt8(Double($0) * opacity + 0.5) } }
  }

  /// `lines` are already cut into dashes, and have their square caps.
  fileprivate init(stroking lines: [Polyline], style: StrokeStyle, region: Rect, pixels: PixelSize)
    throws
  {
    let scale = (pixels.vector / region.size).max()
    var batches = [lines]
    if style.lineWidth * scale > Self.widestThinStroke {
      let width = Int(min(style.lineWidth * scale, pixels.vector.max()))
      try Self.strokeWork.check(lines.reduce(0) { $0 + $1.points.count - 1 } * width)
      batches = lines.flatMap { $0.split(every: 16, overlap: 4 / scale) }.map { [$0] }
    }
    try self.init(covering: region, of: nil, pixels: pixels) { cairo in
      cairo_set_line_width(cairo, style.lineWidth)
      cairo_set_line_join(cairo, CAIRO_LINE_JOIN_ROUND)
      cairo_set_line_cap(
        cairo, style.lineCap == .round ? CAIRO_LINE_CAP_ROUND : CAIRO_LINE_CAP_BUTT)
      for batch in batches {
        for line in batch {
          cairo_new_sub_path(cairo)
          for point in line.points { cairo_line_to(cairo, point.x, point.y) }
          if line.isClosed { cairo_close_path(cairo) }
        }
        cairo_stroke(cairo)
      }
    }
  }
}
