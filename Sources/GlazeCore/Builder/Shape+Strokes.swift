extension Shape {
  public func stroke(_ content: some ShapeStyle, lineWidth: any Scalar = 1) -> Layer {
    fill(content).setting(Layer.stroke, to: lineWidth.asValue)
  }

  public func stroke(_ color: Color, lineWidth: any Scalar = 1) -> Layer {
    fill(color).setting(Layer.stroke, to: lineWidth.asValue)
  }

  public func stroke(_ content: some ShapeStyle, style: StrokeStyle) -> Layer {
    fill(content).stroked(style)
  }

  public func stroke(_ color: Color, style: StrokeStyle) -> Layer { fill(color).stroked(style) }

  /// The part of the outline between two shares of its length, to be stroked.
  public func trim(from start: any Scalar = 0, to end: any Scalar = 1) -> TrimmedShape<Self> {
    TrimmedShape(shape: self, ends: [start.asValue, end.asValue])
  }
}

/// Part of a shape's outline. It can be stroked, but not filled.
public struct TrimmedShape<Whole: Shape> {
  fileprivate let shape: Whole
  fileprivate let ends: Value

  public func stroke(_ content: some ShapeStyle, lineWidth: any Scalar = 1) -> Layer {
    shape.stroke(content, lineWidth: lineWidth).setting(Layer.trim, to: ends)
  }

  public func stroke(_ color: Color, lineWidth: any Scalar = 1) -> Layer {
    shape.stroke(color, lineWidth: lineWidth).setting(Layer.trim, to: ends)
  }

  public func stroke(_ content: some ShapeStyle, style: StrokeStyle) -> Layer {
    shape.stroke(content, style: style).setting(Layer.trim, to: ends)
  }

  public func stroke(_ color: Color, style: StrokeStyle) -> Layer {
    shape.stroke(color, style: style).setting(Layer.trim, to: ends)
  }
}

extension LayerContent {
  /// Shifts a stroke's dashes. Unlike a `StrokeStyle`'s phase, this can be a formula.
  public func dashPhase(_ phase: any Scalar) -> Layer {
    setting(Layer.dashPhase, to: phase.asValue)
  }
}

extension Layer {
  fileprivate func stroked(_ style: StrokeStyle) -> Layer {
    var layer = setting(Self.stroke, to: style.lineWidth.asValue)
    layer.settings[Self.lineCap] = .text(style.lineCap.rawValue)
    if !style.dash.isEmpty {
      layer.settings[Self.dash] = .list(style.dash.map(\.asValue))
      layer.settings[Self.dashPhase] = style.dashPhase.asValue
    }
    if style.trim != 0...1 {
      layer.settings[Self.trim] = Value(Vector(style.trim.lowerBound, style.trim.upperBound))
    }
    return layer
  }
}
