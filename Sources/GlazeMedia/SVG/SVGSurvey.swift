import FoundationEssentials
import GlazeCore
import GlazeFormats

/// What an SVG will cost to draw, counted from its elements before librsvg is asked to.
struct SVGSurvey: Sendable {
  /// librsvg holds each of these twice, at four bytes a pixel.
  private static let embeddedPixels = Limit(
    maximum: 64_000_000, name: "pixels in the pictures inside an SVG")
  /// Properties that have an element drawn to a surface of its own first.
  private static let isolating = ["opacity", "mask", "filter"]

  /// How many translucent, masked or filtered elements can be open at once.
  private(set) var groupDepth = 0
  /// Its filter primitives, and the places that use a filter.
  private var filterSteps = 0

  /// The most pixels at which its filters are quick; nil if it has none.
  var mostFilteredPixels: Int? {
    filterSteps > 0 ? ((32 << 20) / filterSteps).clamped(to: 1 << 20...4 << 20) : nil
  }

  init() {}

  /// Throws if the SVG is past a limit, and warns of what it links to, which will not be drawn.
  init(_ root: XMLElement, file: String, warnings: Warnings) throws {
    var copies = CopyCounter(file: file)
    var pixels = 0
    try root.visit { element in
      let place = Diagnostic.Location(file: file, line: element.line)
      copies.add(element)
      if element.name.hasPrefix("fe") || element.sets("filter") { filterSteps += 1 }
      guard ["image", "use", "feImage"].contains(element.name), let link = element["href"],
        !link.hasPrefix("#")
      else { return }
      guard link.hasPrefix("data:") else {
        return warnings.add(
          "an SVG cannot read other files, so '\(link.prefix(60))' is left out; embed it in the SVG",
          at: place)
      }
      pixels += try Self.pixels(inDataURL: link, at: place, warnings: warnings)
      try Self.embeddedPixels.check(pixels, at: place)
    }
    try copies.check(root)
    groupDepth = Self.groupDepth(of: root)
  }

  private static func groupDepth(of element: XMLElement) -> Int {
    let inner = element.children.map(groupDepth).max() ?? 0
    return inner + (isolating.contains(where: element.sets) ? 1 : 0)
  }

  private static func pixels(
    inDataURL link: String, at place: Diagnostic.Location, warnings: Warnings
  ) throws -> Int {
    let encoded = Data(link.utf8.drop { $0 != .ascii(",") })
    let bytes =
      Data(base64Encoded: encoded, options: .ignoreUnknownCharacters).map(Array.init) ?? []
    switch FileKind(signature: bytes) {
    case .png: return (try? PNGDecoder(bytes, name: place.file))?.header.size.area ?? 0
    case .jpeg: return (try? JPEGDecoder(bytes, name: place.file))?.header.size.area ?? 0
    case nil: return 0
    case let kind?:
      warnings.add(
        "it holds \(kind.rawValue), which may be left out; embed a PNG or JPEG", at: place)
      return 0
    }
  }
}

/// Counts the elements that are drawn once each `use` has been replaced by what it names. Uses of
/// uses multiply, so a kilobyte can ask for millions.
private struct CopyCounter {
  let file: String
  private var written = 0
  private var byID: [String: XMLElement] = [:]
  private var counts: [XMLElement: Int] = [:]

  init(file: String) { self.file = file }

  /// A chart can use one marker for each of its points, so a long file is allowed more.
  private var limit: Limit {
    Limit(maximum: max(100_000, 8 * written), name: "elements in an SVG, with each 'use' expanded")
  }

  mutating func add(_ element: XMLElement) {
    written += 1
    if let id = element["id"], byID[id] == nil { byID[id] = element }
  }

  mutating func check(_ root: XMLElement) throws { _ = try count(root, depth: 1) }

  private mutating func count(_ element: XMLElement, depth: Int) throws -> Int {
    let place = Diagnostic.Location(file: file, line: element.line)
    try Limit(maximum: 256, name: "levels of nesting in an SVG").check(depth, at: place)
    if let known = counts[element] { return known }
    // librsvg draws nothing for a use that leads back to itself.
    counts[element] = 0
    var total = 1
    for child in element.children where child.name != "defs" {
      total += try count(child, depth: depth + 1)
    }
    if element.name == "use", let target = element["href"].flatMap({ byID[String($0.dropFirst())] })
    {
      total += try count(target, depth: depth + 1)
    }
    try limit.check(total, at: place)
    counts[element] = total
    return total
  }
}

extension XMLElement {
  /// Whether an attribute or its `style` gives `property` a value that has an effect.
  fileprivate func sets(_ property: String) -> Bool {
    let value = self[attributeOrStyle: property]
    return value != nil && value != "none" && value != "1"
  }

  private subscript(attributeOrStyle property: String) -> String? {
    self["style"].flatMap { CSS.declarations(in: $0).last { $0.name == property }?.value }
      ?? self[property]
  }
}
