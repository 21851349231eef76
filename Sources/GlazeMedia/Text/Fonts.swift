import CPango
import GlazeCore
import Synchronization

/// The installed fonts. Pango's objects are not thread-safe, so all use of them is under one lock.
struct Fonts: ~Copyable {
  static let shared = Mutex(Fonts())

  /// Names that stand for whichever family the system prefers.
  private static let generics = [
    "sans-serif", "serif", "monospace", "system-ui", "cursive", "fantasy",
  ]

  private let map = pango_cairo_font_map_new()
  /// A `PangoContext` whose layouts are unhinted, and so the same at every scale.
  let context: OpaquePointer
  /// The family that each font file was installed as, by its content.
  private var fileFamilies: [[UInt8]: String] = [:]

  private init() {
    context = pango_font_map_create_context(map)
    pango_context_set_round_glyph_positions(context, 0)
    let options = cairo_font_options_create()
    cairo_font_options_set_hint_style(options, CAIRO_HINT_STYLE_NONE)
    cairo_font_options_set_hint_metrics(options, CAIRO_HINT_METRICS_OFF)
    pango_cairo_context_set_font_options(context, options)
    cairo_font_options_destroy(options)
  }

  /// A name that stands for the faces in `file`, and for no installed font.
  mutating func family(of file: FontFile) throws -> String {
    if let known = fileFamilies[file.bytes] { return known }
    let family = "Glaze font file \(fileFamilies.count + 1)"
    try file.install(as: family)
    pango_fc_font_map_config_changed(OpaquePointer(map))
    fileFamilies[file.bytes] = family
    return family
  }

  /// The first installed family of a list such as `SF Pro, sans-serif`. Left to itself, Pango
  /// would put another in the place of a missing one and say nothing.
  func family(among list: String) throws -> String {
    let wanted = list.split(separator: ",").map { $0.split(separator: " ").joined(separator: " ") }
    if let file = wanted.first(where: \.namesFontFile) {
      throw Diagnostic("a list of fonts takes only installed families; give '\(file)' by itself")
    }
    // Listing the fonts takes milliseconds, which the default font need not pay.
    if let first = wanted.first, Self.generics.contains(first) { return first }
    let known = Self.generics + families.sorted()
    for name in wanted {
      if let match = known.first(where: { $0.lowercased() == name.lowercased() }) { return match }
    }
    var error = Diagnostic.unknown("font", list, among: known)
    error.message += " (fc-list shows what is installed; a .ttf or .otf file works too)"
    throw error
  }

  private var families: [String] {
    var list: UnsafeMutablePointer<UnsafeMutablePointer<PangoFontFamily>?>?
    var count: Int32 = 0
    pango_font_map_list_families(map, &list, &count)
    defer { g_free(list) }
    return UnsafeBufferPointer(start: list, count: Int(count)).map {
      String(cString: pango_font_family_get_name($0))
    }
  }
}
