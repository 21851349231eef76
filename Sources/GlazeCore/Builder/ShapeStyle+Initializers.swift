extension Color: ShapeStyle {
  public var part: Part { Part(FlatColor.kind, setting: [FlatColor.color: .color(self)]) }

  public var gradient: ColorGradient {
    ColorGradient(part: Part(ColorGradient.kind, setting: [FlatColor.color: .color(self)]))
  }
}

extension ColorGradient: ShapeStyle {}

extension LinearGradient: ShapeStyle {
  public init(
    colors: [Color], locations: [Double]? = nil, startPoint: Vector = .top,
    endPoint: Vector = .bottom, colorSpace: ColorSpace? = nil
  ) {
    part = Part(
      Self.kind, colors: colors, locations: locations, colorSpace: colorSpace,
      setting: [Self.startPoint: Value(startPoint), Self.endPoint: Value(endPoint)])
  }
}

extension RadialGradient: ShapeStyle {
  public init(
    colors: [Color], locations: [Double]? = nil, center: Vector = .center,
    startRadius: (any Scalar)? = nil, endRadius: (any Scalar)? = nil, colorSpace: ColorSpace? = nil
  ) {
    part = Part(
      Self.kind, colors: colors, locations: locations, colorSpace: colorSpace,
      setting: [
        GradientStops.center: Value(center), Self.startRadius: startRadius?.asValue,
        Self.endRadius: endRadius?.asValue,
      ])
  }
}

extension AngularGradient: ShapeStyle {
  /// Angles are in degrees.
  public init(
    colors: [Color], locations: [Double]? = nil, center: Vector = .center,
    startAngle: (any Scalar)? = nil, endAngle: (any Scalar)? = nil, colorSpace: ColorSpace? = nil
  ) {
    part = Part(
      Self.kind, colors: colors, locations: locations, colorSpace: colorSpace,
      setting: [
        GradientStops.center: Value(center), Self.startAngle: startAngle?.asValue,
        Self.endAngle: endAngle?.asValue,
      ])
  }
}

extension MeshGradient: ShapeStyle {
  public init(
    width: Int, height: Int, points: [SIMD2<Float>], colors: [Color], background: Color = .clear,
    smoothsColors: Bool = true, colorSpace: ColorSpace = .device
  ) {
    self.init(
      width: width, height: height, locations: (Self.points, points.map { Value(Vector($0)) }),
      colors: colors, background: background, smoothsColors: smoothsColors, colorSpace: colorSpace)
  }

  public init(
    width: Int, height: Int, bezierPoints: [BezierPoint], colors: [Color],
    background: Color = .clear,
    smoothsColors: Bool = true, colorSpace: ColorSpace = .device
  ) {
    self.init(
      width: width, height: height, locations: (Self.bezierPoints, bezierPoints.map(\.asValue)),
      colors: colors, background: background, smoothsColors: smoothsColors, colorSpace: colorSpace)
  }

  private init(
    width: Int, height: Int, locations: (parameter: Parameter, values: [Value]), colors: [Color],
    background: Color, smoothsColors: Bool, colorSpace: ColorSpace
  ) {
    part = Part(
      Self.kind,
      setting: [
        Self.width: width.asValue, Self.height: height.asValue,
        locations.parameter: .list(locations.values),
        Self.colors: .list(colors.map(Value.color)), Self.background: .color(background),
        Self.smoothsColors: .flag(smoothsColors), Self.colorSpace: .text(colorSpace.rawValue),
      ])
  }

  public struct BezierPoint: Hashable, Sendable {
    fileprivate let asValue: Value

    public init(
      position: SIMD2<Float>, leadingControlPoint: SIMD2<Float>, topControlPoint: SIMD2<Float>,
      trailingControlPoint: SIMD2<Float>, bottomControlPoint: SIMD2<Float>
    ) {
      let points = [
        position, leadingControlPoint, topControlPoint, trailingControlPoint, bottomControlPoint,
      ]
      asValue = .list(points.map { Value(Vector($0)) })
    }
  }
}

extension Image: ShapeStyle {
  public init(file: String, contentMode: ContentMode = .fill) {
    part = Part(
      Self.kind, setting: [Self.file: .text(file), Self.contentMode: .text(contentMode.rawValue)])
  }
}

extension Backdrop: ShapeStyle {
  public init(blur: (any Scalar)? = nil) {
    part = Part(Self.kind, setting: [Self.blur: blur?.asValue])
  }
}

/// Places in a layer's unit square, named as in SwiftUI's `UnitPoint`.
extension Vector {
  public static var topLeading: Vector { Vector(0, 0) }
  public static var top: Vector { Vector(0.5, 0) }
  public static var topTrailing: Vector { Vector(1, 0) }
  public static var leading: Vector { Vector(0, 0.5) }
  public static var center: Vector { Vector(0.5, 0.5) }
  public static var trailing: Vector { Vector(1, 0.5) }
  public static var bottomLeading: Vector { Vector(0, 1) }
  public static var bottom: Vector { Vector(0.5, 1) }
  public static var bottomTrailing: Vector { Vector(1, 1) }
}

extension Part {
  fileprivate init(
    _ kind: Kind, colors: [Color], locations: [Double]?, colorSpace: ColorSpace?,
    setting values: KeyValuePairs<Parameter, Value?>
  ) {
    self.init(kind, setting: values)
    self[GradientStops.colors] = .list(colors.map(Value.color))
    self[GradientStops.locations] = locations.map { .list($0.map(\.asValue)) }
    self[GradientStops.colorSpace] = colorSpace.map { .text($0.rawValue) }
  }
}
