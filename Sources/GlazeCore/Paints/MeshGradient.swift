public struct MeshGradient: Sendable {
  public let part: Part

  private static let sides = 2...Double(Limit.meshSide.maximum)
  private static let coordinates = -1000.0...1000

  package static let width = Parameter(
    "width", .integer, .required, limits: sides, slider: 2...16, summary: "Vertices in a row")
  package static let height = Parameter(
    "height", .integer, .required, limits: sides, slider: 2...16, summary: "Vertices in a column")
  package static let points = Parameter(
    "points", .list(.vector), .optional, limits: coordinates, slider: 0...1,
    summary: "The vertices, row by row, in the layer's unit square. By default, an even grid")
  package static let bezierPoints = Parameter(
    "bezierPoints", .list(.list(.vector, count: 5)), .optional, limits: coordinates, slider: 0...1,
    summary: "In place of points: [position, leading, top, trailing, bottom] for each vertex")
  package static let colors = Parameter(
    "colors", .list(.color), .required, summary: "One for each vertex")
  package static let background = Parameter(
    "background", .color, .value(.color(.clear)), summary: "Fills what no patch covers")
  package static let smoothsColors = Parameter(
    "smoothsColors", .flag, .value(true), summary: "Blends colours cubically, not linearly")
  package static let colorSpace = Parameter(
    "colorSpace", choosing: ColorSpace.device, summary: "Where colours are blended")

  public static let kind = Kind(
    "mesh", summary: "SwiftUI's MeshGradient",
    parameters: [
      width, height, points, bezierPoints, colors, background, smoothsColors, colorSpace,
    ]
  ) { part in
    guard part[points] == nil || part[bezierPoints] == nil else {
      throw Diagnostic("give 'points' or 'bezierPoints', not both", about: bezierPoints)
    }
    let (columns, rows) = (part.integer(width), part.integer(height))
    for list in [points, bezierPoints, colors] {
      guard let count = part[list]?.count, count != columns * rows else { continue }
      throw Diagnostic(
        "a \(columns)×\(rows) mesh needs \(columns * rows) \(list.name), but has \(count)",
        about: list)
    }
  }

  /// The points of a mesh that gives none.
  package static func evenPoints(width: Int, height: Int) -> [Vector] {
    (0..<width * height).map {
      Vector(Double($0 % width) / Double(width - 1), Double($0 / width) / Double(height - 1))
    }
  }
}
