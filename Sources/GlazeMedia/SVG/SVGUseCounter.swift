import GlazeCore

/// Counts the elements that are drawn once each `use` has been replaced by what it names. Uses of
/// uses multiply, so a kilobyte can ask for millions.
struct SVGUseCounter {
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
