/// Layers on top of one another, back to front.
public struct ZStack: LayerContent {
  public let layer: Layer

  public init(alignment: Alignment = .center, @LayerBuilder content: () -> [Layer]) {
    layer = Layer(layers: content()).aligning(alignment)
  }
}

public struct VStack: LayerContent {
  public let layer: Layer

  public init(
    alignment: Alignment = .center, spacing: (any Scalar)? = nil,
    @LayerBuilder content: () -> [Layer]
  ) {
    layer = Layer(stacking: content(), .vertical, spacing: spacing).aligning(alignment)
  }
}

public struct HStack: LayerContent {
  public let layer: Layer

  public init(
    alignment: Alignment = .center, spacing: (any Scalar)? = nil,
    @LayerBuilder content: () -> [Layer]
  ) {
    layer = Layer(stacking: content(), .horizontal, spacing: spacing).aligning(alignment)
  }
}

/// Takes the spare room along its stack.
public struct Spacer: LayerContent {
  public let layer: Layer

  public init(minLength: any Scalar = 0) {
    layer = Layer().setting(Layer.spacer, to: minLength.asValue)
  }
}

extension Layer {
  fileprivate init(stacking layers: [Layer], _ stack: Stack, spacing: (any Scalar)?) {
    self.init(layers: layers)
    settings[Self.stack] = .text(stack.rawValue)
    settings[Self.spacing] = spacing?.asValue
  }

  func aligning(_ alignment: Alignment) -> Layer {
    alignment == .center ? self : setting(Self.alignment, to: .text(alignment.rawValue))
  }
}
