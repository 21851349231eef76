/// A shape filled with a paint, or a group of layers; either can have effects and behaviours.
public struct Layer: Hashable, Sendable {
  /// Begins the path of each of its values. A scene names the layers that have none.
  public var id: String
  public var settings: Part
  /// Nil is a rectangle. On a group, a shape clips.
  public var shape: Part?
  /// Nil makes it a group.
  public var paint: Part?
  public var effects: [Part]
  public var behaviors: [Part]
  /// Back to front.
  public var layers: [Layer]
  /// Holds the mask, as a struct cannot hold another of its own type directly.
  private var masks: [Layer] = []

  /// The finished layer is multiplied by this one's alpha. It is laid out in this layer's frame.
  public var mask: Layer? {
    get { masks.first }
    set { masks = newValue.map { [$0] } ?? [] }
  }

  public init(
    id: String = "", settings: [String: Value] = [:], shape: Part? = nil, paint: Part? = nil,
    effects: [Part] = [], behaviors: [Part] = [], layers: [Layer] = [], mask: Layer? = nil
  ) {
    self.id = id
    self.settings = Part(Self.kind, settings)
    self.shape = shape
    self.paint = paint
    self.effects = effects
    self.behaviors = behaviors
    self.layers = layers
    self.mask = mask
  }

  /// The layers directly inside it: its children, then its mask.
  package var sublayers: [Layer] { layers + masks }

  /// It and every layer inside it, each before its sublayers.
  package var subtree: [Layer] { [self] + sublayers.flatMap(\.subtree) }

  /// Replaces each of its children, and then its mask.
  package mutating func updateSublayers(_ update: (Layer) -> Layer) {
    layers = layers.map(update)
    masks = masks.map(update)
  }

  /// Its own parts, without those of its children.
  package var parts: [(owner: ValuePath.Owner, part: Part)] {
    var parts: [(owner: ValuePath.Owner, part: Part)] = [(.layer(id), settings)]
    if let shape { parts.append((.shape(id), shape)) }
    if let paint { parts.append((.paint(id), paint)) }
    parts += effects.enumerated().map { (.effect(id, $0), $1) }
    return parts + behaviors.enumerated().map { (.behavior(id, $0), $1) }
  }
}
