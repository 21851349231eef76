/// A scene at one moment, as plain values. Glaze reads its `json`, and `LayerCompositor` draws it.
///
/// This target imports nothing of Glaze's, so the two cannot share a mistake.
package struct Sketch: Sendable {
  /// In points. It leaves room for a layer of over 256×256 pixels, which Glaze draws in cells.
  package static let size = SIMD2(368, 304)
  /// The moment that a sketch describes, in seconds. Some of its numbers differ at other moments.
  package static let time = 1.0

  var background: Color
  var layers: [Layer]

  /// Straight sRGB and alpha, from 0 to 1.
  typealias Color = SIMD4<Double>

  struct Layer {
    var size: Point
    var offset = Point.zero
    var shape: Shape?
    var stroke: Stroke?
    /// Nil for a group.
    var paint: Paint?
    var layers: [Layer] = []
    var effects: [Effect] = []
    /// One layer or none. A struct can hold its own type only in an array.
    var mask: [Layer] = []
    var opacity = 1.0
    var turns: [Turn] = []
    var rotation = 0.0
    var scale = 1.0
    /// `scaleX` and `scaleY`.
    var stretch = Point.one
    var blend = Blend.normal
    var isCompositingGroup = false
    /// Whether its numbers are written as formulas of time.
    var moves = false
  }

  enum Shape {
    case rectangle, circle, ellipse
    case roundedRectangle(radius: Double, isContinuous: Bool)
    case capsule(isContinuous: Bool)
    case tiles(Tiles)
    case text(Lettering)
    case svg, png
  }

  struct Tiles {
    var columns: Int
    var rows: Int
    var side: Double
    var spacing: Double
    var roundness: Double
    var isContinuous: Bool

    var size: Point { Point(Double(columns), Double(rows)) * (side + spacing) - spacing }
  }

  struct Stroke {
    enum Cap: String, CaseIterable { case butt, round, square }

    var width: Double
    var dash: [Double] = []
    var dashPhase = 0.0
    var cap = Cap.butt
    var trim = 0.0...1.0

    var isWhole: Bool { dash.isEmpty && trim == 0...1 }
  }

  enum Paint {
    case color(Color)
    case gradient(Color)
    case linearGradient(Stops, start: Point, end: Point)
    case radialGradient(Stops, center: Point, radii: ClosedRange<Double>)
    case angularGradient(Stops, center: Point, angles: ClosedRange<Double>)
    case mesh(ReferenceMesh, background: Color)
    case image(ContentMode)
    case shader(amount: Double)
    case backdrop(blur: Double)
  }

  struct Stops {
    var colors: [Color]
    var locations: [Double]
    var isPerceptual: Bool
  }

  enum ContentMode: String, CaseIterable { case fill, fit, stretch }

  enum Effect {
    case brightness(Double)
    case contrast(Double)
    case saturation(Double)
    case hueRotation(Double)
    case grain(opacity: Double, blend: Blend)
    case colorEffect(amount: Double)
    case shadow(Shadow)
    case blur(radius: Double, isOpaque: Bool)
    case distortionEffect(amount: Double)
    case layerEffect(amount: Double)
  }

  struct Shadow {
    var isInner: Bool
    var radius: Double
    var color: Color
    var offset: Point
  }

  /// A `rotation3D`.
  struct Turn {
    var angle: Double
    var axis: SIMD3<Double>
    var anchor: Point
    var perspective: Double
  }

  enum Blend: String, CaseIterable {
    case normal, multiply, screen, overlay, darken, lighten, colorDodge, colorBurn, softLight
    case hardLight, difference, exclusion, hue, saturation, color, luminosity
    case sourceAtop, destinationOver, destinationOut, plusDarker, plusLighter
  }
}
