/// Anything that can stand in a scene, as a `View` does in SwiftUI. Building never fails:
/// mistakes are reported when the scene is first used.
public protocol LayerContent {
  var layer: Layer { get }
}

extension Layer: LayerContent {
  public var layer: Layer { self }
}

/// Alone, a shape is filled with black.
public protocol Shape: LayerContent {
  var part: Part { get }
}

/// What a shape is filled with. Alone, it fills a rectangle.
public protocol ShapeStyle: LayerContent {
  var part: Part { get }
}

extension Shape {
  public var layer: Layer { fill(.black) }

  public func fill(_ style: some ShapeStyle) -> Layer { Layer(shape: part, paint: style.part) }
  public func fill(_ color: Color) -> Layer { Layer(shape: part, paint: color.part) }
}

extension ShapeStyle {
  public var layer: Layer { Layer(paint: part) }
}

/// A number, or a formula such as `50 * Formula.roll`.
public protocol Scalar {
  var asValue: Value { get }
}

extension Double: Scalar {
  public var asValue: Value { .number(self) }
}

extension Int: Scalar {
  public var asValue: Value { .number(Double(self)) }
}

extension Formula: Scalar {
  public var asValue: Value { Value(self) }

  public static let time = Formula(Variable.time)
  public static let pointerX = Formula(Variable.pointerX)
  public static let pointerY = Formula(Variable.pointerY)
  public static let roll = Formula(Variable.roll)
  public static let pitch = Formula(Variable.pitch)
}

@resultBuilder
public enum LayerBuilder {
  public static func buildExpression(_ content: some LayerContent) -> [Layer] { [content.layer] }
  public static func buildBlock(_ groups: [Layer]...) -> [Layer] { groups.flatMap { $0 } }
  public static func buildArray(_ groups: [[Layer]]) -> [Layer] { groups.flatMap { $0 } }
  public static func buildOptional(_ layers: [Layer]?) -> [Layer] { layers ?? [] }
  public static func buildEither(first layers: [Layer]) -> [Layer] { layers }
  public static func buildEither(second layers: [Layer]) -> [Layer] { layers }
}

extension Scene {
  /// With a `size`, that many points are scaled to fit whatever the scene is drawn into.
  public init(
    size: Vector? = nil, background: Color = .clear, appearance: Appearance = .light,
    systemColors: SystemColors = .ios18, states: [State] = [], @LayerBuilder content: () -> [Layer]
  ) {
    self.init(layers: content(), states: states)
    settings[Self.size] = size.map(Value.init)
    settings[Self.background] = .color(background)
    settings[Self.appearance] = .text(appearance.rawValue)
    palette.systemColors = systemColors
  }
}

extension Part {
  /// Parameters that are nil keep their defaults.
  init(_ kind: Kind, setting values: KeyValuePairs<Parameter, Value?>) {
    self.init(kind)
    for (parameter, value) in values { self[parameter] = value }
  }
}
