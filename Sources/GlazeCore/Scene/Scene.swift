/// A tree of layers over a background, as its author wrote it.
public struct Scene: Hashable, Sendable {
  /// The newest version of the file format.
  package static let formatVersion = 1

  public var settings: Part
  /// Back to front.
  public var layers: [Layer]
  /// Where two that are on set the same value, the later wins.
  public var states: [State]
  /// Where relative paths start; empty for the working directory.
  public var folder: String

  public init(
    settings: [String: Value] = [:], layers: [Layer], states: [State] = [], folder: String = ""
  ) {
    self.settings = Part(Self.kind, settings)
    self.layers = layers
    self.states = states
    self.folder = folder
    nameLayers()
  }

  /// Every layer, each before its children and then its mask.
  package var allLayers: [Layer] { layers.flatMap(\.subtree) }

  package var parts: [(owner: ValuePath.Owner, part: Part)] {
    [(.scene, settings)] + allLayers.flatMap(\.parts)
  }

  /// Pixels a point: what fits a declared size into `pixels`, or else the display's own.
  public func scale(toFill pixels: PixelSize, displayScale: Double = 1) -> Double {
    settings[Self.size]?.vector.map { (pixels.vector / $0).min() } ?? displayScale
  }

  /// Names each layer that has no id by its place in `allLayers`.
  private mutating func nameLayers() {
    var taken = Set(allLayers.map(\.id))
    var defaults = DefaultIDs()
    func named(_ original: Layer, isInMask: Bool) -> Layer {
      var layer = original
      var id = defaults.next(isInMask: isInMask)
      if layer.id.isEmpty {
        while !taken.insert(id).inserted { id += "_" }
        layer.id = id
      }
      layer.layers = layer.layers.map { named($0, isInMask: isInMask) }
      layer.mask = layer.mask.map { named($0, isInMask: true) }
      return layer
    }
    layers = layers.map { named($0, isInMask: false) }
  }
}

extension Scene {
  package static let size = Parameter(
    "size", .vector, .optional, limits: 1...1e6, slider: 1...2000, isAnimatable: false,
    summary: "The points that must be in view; the scene is scaled to fit them")
  package static let background = Parameter(
    "background", .color, .value(.color(.clear)), summary: "Behind every layer")
  package static let appearance = Parameter(
    "appearance", choosing: Appearance.light, summary: "Which value named colours take")
  package static let systemColors = Parameter(
    "systemColors", choosing: SystemColors.ios18,
    summary: "The release of iOS that named colours come from")
  package static let duration = Parameter(
    "duration", .number, .optional, limits: 0.001...1e6, slider: 0.1...30, isAnimatable: false,
    summary: "Seconds after which the scene repeats. By default, what its loops imply")

  package static let kind = Kind(
    "scene", summary: "A tree of layers",
    parameters: [size, background, appearance, systemColors, duration])
}
