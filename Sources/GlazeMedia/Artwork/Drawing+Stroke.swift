import CPango
import GlazeCore

extension Drawing {
  /// Strokes the edge of what is covered. Tracing that edge serves text and pictures alike, and
  /// leaves no line where glyphs or paths overlap.
  func stroke(width: Double, region: Rect, pixels: PixelSize) throws -> Bitmap {
    let scale = (pixels.vector / region.size).max()
    // The trace closes along its own border, which must lie out of the stroke's reach.
    let area = region.outset(by: width / 2 + 2 / scale).intersection(Rect(size: size))
    var loops: [[Vector]] = []
    if !area.isEmpty, scale.isFinite, scale > 0 {
      let samples = Self.samples(across: area.size * scale)
      // The edge of a translucent shape is where it reaches half of its own strength.
      let half = try peakCoverage() / 2 + 1
      let step = area.size / samples.vector
      loops = try fill(region: area, pixels: samples).outlines(at: half).map {
        $0.map { area.min + $0 * step }
      }
    }
    return try Bitmap(covering: region, of: nil, pixels: pixels) { cairo in
      for loop in loops {
        cairo_new_sub_path(cairo)
        for point in loop { cairo_line_to(cairo, point.x, point.y) }
        cairo_close_path(cairo)
      }
      cairo_set_line_width(cairo, width)
      cairo_set_line_join(cairo, CAIRO_LINE_JOIN_ROUND)
      cairo_stroke(cairo)
    }
  }

  /// Up to four samples a pixel each way, so that thin features survive, and 4,096 a side.
  private static func samples(across pixels: Vector) -> PixelSize {
    let count = (pixels * min(4, 4096 / pixels.max())).rounded(.up)
    return PixelSize(width: max(1, Int(count.x)), height: max(1, Int(count.y)))
  }
}
