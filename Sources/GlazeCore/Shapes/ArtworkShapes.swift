public struct Text: Sendable {
  public let part: Part

  public enum Weight: String, CaseIterable, Sendable {
    case ultraLight, thin, light, regular, medium, semibold, bold, heavy, black
  }

  public enum Alignment: String, CaseIterable, Sendable { case leading, center, trailing }

  package static let string = Parameter("string", .text, .required, summary: "Plain text")
  package static let font = Parameter(
    "font", .text, .value("sans-serif"), summary: "An installed family, or a font file")
  package static let size = Parameter(
    "size", .number, .value(17), limits: 0.1...100_000, slider: 8...600, isAnimatable: false,
    summary: "The font size in points")
  package static let weight = Parameter("weight", choosing: Weight.regular, summary: "Of the font")
  package static let italic = Parameter("italic", .flag, .value(false), summary: "Slants the font")
  package static let alignment = Parameter(
    "alignment", choosing: Alignment.center, summary: "Of several lines")
  package static let tracking = Parameter(
    "tracking", .number, .value(0), slider: -10...40, isAnimatable: false,
    summary: "Points added between characters")
  package static let lineSpacing = Parameter(
    "lineSpacing", .number, .value(0), slider: -20...60, isAnimatable: false,
    summary: "Points added between lines")
  package static let wrapWidth = Parameter(
    "wrapWidth", .number, .optional, limits: Parameter.anyLength, slider: 0...1000,
    isAnimatable: false, summary: "Points at which lines wrap. By default, only a newline ends one")

  public static let kind = Kind(
    "text", summary: "Text in any font and script",
    parameters: [string, font, size, weight, italic, alignment, tracking, lineSpacing, wrapWidth])
}

public struct SVG: Sendable {
  public let part: Part

  package static let file = Parameter("file", .file, .required, summary: "An SVG file")
  public static let kind = Kind("svg", summary: "What an SVG file covers", parameters: [file])
}

public struct AlphaMask: Sendable {
  public let part: Part

  package static let file = Parameter(
    "file", .file, .required, summary: "A PNG, WebP or other picture")
  public static let kind = Kind("png", summary: "A picture's alpha", parameters: [file])
}
