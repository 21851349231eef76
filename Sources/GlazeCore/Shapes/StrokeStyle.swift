/// How an outline is drawn as a line. Lengths are in points.
public struct StrokeStyle: Hashable, Sendable {
  public var lineWidth: Double
  public var lineCap: LineCap
  /// Lengths that are drawn and left out by turns; an odd number of them repeats. With none, or
  /// none above 0, the line is solid.
  public var dash: [Double]
  /// How far into the dashes the line starts.
  public var dashPhase: Double
  /// The part that is drawn, in shares of the outline's length. The dashes start at its start.
  public var trim: ClosedRange<Double>

  public init(
    lineWidth: Double = 1, lineCap: LineCap = .butt, dash: [Double] = [], dashPhase: Double = 0,
    trim: ClosedRange<Double> = 0...1
  ) {
    self.lineWidth = lineWidth
    self.lineCap = lineCap
    self.dash = dash
    self.dashPhase = dashPhase
    self.trim = trim
  }

  package func scaled(by factor: Double) -> StrokeStyle {
    StrokeStyle(
      lineWidth: lineWidth * factor, lineCap: lineCap, dash: dash.map { $0 * factor },
      dashPhase: dashPhase * factor, trim: trim)
  }
}

/// The ends of a dash or a trimmed line. Shaders know a cap by its place in this list.
public enum LineCap: String, CaseIterable, Sendable { case butt, round, square }

extension Frame {
  /// Nil for a layer that is filled. Only a dashed stroke allocates.
  package func strokeStyle(of node: Node) -> StrokeStyle? {
    guard node.stroke.isGiven else { return nil }
    var style = StrokeStyle(
      lineWidth: number(node.stroke), lineCap: node.lineCap, dashPhase: number(node.dashPhase))
    if node.dash.isGiven { style.dash = Array(values[node.dash.range]) }
    if node.trim.isGiven {
      // As in SwiftUI, a trim that ends before it starts is empty.
      let ends = vector(node.trim)
      style.trim = ends.x...ends.max()
    }
    return style
  }
}
