extension Sketch {
  /// A sketch with one feature left out in one place.
  package struct Omission: Sendable {
    /// Such as `shape circle`, `effect blur`, `blend multiply` or `mask`.
    package let feature: String
    package let sketch: Sketch
  }

  /// Every way to make this sketch one step simpler. They show that a feature can be seen in the
  /// picture, and they lead from a failing sketch to a small one.
  package var omissions: [Omission] {
    var all = Layer.omissions(among: layers).map {
      Omission(feature: $0.feature, sketch: Sketch(background: background, layers: $0.layers))
    }
    if background.w < 1 {
      let opaque = Sketch(background: Color(background.rgb, 1), layers: layers)
      all.append(Omission(feature: "translucent background", sketch: opaque))
    }
    return all
  }

  /// The simplest sketch that omissions lead to, of those that still fail.
  package func reduced(while fails: (Sketch) throws -> Bool) rethrows -> Sketch {
    try omissions.first { try fails($0.sketch) }?.sketch.reduced(while: fails) ?? self
  }
}

extension Sketch.Layer {
  fileprivate static func omissions(among layers: [Self]) -> [(feature: String, layers: [Self])] {
    var all: [(feature: String, layers: [Self])] = []
    func replace(_ index: Int, with others: [Self], omitting feature: String) {
      var changed = layers
      changed.replaceSubrange(index...index, with: others)
      all.append((feature, changed))
    }
    for (index, layer) in layers.enumerated() {
      // A flat colour and a rectangle are what the other paints and shapes are simplified to.
      var feature = "layer"
      if case .color = layer.paint { feature = "paint color" }
      if case .rectangle = layer.shape { feature = "shape rectangle" }
      replace(index, with: [], omitting: feature)
      if layer.paint == nil { replace(index, with: layer.layers, omitting: "group") }
    }
    for (index, layer) in layers.enumerated() {
      for (feature, simpler) in layer.omissions {
        replace(index, with: [simpler], omitting: feature)
      }
    }
    return all
  }

  private var omissions: [(feature: String, layer: Self)] {
    var all: [(feature: String, layer: Self)] = []
    func omit(_ feature: String, if isPresent: Bool = true, _ change: (inout Self) -> Void) {
      guard isPresent else { return }
      var simpler = self
      change(&simpler)
      all.append((feature, simpler))
    }
    for inner in Self.omissions(among: layers) where !inner.layers.isEmpty {
      omit(inner.feature) { $0.layers = inner.layers }
    }
    omit("mask", if: !mask.isEmpty) { $0.mask = [] }
    for inner in mask.first?.omissions ?? [] { omit("part of a mask") { $0.mask = [inner.layer] } }
    for index in effects.indices {
      omit("effect \(effects[index].name)") { $0.effects.remove(at: index) }
      guard case .blur(let radius, isOpaque: true) = effects[index] else { continue }
      omit("opaque blur") { $0.effects[index] = .blur(radius: radius, isOpaque: false) }
    }
    for index in turns.indices { omit("effect rotation3D") { $0.turns.remove(at: index) } }
    if let paint { omit("paint \(paint.name)", if: paint.name != "color") { $0.paint = Self.flat } }
    if let shape {
      omit("shape \(shape.name)", if: shape.name != "rectangle") { $0.shape = .rectangle }
    }
    if let stroke {
      omit("stroke") { $0.stroke = nil }
      omit("dash", if: !stroke.dash.isEmpty) { $0.stroke?.dash = [] }
      omit("trim", if: stroke.trim != 0...1) { $0.stroke?.trim = 0...1 }
      omit("cap \(stroke.cap)", if: stroke.cap != .butt) { $0.stroke?.cap = .butt }
    }
    omit("blend \(blend)", if: blend != .normal) { $0.blend = .normal }
    omit("compositingGroup", if: isCompositingGroup) { $0.isCompositingGroup = false }
    omit("opacity", if: opacity != 1) { $0.opacity = 1 }
    omit("rotation", if: rotation != 0) { $0.rotation = 0 }
    omit("scale", if: scale != 1) { $0.scale = 1 }
    omit("scaleX and scaleY", if: stretch != .one) { $0.stretch = .one }
    omit("offset", if: offset != .zero) { $0.offset = .zero }
    omit("motion", if: moves) { $0.moves = false }
    return all
  }

  private static let flat = Sketch.Paint.color([0.8, 0.4, 0.2, 1])
}
