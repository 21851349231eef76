import GlazeCore
import GlazeFormats

extension ViewWriter {
  private static let writtenSettings = [
    Layer.size, Layer.opacity, Layer.scale, Layer.scaleX, Layer.scaleY, Layer.blendMode,
    Layer.compositingGroup,
  ]

  /// The modifiers that the mesh's layer and the groups around it come to, and the scene's
  /// settings that no modifier can say.
  mutating func modifiers(of mesh: Layer, in scene: Scene) -> (
    lines: [String], settings: [String: String]
  ) {
    var lines = modifiers(of: mesh)
    var (outermost, covered) = (mesh, Set([mesh.id]))
    let layers = scene.allLayers
    while let group = layers.first(where: { $0.layers.contains { $0.id == outermost.id } }) {
      if let (behind, content) = group.backdrop, content.id == outermost.id {
        lines.append(".background(\(typedColor(behind)))")
        covered.insert(group.layers[0].id)
      }
      lines += modifiers(of: group)
      covered.insert(group.id)
      outermost = group
    }
    for layer in layers where layer.paint != nil && !covered.contains(layer.id) {
      omissions.append("the layer '\(layer.id)' is left out")
    }
    omissions += scene.states.map { "the state '\($0.name)' is left out" }
    var settings = scene.settings
    settings[Scene.duration] = nil
    settings[Scene.systemColors] = nil
    if outermost.fillsItsRoom,
      let background = settings.values.removeValue(forKey: Scene.background.name),
      background != .color(.clear)
    {
      lines.append(".background(\(typedColor(background)))")
    }
    return (lines, comments(for: settings.values.filter { $1 != Scene.kind[$0]?.defaultValue }))
  }

  /// Settings for the header, which Glaze reads back and SwiftUI does not.
  mutating func comments(for settings: [String: Value]) -> [String: String] {
    omissions += settings.keys.sorted().map { "the scene's \($0) is only in a comment" }
    return settings.mapValues { value in
      value.text ?? value.color?.text
        ?? value.json.inlineText
    }
  }

  private mutating func modifiers(of layer: Layer) -> [String] {
    var lines: [String] = []
    let changed = layer.settings.values.filter { $1 != Layer.kind[$0]?.defaultValue }
    var left = Set(changed.keys).subtracting(Self.writtenSettings.map(\.name)).sorted().map {
      "setting '\($0)'"
    }
    if layer.mask != nil { left.append("mask") }
    let sides = zip(["width", "height"], layer.settings[Layer.size]?.entries ?? []).filter {
      $1 != .number(Layer.allTheRoom)
    }
    if !sides.isEmpty {
      lines.append(
        ".frame(\(sides.map { "\($0): \(number($1, cast: "CGFloat"))" }.joined(separator: ", ")))")
    }
    if let shape = layer.shape {
      let names = [
        Rectangle.kind: "Rectangle", RoundedRectangle.kind: "RoundedRectangle",
        Circle.kind: "Circle", Ellipse.kind: "Ellipse", Capsule.kind: "Capsule",
      ]
      if let name = names[shape.kind] {
        lines.append(".clipShape(\(name)(\(arguments(of: shape))))")
      } else {
        left.append("shape '\(shape.kind.name)'")
      }
    }
    for effect in layer.effects {
      if let line = modifier(for: effect) {
        lines.append(line)
      } else {
        left.append("effect '\(effect.kind.name)'")
      }
    }
    if changed[Layer.compositingGroup.name] != nil { lines.append(".compositingGroup()") }
    if let opacity = changed[Layer.opacity.name] { lines.append(".opacity(\(number(opacity)))") }
    let axes = zip(["x", "y"], [Layer.scaleX, Layer.scaleY]).compactMap { label, parameter in
      changed[parameter.name].map { "\(label): \(scalar($0, of: parameter))" }
    }
    if !axes.isEmpty { lines.append(".scaleEffect(\(axes.joined(separator: ", ")))") }
    if let scale = changed[Layer.scale.name] {
      lines.append(".scaleEffect(\(scalar(scale, of: Layer.scale)))")
    }
    if let mode = changed[Layer.blendMode.name] {
      lines.append(".blendMode(\(scalar(mode, of: Layer.blendMode)))")
    }
    let unwritten = layer.behaviors.filter {
      $0.kind != Drift.kind || $0[Drift.amount]?.formula == nil
    }
    left += unwritten.map { "behavior '\($0.kind.name)'" }
    omissions += left.map { "the \($0) of the layer '\(layer.id)' is left out" }
    return lines
  }

  /// Nil for an effect that SwiftUI has no modifier for.
  private mutating func modifier(for effect: Part) -> String? {
    switch effect.kind {
    case Blur.kind, Shadow.drop:
      ".\(effect.kind.name)(\(arguments(of: effect)))"
    case Brightness.kind, Contrast.kind, Saturation.kind:
      effect[effect.kind.parameters[0]].map { ".\(effect.kind.name)(\(number($0)))" }
    case HueRotation.kind:
      effect[HueRotation.angle].map { ".hueRotation(.degrees(\(number($0))))" }
    default:
      nil
    }
  }

  /// The parameters have SwiftUI's labels and defaults, except that it requires a radius.
  private mutating func arguments(of part: Part) -> String {
    let ordered =
      part.kind.parameters.filter { $0.type == .color }
      + part.kind.parameters.filter { $0.type != .color }
    return ordered.compactMap { parameter in
      guard let value = part[parameter],
        value != parameter.defaultValue || parameter.name.lowercased().hasSuffix("radius")
      else { return nil }
      return "\(parameter.name): \(scalar(value, of: parameter))"
    }.joined(separator: ", ")
  }

  private mutating func typedColor(_ value: Value) -> String {
    let text = color(value)
    return text.first == "." ? "Color" + text : text
  }
}
