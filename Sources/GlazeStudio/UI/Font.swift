import CImGui

/// The interface's fonts: the system's own, or Dear ImGui's where none is installed.
enum Font: Int32, CaseIterable {
  case regular, bold, code

  static func addAll() {
    for font in allCases { ui_add_font(font.path, Float(Theme.lineHeight), glyphRanges) }
  }

  /// Latin, Greek, Cyrillic, punctuation and the euro sign, in pairs of first and last.
  private nonisolated(unsafe) static let glyphRanges: UnsafePointer<UInt16> = {
    let ranges: [UInt16] = [
      0x20, 0x17F, 0x391, 0x3C9, 0x400, 0x45F, 0x2013, 0x203A, 0x20AC, 0x20AC, 0,
    ]
    let storage = UnsafeMutablePointer<UInt16>.allocate(capacity: ranges.count)
    storage.initialize(from: ranges, count: ranges.count)
    return UnsafePointer(storage)
  }()

  /// In Fontconfig's syntax, where a bare hyphen would begin a size.
  private var pattern: String {
    switch self {
    case .regular: #"Noto Sans,system\-ui,sans\-serif"#
    case .bold: Font.regular.pattern + ":bold"
    case .code: "Noto Sans Mono,monospace"
    }
  }

  private var path: String? {
    guard let wanted = FcNameParse(pattern) else { return nil }
    defer { FcPatternDestroy(wanted) }
    FcConfigSubstitute(nil, wanted, FcMatchPattern)
    FcDefaultSubstitute(wanted)
    var result = FcResultMatch
    guard let match = FcFontMatch(nil, wanted, &result) else { return nil }
    defer { FcPatternDestroy(match) }
    var file: UnsafeMutablePointer<FcChar8>?
    FcPatternGetString(match, FC_FILE, 0, &file)
    // Dear ImGui aborts on a format that it cannot read.
    return file.map { String(cString: $0) }.flatMap { $0.lowercased().hasSuffix(".ttf") ? $0 : nil }
  }
}
