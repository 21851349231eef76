import CPango
import GlazeCore
import GlazeFormats

/// The outlines of shaped text. They are taken at one size and scaled, so no font is too large.
final class TextDrawing: Drawing {
  /// The font size that Pango lays out at.
  private static let em = 64.0
  /// Outlines are taken this much larger, because FreeType rounds them to 1/64 of a pixel.
  private static let magnification = 16.0
  /// With these, every coordinate fits Pango's and cairo's fixed-point numbers.
  private static let characters = Limit(maximum: 10_000, name: "characters in a text")
  private static let mostEms = 8000.0

  let size: Vector
  private let scale: Double
  private let origin: Vector
  private let hasInk: Bool
  /// Never written after `init`.
  private nonisolated(unsafe) let path: UnsafeMutablePointer<cairo_path_t>

  init(_ lettering: Artwork.Lettering, files: Files) throws {
    try Self.characters.check(lettering.string.unicodeScalars.count)
    let file = lettering.font.namesFontFile ? try FontFile(at: lettering.font, files: files) : nil
    let layout = try Fonts.shared.withLock { fonts in
      let family = try file.map { try fonts.family(of: $0) } ?? fonts.family(among: lettering.font)
      return try Layout(lettering, family: family, fonts: fonts)
    }
    hasInk = layout.hasInk
    scale = lettering.size / Self.em
    (size, origin, path) = (layout.bounds.size * scale, layout.bounds.min, layout.path)
  }

  deinit { cairo_path_destroy(path) }

  func peakCoverage() -> UInt8 { hasInk ? .max : 0 }

  func fill(region: Rect, pixels: PixelSize) throws -> Bitmap {
    try Bitmap(covering: region, of: size, pixels: pixels) { cairo in
      cairo_scale(cairo, scale, scale)
      cairo_translate(cairo, -origin.x, -origin.y)
      cairo_append_path(cairo, path)
      cairo_fill(cairo)
    }
  }

  private struct Layout: @unchecked Sendable {
    /// The lines' boxes, and any ink that hangs out of them.
    let bounds: Rect
    let hasInk: Bool
    let path: UnsafeMutablePointer<cairo_path_t>

    init(_ lettering: Artwork.Lettering, family: String, fonts: borrowing Fonts) throws {
      let (layout, font) = (pango_layout_new(fonts.context), pango_font_description_new())
      defer {
        pango_font_description_free(font)
        g_object_unref(UnsafeMutableRawPointer(layout))
      }
      pango_font_description_set_family(font, family)
      pango_font_description_set_absolute_size(font, em * Double(PANGO_SCALE))
      pango_font_description_set_weight(font, lettering.weight.pango)
      pango_font_description_set_style(
        font, lettering.isItalic ? PANGO_STYLE_ITALIC : PANGO_STYLE_NORMAL)
      pango_layout_set_font_description(layout, font)
      pango_layout_set_alignment(layout, lettering.alignment.pango)
      pango_layout_set_text(layout, lettering.string, -1)
      try Self.space(layout, as: lettering)

      guard pango_layout_get_unknown_glyphs_count(layout) == 0 else {
        throw Diagnostic(
          "no installed font has every character of \(lettering.shown); install one for its script")
      }
      var (ink, lines) = (PangoRectangle(), PangoRectangle())
      pango_layout_get_extents(layout, &ink, &lines)
      hasInk = ink.width > 0
      bounds = hasInk ? Rect(lines).union(Rect(ink)) : Rect(lines)
      try Self.check(side: bounds.size.max() / em, of: lettering)

      // A surface with bounds would drop the glyphs that lie far outside them.
      let surface = cairo_recording_surface_create(CAIRO_CONTENT_ALPHA, nil)
      let cairo = cairo_create(surface)
      cairo_scale(cairo, magnification, magnification)
      pango_cairo_layout_path(cairo, layout)
      path = cairo_copy_path(cairo)
      cairo_destroy(cairo)
      cairo_surface_destroy(surface)
    }

    /// Sets the tracking, the line spacing and the width to wrap at. Each is checked before Pango
    /// adds it up, which could overflow.
    private static func space(_ layout: OpaquePointer?, as lettering: Artwork.Lettering) throws {
      func units(_ ems: Double) -> Int32 { Int32((ems * em * Double(PANGO_SCALE)).rounded()) }
      let tracking = lettering.tracking / lettering.size
      let characterCount = max(lettering.string.unicodeScalars.count, 1)
      try check(side: abs(tracking) * Double(characterCount), of: lettering)
      let attributes = pango_attr_list_new()
      // As in SwiftUI, a word that is too long for a line breaks without a hyphen.
      pango_attr_list_insert(attributes, pango_attr_insert_hyphens_new(0))
      // Any letter spacing at all switches ligatures off.
      if tracking != 0 {
        pango_attr_list_insert(attributes, pango_attr_letter_spacing_new(units(tracking)))
      }
      pango_layout_set_attributes(layout, attributes)
      pango_attr_list_unref(attributes)

      if let width = lettering.wrapWidth {
        pango_layout_set_wrap(layout, PANGO_WRAP_WORD_CHAR)
        pango_layout_set_width(layout, units(min(width / lettering.size, mostEms)))
      }
      let lineSpacing = lettering.lineSpacing / lettering.size
      let lineCount = pango_layout_get_line_count(layout)
      try check(side: abs(lineSpacing) * Double(lineCount), of: lettering)
      pango_layout_set_spacing(layout, units(lineSpacing))
    }

    private static func check(side ems: Double, of lettering: Artwork.Lettering) throws {
      guard ems > mostEms else { return }
      throw Diagnostic(
        "the text \(lettering.shown) is past the limit of \(mostEms.shortText) times its font size a side"
      )
    }
  }
}

extension Artwork.Lettering {
  /// The start of the text in quotes, for a message.
  var shown: String { String(string.prefix(40)).debugDescription }
}

extension Rect {
  /// Negative spacing can give Pango's rectangle a negative side.
  fileprivate init(_ rect: PangoRectangle) {
    let start = Vector(SIMD2(rect.x, rect.y)) / Double(PANGO_SCALE)
    let end = start + Vector(SIMD2(rect.width, rect.height)) / Double(PANGO_SCALE)
    self.init(min: pointwiseMin(start, end), max: pointwiseMax(start, end))
  }
}

extension Text.Weight {
  /// SwiftUI's nine weights are OpenType's 100 to 900, in order.
  fileprivate var pango: PangoWeight {
    PangoWeight(rawValue: 100 * UInt32(Self.allCases.prefix { $0 != self }.count + 1))
  }
}

extension Text.Alignment {
  /// Pango swaps left and right for a right-to-left paragraph.
  fileprivate var pango: PangoAlignment {
    switch self {
    case .leading: PANGO_ALIGN_LEFT
    case .center: PANGO_ALIGN_CENTER
    case .trailing: PANGO_ALIGN_RIGHT
    }
  }
}
