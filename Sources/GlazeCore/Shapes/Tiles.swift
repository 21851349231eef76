public struct Tiles: Sendable {
  public let part: Part

  package static let columns = Parameter(
    "columns", .integer, .value(8), limits: 1...1e6, slider: 1...64, summary: "Tiles across")
  package static let rows = Parameter(
    "rows", .integer, .value(6), limits: 1...1e6, slider: 1...64, summary: "Tiles down")
  package static let size = Parameter(
    "size", .number, .value(48), limits: 0.001...1e6, slider: 2...128,
    summary: "A tile's side in points. If the layer has a size, the grid is scaled to fit it")
  package static let spacing = Parameter(
    "spacing", .number, .value(2), limits: Parameter.anyLength, slider: 0...32,
    summary: "Points between tiles")
  package static let roundness = Parameter(
    "roundness", .number, .value(0.2), limits: 0...0.5,
    summary: "The corner radius as a share of the side")

  public static let kind = Kind(
    "tiles", summary: "A grid of rounded squares",
    parameters: [columns, rows, size, spacing, roundness, RoundedRectangle.style])
}
