/// Some of a layer's four edges.
public struct Edges: OptionSet, Sendable {
  public let rawValue: Int

  public init(rawValue: Int) { self.rawValue = rawValue }

  public static let top = Edges(rawValue: 1)
  public static let leading = Edges(rawValue: 2)
  public static let bottom = Edges(rawValue: 4)
  public static let trailing = Edges(rawValue: 8)
  public static let horizontal: Edges = [leading, trailing]
  public static let vertical: Edges = [top, bottom]
  public static let all: Edges = [horizontal, vertical]
}

extension LayerContent {
  /// A side that is not given takes all the room there is.
  public func frame(width: (any Scalar)? = nil, height: (any Scalar)? = nil) -> Layer {
    let sides = [width, height].map { $0?.asValue ?? Layer.allTheRoom.asValue }
    return layer.wrapped(if: layer.isPadded).setting(Layer.size, to: .list(sides))
  }

  /// Puts the layer in a group of that size.
  public func frame(width: (any Scalar)? = nil, height: (any Scalar)? = nil, alignment: Alignment)
    -> Layer
  {
    Layer(layers: [layer]).aligning(alignment).frame(width: width, height: height)
  }

  public func padding(_ length: any Scalar) -> Layer { padding(.all, length) }

  /// As in SwiftUI, one padding adds to another.
  public func padding(_ edges: Edges = .all, _ length: any Scalar = 16) -> Layer {
    let lengths = [Edges.top, .leading, .bottom, .trailing].map {
      edges.contains($0) ? length.asValue : 0
    }
    let parameter = edges == .all ? Layer.padding : Layer.edgePadding
    return layer.wrapped(if: layer.settings.gives(parameter))
      .setting(parameter, to: edges == .all ? length.asValue : .list(lengths))
  }

  public func offset(x: any Scalar = 0, y: any Scalar = 0) -> Layer {
    setting(Layer.offset, to: [x.asValue, y.asValue])
  }

  public func scaleEffect(_ scale: any Scalar) -> Layer { setting(Layer.scale, to: scale.asValue) }

  public func scaleEffect(x: any Scalar = 1, y: any Scalar = 1) -> Layer {
    layer.wrapped(if: layer.settings.gives(Layer.rotation))
      .setting(Layer.scaleX, to: x.asValue).setting(Layer.scaleY, to: y.asValue)
  }

  public func rotationEffect(_ angle: any Scalar) -> Layer {
    setting(Layer.rotation, to: angle.asValue)
  }

  public func scaledToFit() -> Layer { setting(Layer.fit, to: true) }
}

extension Layer {
  var isPadded: Bool { [Self.padding, Self.edgePadding].contains(where: settings.gives) }
}
