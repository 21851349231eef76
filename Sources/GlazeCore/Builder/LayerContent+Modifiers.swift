/// Each modifier sets one value of the layer, or adds one effect or behaviour to it.
/// Angles are in degrees.
extension LayerContent {
  /// Names the layer, for paths such as those in a `State`.
  public func id(_ id: String) -> Layer { changed { $0.id = id } }

  /// A colour's own `opacity` is preferred, as it gives another colour.
  @_disfavoredOverload
  public func opacity(_ opacity: any Scalar) -> Layer {
    setting(Layer.opacity, to: opacity.asValue)
  }

  public func clipShape(_ shape: some Shape) -> Layer {
    // Giving the layer itself the shape saves a texture, but its shadows would not be clipped.
    let isPlain =
      layer.shape == nil && !layer.isPadded && layer.effects.allSatisfy { $0.kind.action == .color }
    return isPlain ? changed { $0.shape = shape.part } : Layer(shape: shape.part, layers: [layer])
  }

  public func shadow(color: Color? = nil, radius: any Scalar, x: any Scalar = 0, y: any Scalar = 0)
    -> Layer
  {
    shadow(Shadow.drop, color: color, radius: radius, x: x, y: y)
  }

  public func innerShadow(
    color: Color? = nil, radius: any Scalar, x: any Scalar = 0, y: any Scalar = 0
  ) -> Layer {
    shadow(Shadow.inner, color: color, radius: radius, x: x, y: y)
  }

  public func blur(radius: any Scalar, opaque: Bool = false) -> Layer {
    effect(
      Part(
        Blur.kind,
        setting: [Shadow.radius: radius.asValue, Blur.opaque: opaque ? .flag(true) : nil]))
  }

  public func grain(opacity: (any Scalar)? = nil, rate: (any Scalar)? = nil) -> Layer {
    effect(Part(Grain.kind, setting: [Grain.opacity: opacity?.asValue, Grain.rate: rate?.asValue]))
  }

  public func rotation3DEffect(
    _ angle: any Scalar, axis: (x: Double, y: Double, z: Double), anchor: Vector = .center,
    perspective: any Scalar = 1
  ) -> Layer {
    effect(
      Part(
        Rotation3D.kind,
        setting: [
          Rotation3D.angle: angle.asValue,
          Rotation3D.axis: [axis.x.asValue, axis.y.asValue, axis.z.asValue],
          Rotation3D.anchor: Value(anchor), Rotation3D.perspective: perspective.asValue,
        ]))
  }

  public func draggable(state: String? = nil, returns: Bool = true, animation: Animation = .default)
    -> Layer
  {
    behavior(
      Part(
        Drag.kind,
        setting: [
          Drag.state: state.map(Value.text), Drag.returns: .flag(returns),
          Drag.animation: .animation(animation),
        ]))
  }

  public func onTapGesture(toggle state: String) -> Layer {
    behavior(Part(Tap.kind, setting: [Gesture.state: .text(state)]))
  }

  public func onLongPressGesture(minimumDuration: Double? = nil, hold state: String) -> Layer {
    behavior(
      Part(
        LongPress.kind,
        setting: [Gesture.state: .text(state), LongPress.minimumDuration: minimumDuration?.asValue])
    )
  }

  public func roundNearPointer(reach: (any Scalar)? = nil) -> Layer {
    behavior(Part(RoundNearPointer.kind, setting: [RoundNearPointer.reach: reach?.asValue]))
  }

  public func drift(amount: (any Scalar)? = nil, period: Double? = nil) -> Layer {
    behavior(
      Part(Drift.kind, setting: [Drift.amount: amount?.asValue, Drift.period: period?.asValue]))
  }

  /// Adds any effect, with any of its parameters.
  public func effect(_ effect: Part) -> Layer {
    // A layer's mask acts after all its effects but its rotations.
    layer.wrapped(if: layer.mask != nil && effect.kind.action != .transform)
      .changed { $0.effects.append(effect) }
  }

  /// Adds any behaviour, with any of its parameters.
  public func behavior(_ behavior: Part) -> Layer { changed { $0.behaviors.append(behavior) } }

  func setting(_ parameter: Parameter, to value: Value) -> Layer {
    changed { $0.settings[parameter] = value }
  }

  private func shadow(_ kind: Kind, color: Color?, radius: any Scalar, x: any Scalar, y: any Scalar)
    -> Layer
  {
    var shadow = Part(
      kind, setting: [Shadow.radius: radius.asValue, Shadow.x: x.asValue, Shadow.y: y.asValue])
    shadow.values[FlatColor.color.name] = color.map(Value.color)
    return effect(shadow)
  }

  private func changed(_ change: (inout Layer) -> Void) -> Layer {
    var layer = layer
    change(&layer)
    return layer
  }
}
