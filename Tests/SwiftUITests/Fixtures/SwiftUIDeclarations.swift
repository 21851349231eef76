// The signatures of as much of SwiftUI as exported code and the fixtures use. Nothing here runs.
import Foundation

protocol View {}
protocol ShapeStyle {}
protocol Shape: View {}

@resultBuilder enum ViewBuilder {
  static func buildBlock<Content: View>(_ content: Content) -> Content { content }
}

func preview(@ViewBuilder _ content: () -> some View) {}

struct Color: View, ShapeStyle {
  enum RGBColorSpace { case sRGB, sRGBLinear, displayP3 }

  init(
    _ colorSpace: RGBColorSpace = .sRGB, red: Double, green: Double, blue: Double,
    opacity: Double = 1
  ) {}
  init(hue: Double, saturation: Double, brightness: Double, opacity: Double = 1) {}

  func opacity(_ opacity: Double) -> Color { self }
  func mix(with rhs: Color, by fraction: Double, in colorSpace: Gradient.ColorSpace = .perceptual)
    -> Color
  { self }
}

extension ShapeStyle where Self == Color {
  static var red: Color { fatalError() }
  static var orange: Color { fatalError() }
  static var yellow: Color { fatalError() }
  static var green: Color { fatalError() }
  static var mint: Color { fatalError() }
  static var teal: Color { fatalError() }
  static var cyan: Color { fatalError() }
  static var blue: Color { fatalError() }
  static var indigo: Color { fatalError() }
  static var purple: Color { fatalError() }
  static var pink: Color { fatalError() }
  static var brown: Color { fatalError() }
  static var gray: Color { fatalError() }
  static var black: Color { fatalError() }
  static var white: Color { fatalError() }
  static var clear: Color { fatalError() }
}

enum Gradient {
  enum ColorSpace { case device, perceptual }
}

struct MeshGradient: View, ShapeStyle {
  struct BezierPoint {
    var position: SIMD2<Float>
    var leadingControlPoint: SIMD2<Float>
    var topControlPoint: SIMD2<Float>
    var trailingControlPoint: SIMD2<Float>
    var bottomControlPoint: SIMD2<Float>
  }

  enum Locations {
    case points([SIMD2<Float>])
    case bezierPoints([BezierPoint])
  }

  enum Colors { case colors([Color]) }

  init(
    width: Int, height: Int, points: [SIMD2<Float>], colors: [Color], background: Color = .clear,
    smoothsColors: Bool = true, colorSpace: Gradient.ColorSpace = .device
  ) {}
  init(
    width: Int, height: Int, bezierPoints: [BezierPoint], colors: [Color],
    background: Color = .clear, smoothsColors: Bool = true,
    colorSpace: Gradient.ColorSpace = .device
  ) {}
  init(
    width: Int, height: Int, locations: Locations, colors: Colors, background: Color = .clear,
    smoothsColors: Bool = true, colorSpace: Gradient.ColorSpace = .device
  ) {}
}

enum RoundedCornerStyle { case circular, continuous }
struct Rectangle: Shape {}
struct Circle: Shape {}
struct Ellipse: Shape {}
struct Capsule: Shape { var style = RoundedCornerStyle.continuous }
struct RoundedRectangle: Shape {
  var cornerRadius: CGFloat
  var style = RoundedCornerStyle.continuous
}

struct ZStack<Content: View>: View {
  init(@ViewBuilder content: () -> Content) {}
}

struct TimelineView<Content: View>: View {
  enum Schedule { case animation }
  struct Context { let date: Date }
  init(
    _ schedule: Schedule, @ViewBuilder content: @escaping (TimelineView<Color>.Context) -> Content
  ) {}
}

struct PhaseAnimator<Phase: Equatable, Content: View>: View {
  init(
    _ phases: some Sequence<Phase>, @ViewBuilder content: @escaping (Phase) -> Content,
    animation: @escaping (Phase) -> Animation? = { _ in nil }
  ) {}
}

struct Animation {
  static func linear(duration: TimeInterval) -> Animation { Animation() }
  static func easeIn(duration: TimeInterval) -> Animation { Animation() }
  static func easeOut(duration: TimeInterval) -> Animation { Animation() }
  static func easeInOut(duration: TimeInterval) -> Animation { Animation() }
  static func timingCurve(
    _ p1x: Double, _ p1y: Double, _ p2x: Double, _ p2y: Double, duration: TimeInterval = 0.35
  ) -> Animation { Animation() }
  func repeatForever(autoreverses: Bool = true) -> Animation { self }
}

func withAnimation(_ animation: Animation?, _ body: () -> Void) {}

enum ColorScheme { case light, dark }
struct EnvironmentValues { var colorScheme: ColorScheme }

@propertyWrapper struct Environment<Value> {
  init(_ keyPath: KeyPath<EnvironmentValues, Value>) {}
  var wrappedValue: Value { fatalError() }
}

@propertyWrapper final class State<Value> {
  var wrappedValue: Value
  init(wrappedValue: Value) { self.wrappedValue = wrappedValue }
}

struct Angle { static func degrees(_ degrees: Double) -> Angle { Angle() } }
enum BlendMode { case normal, multiply, screen, plusLighter }

extension View {
  func brightness(_ amount: Double) -> some View { self }
  func contrast(_ amount: Double) -> some View { self }
  func saturation(_ amount: Double) -> some View { self }
  func hueRotation(_ angle: Angle) -> some View { self }
  func blendMode(_ blendMode: BlendMode) -> some View { self }
  func compositingGroup() -> some View { self }
  func scaleEffect(_ s: CGFloat) -> some View { self }
  func scaleEffect(x: CGFloat = 1, y: CGFloat = 1) -> some View { self }
  func frame(width: CGFloat? = nil, height: CGFloat? = nil) -> some View { self }
  func clipShape(_ shape: some Shape) -> some View { self }
  func opacity(_ opacity: Double) -> some View { self }
  func blur(radius: CGFloat, opaque: Bool = false) -> some View { self }
  func shadow(color: Color = .black, radius: CGFloat, x: CGFloat = 0, y: CGFloat = 0) -> some View {
    self
  }
  func background(_ style: some ShapeStyle) -> some View { self }
  func ignoresSafeArea() -> some View { self }
  func onAppear(perform action: (() -> Void)? = nil) -> some View { self }
  func animation(_ animation: Animation?, value: some Equatable) -> some View { self }
}
