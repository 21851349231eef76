extension Sketch {
  /// The scene file. It names the files of `Assets`, which must be in its folder.
  package var json: String {
    let lines = layers.map(\.json).joined(separator: ",\n  ")
    return "{\"background\": \(Writer().color(background)), \"layers\": [\n  \(lines)\n]}\n"
  }
}

extension Sketch.Layer {
  fileprivate var json: String {
    let write = Writer(moves: moves)
    var fields = ["size": write.point(size)]
    if offset != .zero { fields["offset"] = write.point(offset) }
    if let shape { fields["shape"] = kind(shape.name, write.parameters(of: shape)) }
    if let stroke { fields.merge(write.parameters(of: stroke)) { $1 } }
    if let paint { fields["paint"] = kind(paint.name, write.parameters(of: paint)) }
    if paint == nil { fields["layers"] = list(layers.map(\.json)) }
    let allEffects =
      effects.map { kind($0.name, write.parameters(of: $0)) }
      + turns.map { kind("rotation3D", write.parameters(of: $0)) }
    if !allEffects.isEmpty { fields["effects"] = list(allEffects) }
    fields["mask"] = mask.first?.json
    if opacity != 1 { fields["opacity"] = write.number(opacity) }
    if rotation != 0 { fields["rotation"] = write.number(rotation) }
    if scale != 1 { fields["scale"] = write.number(scale) }
    if stretch.x != 1 { fields["scaleX"] = write.number(stretch.x) }
    if stretch.y != 1 { fields["scaleY"] = write.number(stretch.y) }
    if blend != .normal { fields["blendMode"] = quoted(blend.rawValue) }
    if isCompositingGroup { fields["compositingGroup"] = "true" }
    return object(fields)
  }
}

/// A case's name is its kind's name in a scene file.
protocol NamedByCase {}

extension NamedByCase {
  var name: String { Mirror(reflecting: self).children.first?.label ?? "\(self)" }
}

extension Sketch.Shape: NamedByCase {}
extension Sketch.Paint: NamedByCase {}

extension Sketch.Effect {
  var name: String {
    if case .shadow(let shadow) = self, shadow.isInner { return "innerShadow" }
    return Mirror(reflecting: self).children.first?.label ?? ""
  }
}

private struct Writer {
  var moves = false

  /// A third of a moving layer's numbers are formulas, which have this value at `Sketch.time`.
  /// The value decides which, so that the rest of a sketch stays the same when a part is removed.
  func number(_ value: Double) -> String {
    guard moves, value != 0, Int(value * 1000) % 3 == 0 else { return "\(value)" }
    return quoted("\(value) * (1 + 0.2 * (time - \(Sketch.time)))")
  }

  func point(_ point: Point) -> String { list([point.x, point.y].map(number)) }

  func color(_ color: Sketch.Color) -> String {
    list([color.x, color.y, color.z, color.w].map(number))
  }

  func parameters(of shape: Sketch.Shape) -> [String: String] {
    func style(_ isContinuous: Bool) -> String { quoted(isContinuous ? "continuous" : "circular") }
    switch shape {
    case .rectangle, .circle, .ellipse: return [:]
    case .roundedRectangle(let radius, let isContinuous):
      return ["cornerRadius": number(radius), "style": style(isContinuous)]
    case .capsule(let isContinuous): return ["style": style(isContinuous)]
    case .tiles(let tiles):
      return [
        "columns": "\(tiles.columns)", "rows": "\(tiles.rows)", "size": "\(tiles.side)",
        "spacing": "\(tiles.spacing)", "roundness": number(tiles.roundness),
        "style": style(tiles.isContinuous),
      ]
    case .text: return ["string": quoted(Lettering.string), "size": "\(Lettering.fontSize)"]
    case .svg: return ["file": quoted("star.svg")]
    case .png: return ["file": quoted("ring.png")]
    }
  }

  func parameters(of stroke: Sketch.Stroke) -> [String: String] {
    var fields = ["stroke": number(stroke.width)]
    if !stroke.isWhole { fields["lineCap"] = quoted(stroke.cap.rawValue) }
    if stroke.trim != 0...1 {
      fields["trim"] = point(Point(stroke.trim.lowerBound, stroke.trim.upperBound))
    }
    if !stroke.dash.isEmpty {
      fields["dash"] = "\(stroke.dash)"
      fields["dashPhase"] = number(stroke.dashPhase)
    }
    return fields
  }

  func parameters(of paint: Sketch.Paint) -> [String: String] {
    switch paint {
    case .color(let value), .gradient(let value): ["color": color(value)]
    case .linearGradient(let stops, let start, let end):
      gradient(stops, ["startPoint": point(start), "endPoint": point(end)])
    case .radialGradient(let stops, let center, let radii):
      gradient(
        stops,
        [
          "center": point(center), "startRadius": number(radii.lowerBound),
          "endRadius": number(radii.upperBound),
        ])
    case .angularGradient(let stops, let center, let angles):
      gradient(
        stops,
        [
          "center": point(center), "startAngle": number(angles.lowerBound),
          "endAngle": number(angles.upperBound),
        ])
    case .mesh(let mesh, let background):
      [
        "width": "\(mesh.width)", "height": "\(mesh.height)",
        "points": list(mesh.points.map(point)), "colors": list(mesh.colors.map(color)),
        "smoothsColors": "\(mesh.smoothsColors)", "background": color(background),
        "colorSpace": quoted(mesh.isPerceptual ? "perceptual" : "device"),
      ]
    case .image(let mode): ["file": quoted("photo.png"), "contentMode": quoted(mode.rawValue)]
    case .shader(let amount): ["file": quoted("paint.glsl"), "amount": number(amount)]
    case .backdrop(let blur): ["blur": number(blur)]
    }
  }

  private func gradient(_ stops: Sketch.Stops, _ geometry: [String: String]) -> [String: String] {
    var fields = geometry
    fields["colors"] = list(stops.colors.map(color))
    fields["locations"] = "\(stops.locations)"
    if !stops.isPerceptual { fields["colorSpace"] = quoted("device") }
    return fields
  }

  func parameters(of effect: Sketch.Effect) -> [String: String] {
    switch effect {
    case .brightness(let amount), .contrast(let amount), .saturation(let amount),
      .hueRotation(let amount):
      [firstParameter: number(amount)]
    case .grain(let opacity, let blend):
      [
        "opacity": number(opacity), "blendMode": quoted(blend.rawValue),
        "noise": quoted("classic"), "classic": "\(Sketch.Effect.grainConstants)",
      ]
    case .shadow(let shadow):
      [
        "radius": number(shadow.radius), "color": color(shadow.color),
        "x": number(shadow.offset.x), "y": number(shadow.offset.y),
      ]
    case .blur(let radius, let isOpaque):
      isOpaque ? ["radius": number(radius), "opaque": "true"] : ["radius": number(radius)]
    case .colorEffect(let amount): ["file": quoted("color.glsl"), "amount": number(amount)]
    case .distortionEffect(let amount), .layerEffect(let amount):
      [
        "file": quoted(effect.name + ".glsl"), "amount": number(amount),
        "maxSampleOffset": "\(UserShaders.reach)",
      ]
    }
  }

  func parameters(of turn: Sketch.Turn) -> [String: String] {
    [
      "angle": number(turn.angle), "axis": "\([turn.axis.x, turn.axis.y, turn.axis.z])",
      "anchor": point(turn.anchor), "perspective": number(turn.perspective),
    ]
  }
}

/// The key of a value that is written in the short form, as in `{"contrast": 2}`.
private let firstParameter = ""

private func kind(_ name: String, _ parameters: [String: String]) -> String {
  object([name: parameters[firstParameter] ?? object(parameters)])
}

private func object(_ fields: [String: String]) -> String {
  "{" + fields.map { "\(quoted($0.key)): \($0.value)" }.sorted().joined(separator: ", ") + "}"
}

private func list(_ items: [String]) -> String { "[" + items.joined(separator: ", ") + "]" }

private func quoted(_ text: String) -> String { "\"" + text + "\"" }
