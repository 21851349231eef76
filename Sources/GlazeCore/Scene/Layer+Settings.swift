/// The parameters that every layer has.
extension Layer {
  /// How a group places its children.
  package enum Stack: String, CaseIterable, Sendable { case overlay, vertical, horizontal }

  /// A side this long is as long as there is room for, like `.infinity` in a SwiftUI frame.
  package static let allTheRoom = Parameter.anyLength.upperBound

  package static let size = Parameter(
    "size", .vector, .optional, limits: Parameter.anyLength, slider: 0...1000,
    summary: "Width and height in points. By default, the shape's own size or all the room there is"
  )
  package static let offset = Parameter(
    "offset", .vector, .value([0, 0]), slider: -500...500,
    summary: "Points from the place that the layout gives it")
  package static let padding = Parameter(
    "padding", .number, .value(0), slider: 0...100, summary: "Points kept clear on every side of it"
  ).advising("for each edge, use \"edgePadding\": [top, leading, bottom, trailing]")
  package static let edgePadding = Parameter(
    "edgePadding", .list(.number, count: 4), .value([0, 0, 0, 0]), slider: 0...100,
    summary: "Points added to the padding: [top, leading, bottom, trailing]")
  package static let opacity = Parameter(
    "opacity", .number, .value(1), limits: 0...1, summary: "Of the finished layer")
  package static let blendMode = Parameter(
    "blendMode", choosing: BlendMode.normal, summary: "How it meets what lies beneath")
  package static let compositingGroup = Parameter(
    "compositingGroup", .flag, .value(false),
    summary: "Draws a group as one picture, so that its layers blend only with each other")
  package static let scale = Parameter(
    "scale", .number, .value(1), limits: 0...1000, slider: 0...3, summary: "About its centre"
  ).advising("to scale one axis, use 'scaleX' or 'scaleY'")
  package static let scaleX = Parameter(
    "scaleX", .number, .value(1), limits: -1000...1000, slider: -3...3,
    summary: "Multiplies the scale across; a negative one flips the layer")
  package static let scaleY = Parameter(
    "scaleY", .number, .value(1), limits: -1000...1000, slider: -3...3,
    summary: "Multiplies the scale down; a negative one flips the layer")
  package static let rotation = Parameter(
    "rotation", .number, .value(0), slider: -180...180,
    summary: "Degrees clockwise about its centre")
  package static let stroke = Parameter(
    "stroke", .number, .optional, limits: Parameter.anyLength, slider: 0...40,
    summary: "Paints a line this wide, centred on the shape's outline, in place of its inside")
  package static let dash = Parameter(
    "dash", .list(.number), .optional, limits: Parameter.anyLength, slider: 0...40,
    summary: "From 1 to 8 lengths of the stroke, drawn and left out by turns")
  package static let dashPhase = Parameter(
    "dashPhase", .number, .value(0), slider: -100...100,
    summary: "Points into the dashes at which the stroke starts")
  package static let lineCap = Parameter(
    "lineCap", choosing: LineCap.butt, summary: "The ends of dashes and of a trimmed stroke")
  package static let trim = Parameter(
    "trim", .vector, .optional, limits: 0...1,
    summary: "Where the stroke starts and ends, as shares of the outline's length")
  package static let stack = Parameter(
    "stack", choosing: Stack.overlay, summary: "How a group places its layers")
  package static let spacing = Parameter(
    "spacing", .number, .value(8), slider: 0...100, summary: "Points between stacked layers")
  package static let alignment = Parameter(
    "alignment", choosing: Alignment.center,
    summary: "Where a group's layers lie in room that they do not fill")
  package static let spacer = Parameter(
    "spacer", .number, .optional, limits: Parameter.anyLength, slider: 0...100,
    summary:
      "Makes it an empty layer that takes its stack's spare room, and at least this many points")
  package static let fit = Parameter(
    "fit", .flag, .value(false), summary: "Scales it, shadows and all, to fit the room it has")

  /// The parameters that mean nothing without a `stroke`.
  package static let strokeOptions = [dash, dashPhase, lineCap, trim]
  package static let dashCounts = 1...8

  /// Whether one of these parameters can make a difference to this layer.
  package func uses(_ parameter: Parameter) -> Bool {
    if Self.strokeOptions.contains(parameter) { return settings.gives(Self.stroke) }
    if [Self.stack, Self.spacing, Self.alignment].contains(parameter) { return !layers.isEmpty }
    return parameter != Self.spacer || settings.gives(Self.spacer)
  }

  package static let kind = Kind(
    "layer", summary: "A shape and a paint, or a group of layers",
    parameters: [
      size, offset, padding, edgePadding, opacity, blendMode, compositingGroup, scale, scaleX,
      scaleY, rotation, stroke,
      dash, dashPhase, lineCap, trim, stack, spacing, alignment, spacer, fit,
    ]
  ) { settings in
    if !settings.gives(stroke), let option = strokeOptions.first(where: settings.gives) {
      throw Diagnostic(
        "'\(option.name)' changes a stroke, and this layer has none; add one, as in \"stroke\": 2",
        about: option)
    }
    if settings.gives(dash), !dashCounts.contains(settings.count(of: dash)) {
      throw Diagnostic(
        "'dash' has from 1 to \(dashCounts.upperBound) lengths, not \(settings.count(of: dash))",
        about: dash)
    }
  }
}
