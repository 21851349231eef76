import CRsvg
import FoundationEssentials
import GlazeCore
import GlazeFormats

/// What an SVG will cost to draw, counted from its elements before librsvg is asked to.
struct SVGSurvey: Sendable {
  /// librsvg holds each of these twice, at four bytes a pixel.
  private static let embeddedLimit = Limit(
    maximum: 64_000_000, name: "pixels in the pictures inside an SVG")
  /// Properties that have an element drawn to a surface of its own first.
  private static let isolating = ["opacity", "mask", "filter"]

  /// How many translucent, masked or filtered elements can be open at once.
  private(set) var groupDepth = 0
  private var filterUses = 0
  private var filterPrimitives = 0
  private var embeddedPixels = 0

  /// The most pixels at which its filters are quick; nil if it uses none.
  var mostFilteredPixels: Int? {
    guard filterUses > 0 else { return nil }
    return ((32 << 20) / (filterUses + filterPrimitives)).clamped(to: 1 << 20...4 << 20)
  }

  init() {}

  /// Throws if the SVG is past a limit, and warns of what it links to, which will not be drawn.
  init(_ root: XMLElement, styledBy sheet: StyleSheet, file: String, warnings: Warnings) throws {
    var uses = SVGUseCounter(file: file)
    let filtered = sheet.selectorWords(setting: ["filter"])
    try root.visit { element in
      uses.add(element)
      if element.name.hasPrefix("fe") { filterPrimitives += 1 }
      if element.maySet(["filter"], selectorWords: filtered) { filterUses += 1 }
      // A switch has other content to draw in its place.
      if element.name != "switch",
        let html = element.children.first(where: { $0.name == "foreignObject" })
      {
        warnings.add(
          "HTML in a foreignObject is left out; convert it to SVG text or paths",
          at: Diagnostic.Location(file: file, line: html.line))
      }
      guard ["image", "use", "feImage"].contains(element.name), let link = element["href"],
        !link.hasPrefix("#")
      else { return }
      let place = Diagnostic.Location(file: file, line: element.line)
      guard link.hasPrefix("data:") else {
        return warnings.add(
          "an SVG cannot read other files, so '\(link.prefix(60))' is left out; embed it in the SVG",
          at: place)
      }
      try add(dataURL: link, at: place, warnings: warnings)
      try Self.embeddedLimit.check(embeddedPixels, at: place)
    }
    try uses.check(root)
    groupDepth += Self.groupDepth(of: root, isolated: sheet.selectorWords(setting: Self.isolating))
  }

  private static func groupDepth(of element: XMLElement, isolated: Set<String>) -> Int {
    let inner = element.children.map { groupDepth(of: $0, isolated: isolated) }.max() ?? 0
    return inner + (element.maySet(isolating, selectorWords: isolated) ? 1 : 0)
  }

  private mutating func add(dataURL link: String, at place: Diagnostic.Location, warnings: Warnings)
    throws
  {
    let type = link.prefix { $0 != "," }
    let bytes = Self.content(
      String(link[type.endIndex...].dropFirst()), isBase64: type.hasSuffix("base64"))
    if type.contains("svg"), bytes.contains(.ascii("<")) {
      let inner = try SVGSource(bytes, name: place.file, warnings: warnings).survey
      embeddedPixels += inner.embeddedPixels
      groupDepth = max(groupDepth, inner.groupDepth)
      return
    }
    switch FileKind(signature: bytes) {
    case .png: embeddedPixels += (try? PNGDecoder(bytes, name: place.file))?.header.size.area ?? 0
    case .jpeg: embeddedPixels += (try? JPEGDecoder(bytes, name: place.file))?.header.size.area ?? 0
    case let kind:
      warnings.add(
        "it holds \(kind?.rawValue ?? "unknown data"), which may be left out; embed a PNG or JPEG",
        at: place)
    }
  }

  private static func content(_ encoded: String, isBase64: Bool) -> [UInt8] {
    guard !isBase64 else {
      return Array(Data(base64Encoded: encoded, options: .ignoreUnknownCharacters) ?? Data())
    }
    // A URL's reader keeps a percent sign that starts no escape, where GLib gives up.
    guard let text = g_uri_unescape_string(encoded, nil) else { return Array(encoded.utf8) }
    defer { g_free(text) }
    return Array(String(cString: text).utf8)
  }
}
