extension LayerContent {
  public func blendMode(_ mode: BlendMode) -> Layer {
    setting(Layer.blendMode, to: .text(mode.rawValue))
  }

  /// Blend modes that come before it reach no further than this layer.
  public func compositingGroup() -> Layer {
    let group = layer.settings.gives(Layer.blendMode) ? Layer(layers: [layer]) : layer
    return group.setting(Layer.compositingGroup, to: true)
  }

  /// Multiplies the layer by the alpha of `content`, which is laid out in the layer's frame.
  public func mask(alignment: Alignment = .center, @LayerBuilder _ content: () -> [Layer]) -> Layer
  {
    let layers = content()
    // A layer's own mask would move with it, and would not span its padding.
    var masked = layer.wrapped(if: layer.mask != nil || layer.isPadded || layer.isTransformed)
    let isAlone = layers.count == 1 && alignment == .center
    masked.mask = isAlone ? layers[0] : Layer(layers: layers).aligning(alignment).frame()
    return masked
  }

  public func brightness(_ amount: any Scalar) -> Layer {
    effect(Part(Brightness.kind, setting: [Brightness.amount: amount.asValue]))
  }

  public func contrast(_ amount: any Scalar) -> Layer {
    effect(Part(Contrast.kind, setting: [Contrast.amount: amount.asValue]))
  }

  public func saturation(_ amount: any Scalar) -> Layer {
    effect(Part(Saturation.kind, setting: [Saturation.amount: amount.asValue]))
  }

  public func hueRotation(_ angle: any Scalar) -> Layer {
    effect(Part(HueRotation.kind, setting: [HueRotation.angle: angle.asValue]))
  }
}

extension Layer {
  /// The layer in a group of its own, for a modifier that must act on it as it is now. The group
  /// takes over its blend mode, which would otherwise reach nothing outside.
  package func wrapped(if isNeeded: Bool = true) -> Layer {
    guard isNeeded else { return self }
    var content = self
    var group = Layer()
    group.settings[Self.blendMode] = content.settings.values.removeValue(
      forKey: Self.blendMode.name)
    group.layers = [content]
    return group
  }

  /// Whether it is drawn anywhere but in the frame that the layout gives it.
  package var isTransformed: Bool {
    let transforms = [Self.offset, Self.scale, Self.scaleX, Self.scaleY, Self.rotation]
    return transforms.contains(where: settings.gives)
      || effects.contains { $0.kind.action == .transform }
  }
}
