import GlazeCore

/// The outline that limits a shading: a layer's shape or stroke, or a group's clip.
final class PlannedShape {
  let node: Node
  let outline: Outline
  /// Absent for a fill.
  let stroke: Slot
  let features: Features
  let stage: Int
  /// For a dashed or trimmed outline.
  let patternStage: Int?
  private let identity: Fingerprint

  /// The layer's own shape.
  convenience init(of node: Node) { self.init(node, outline: node.outline, stroke: node.stroke) }

  /// The rectangle of the layer's frame, whatever its shape.
  convenience init(frameOf node: Node) {
    self.init(node, outline: .box(.none, .circular), stroke: .absent)
  }

  private init(
    _ node: Node, outline: Outline, stroke: Slot, stage: Int = 0, patternStage: Int? = nil
  ) {
    self.stage = stage
    self.patternStage = patternStage
    var identity = Fingerprint()
    self.node = node
    self.outline = outline
    self.stroke = stroke
    let line = Features.stroke.when(stroke.isGiven)
      .union(.dashed.when(stroke.isGiven && (node.dash.isGiven || node.trim.isGiven)))
    switch outline {
    case .box(.none, _):
      features = line.union(.sharpCorners)
    case .box(.ellipse, _):
      features = line.union(.ellipse)
    case .box(.circle, _):
      features = line.union(.circle)
    case .box(_, let style), .tiles(_, let style):
      features = line.union(.continuousCorners.when(style == .continuous))
    case .artwork(let artwork, _):
      features = []
      identity.add(artwork.hashValue)
    }
    identity.add(Int(features.rawValue))
    identity.add(node.lineCap.hashValue)
    self.identity = identity
  }

  /// Whether it is exactly its bounds.
  var isRectangle: Bool { features == .sharpCorners }

  var isFilledBox: Bool {
    guard case .box = outline else { return false }
    return !stroke.isGiven && !features.contains(.ellipse)
  }

  var isAnimated: Bool {
    let hasTiles = if case .tiles = outline { !node.behaviors.isEmpty } else { false }
    return hasTiles || node.shape?.isAnimated == true
      || [stroke, node.dash, node.dashPhase, node.trim].contains(where: \.isAnimated)
  }

  /// Returns the same shape, with the places of those stages.
  func addingStages(to recipe: inout [Stage]) -> PlannedShape {
    var patternStage: Int?
    if features.contains(.dashed) {
      var pattern = Stage(.library, "shapes/dashes.glsl")
      pattern.constants["lineCap"] = LineCap.allCases.firstIndex(of: node.lineCap)
      pattern.constants["dashGiven"] = node.dash.isGiven ? 1 : 0
      pattern.lengths["dash"] = node.dash.count
      patternStage = recipe.count
      recipe.append(pattern)
    }
    switch outline {
    case .box: recipe.append(Stage(.shape, "shapes/box.glsl"))
    case .tiles: recipe.append(Stage(.shape, "shapes/tiles.glsl"))
    case .artwork: recipe.append(Stage(.shape, "shapes/artwork.glsl"))
    }
    return PlannedShape(
      node, outline: outline, stroke: stroke, stage: recipe.count - 1, patternStage: patternStage)
  }

  /// The rectangle around the outline, before any stroke. `frameRect` is the layer's frame.
  func box(inside frameRect: Rect) -> Rect {
    guard case .box(.circle, _) = outline else { return frameRect }
    return Rect(min: frameRect.center, max: frameRect.center).outset(by: frameRect.size.min() / 2)
  }

  func cornerRadius(in frame: borrowing Frame) -> Double {
    guard case .box(let rounding, _) = outline else { return 0 }
    return rounding.box(layerSize: frame.size(of: node), in: frame).radius
  }

  /// The box that it fills, unless it is a stroke or has another outline.
  func filledBox(inside frameRect: Rect, in frame: borrowing Frame) -> SolidBox? {
    isFilledBox ? roundedBox(inside: frameRect, in: frame) : nil
  }

  /// The box that its outline runs around.
  func roundedBox(inside frameRect: Rect, in frame: borrowing Frame) -> SolidBox {
    SolidBox(
      rect: box(inside: frameRect), radius: cornerRadius(in: frame),
      isContinuous: features.contains(.continuousCorners), alpha: 1)
  }

  /// A rectangle inside a box that neither its outline nor its stroke reaches. Empty for no box.
  func core(inside frameRect: Rect, in frame: borrowing Frame) -> Rect {
    guard case .box = outline else { return .empty }
    let box = box(inside: frameRect)
    let radii =
      features.contains(.ellipse) ? box.size / 2 : Vector(repeating: cornerRadius(in: frame))
    return box.outset(by: -(SolidBox.cornerDepth * radii + strokeReach(in: frame)))
  }

  /// How far from the outline its stroke can reach. A square cap's corner is past half its width.
  func strokeReach(in frame: borrowing Frame) -> Double {
    (node.lineCap == .square ? 0.5.squareRoot() : 0.5) * frame.number(stroke, or: 0)
  }

  /// Nil unless it is tiles.
  func grid(in frame: borrowing Frame) -> TileGrid? {
    guard case .tiles(let tiles, _) = outline else { return nil }
    return tiles.grid(in: frame).scaled(toWidth: frame.size(of: node).x)
  }

  func bounds(inside frameRect: Rect, in frame: borrowing Frame) -> Rect {
    box(inside: frameRect).outset(by: strokeReach(in: frame))
  }

  func fingerprint(inside frameRect: Rect, in frame: borrowing Frame) -> Fingerprint {
    var fingerprint = identity
    fingerprint.add(box(inside: frameRect))
    fingerprint.add(cornerRadius(in: frame))
    if case .tiles = outline, let shape = node.shape {
      fingerprint.add(frame.fingerprint(of: shape))
      fingerprint.add(frame.roundness[node.index].fingerprint)
    }
    guard stroke.isGiven else { return fingerprint }
    func add(_ slot: Slot) {
      fingerprint.add(slot.count)
      for index in slot.range { fingerprint.add(frame.values[index]) }
    }
    add(stroke)
    add(node.dash)
    add(node.dashPhase)
    add(node.trim)
    return fingerprint
  }
}
