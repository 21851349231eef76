package enum FlatColor {
  package static let color = Parameter(
    "color", .color, .value(.color(.black)), summary: "The colour")
  package static let kind = Kind(
    "color", summary: "One flat colour", parameters: [color], keepsOpaque: true)
}

public struct ColorGradient: Sendable {
  public let part: Part

  public static let kind = Kind(
    "gradient", summary: "A colour's own gradient: a little lighter at the top",
    parameters: [FlatColor.color], keepsOpaque: true)
}

/// What the linear, radial and angular gradients share.
package enum GradientStops {
  package static let colors = Parameter(
    "colors", .list(.color), .required, summary: "From 1 to 32 colours")
  package static let locations = Parameter(
    "locations", .list(.number), .optional, limits: 0...1,
    summary: "Where each colour lies, in rising order. By default they are evenly spaced")
  package static let center = Parameter(
    "center", .vector, .value([0.5, 0.5]), slider: 0...1, summary: "In the layer's unit square")
  package static let colorSpace = Parameter(
    "colorSpace", choosing: ColorSpace.perceptual, summary: "Where colours are blended")

  static func kind(_ name: String, summary: String, geometry: [Parameter]) -> Kind {
    let parameters = [colors, locations] + geometry + [colorSpace]
    return Kind(name, summary: summary, parameters: parameters, keepsOpaque: true) { part in
      let count = part.count(of: colors)
      guard (1...32).contains(count) else {
        throw Diagnostic("a gradient has from 1 to 32 colours, not \(count)", about: colors)
      }
      guard let given = part[locations] else { return }
      let places = given.list?.compactMap(\.number) ?? []
      guard given.count == count, places == places.sorted() else {
        throw Diagnostic("give \(count) locations in rising order, one a colour", about: locations)
      }
    }
  }
}

public struct LinearGradient: Sendable {
  public let part: Part

  package static let startPoint = Parameter(
    "startPoint", .vector, .value([0.5, 0]), slider: 0...1, summary: "In the layer's unit square")
  package static let endPoint = Parameter(
    "endPoint", .vector, .value([0.5, 1]), slider: 0...1, summary: "In the layer's unit square")

  public static let kind = GradientStops.kind(
    "linearGradient", summary: "Colours along a line", geometry: [startPoint, endPoint])
}

public struct RadialGradient: Sendable {
  public let part: Part

  package static let startRadius = Parameter(
    "startRadius", .number, .value(0), limits: Parameter.anyLength, slider: 0...500,
    summary: "Points from the centre to the first colour")
  package static let endRadius = Parameter(
    "endRadius", .number, .optional, limits: Parameter.anyLength, slider: 0...500,
    summary: "Points from the centre to the last colour. By default, half the shorter side")

  public static let kind = GradientStops.kind(
    "radialGradient", summary: "Colours in rings",
    geometry: [GradientStops.center, startRadius, endRadius])
}

public struct AngularGradient: Sendable {
  public let part: Part

  package static let startAngle = Parameter(
    "startAngle", .number, .value(0), slider: -360...360,
    summary: "Degrees clockwise from the right to the first colour")
  package static let endAngle = Parameter(
    "endAngle", .number, .optional, slider: -360...360,
    summary: "Degrees to the last colour. By default, a full turn later")

  public static let kind = GradientStops.kind(
    "angularGradient", summary: "Colours around a point",
    geometry: [GradientStops.center, startAngle, endAngle])
}
