import GlazeGL

/// Stages fused into one program: what drawing them over cells and over a mesh have in common.
final class Pass {
  let node: Node
  let shader: PassShader
  let shape: (any ShapeStage)?
  let stages: [any Stage]
  let dropShadows: [any Stage]
  let hasUserShader: Bool

  private let driver: Driver
  private let fixedFeatures: Features
  private let isDithered: Bool
  private let readsMoment: Bool
  private let readsPointer: Bool

  /// `first` are the recipes that come before the stages' own and need no Swift.
  init(
    _ node: Node, first: [StageRecipe], shape: (any ShapeStage)?, stages others: [any Stage],
    features: Features = [],
    library: ShaderLibrary
  ) throws {
    self.node = node
    self.shape = shape
    stages = others + (shape.map { [$0] } ?? [])
    shader = try PassShader(first + stages.map(\.recipe), library: library)
    for (index, stage) in stages.enumerated() {
      try stage.link(shader.fields(ofStage: first.count + index))
    }
    let parts = others.compactMap { $0 as? PartStage }
    driver = library.driver
    dropShadows = others.filter { $0.recipe.role == .dropShadow }
    hasUserShader = parts.contains(where: \.isUserShader)
    fixedFeatures = features.union(.userShader.when(hasUserShader))
      .union(.roundsOutput.when(!library.usesSoftwareTuning))
    readsMoment = hasUserShader || parts.contains { !$0.part.inputs.isEmpty }
    readsPointer = parts.contains { $0.part.inputs.contains(.pointerX) }
    // A flat colour cannot band, and a user's shader gets exactly the pixels that it computed.
    let isExact = others.count == 1 && (hasUserShader || parts.first?.part.kind == FlatColor.kind)
    isDithered = !isExact && !features.contains(.silhouette)
  }

  var hasDropShadows: Bool { !dropShadows.isEmpty }

  func features(in frame: borrowing Frame, seenFrom view: Viewpoint, finish: Canvas.Finish)
    -> Features
  {
    fixedFeatures.union(view.features).union(finish.features.when(isDithered))
      .union(shape?.features(in: frame, seenFrom: view) ?? [])
  }

  func isFillOpaque(in frame: borrowing Frame) -> Bool {
    for stage in stages where !stage.keepsOpaque(in: frame) { return false }
    return true
  }

  /// Whether the shape covers every one of `pixels` wholly, so that it need not be evaluated.
  func fills(_ pixels: Rect, in frame: borrowing Frame, seenFrom view: Viewpoint) -> Bool {
    guard let shape, shape.isRectangle, !view.mayTurn else { return false }
    return view.transform.apply(to: shape.bounds(in: frame)).outset(by: 1e-3)
      .contains(pixels)
  }

  func fingerprint(in frame: borrowing Frame) -> Fingerprint {
    var fingerprint = Fingerprint()
    fingerprint.add(frame.size(of: node))
    fingerprint.add(Int(fixedFeatures.rawValue))
    for stage in stages { fingerprint.add(stage.fingerprint(in: frame)) }
    // A shader gets the pointer in its layer's points, which change when the layer moves.
    guard readsPointer else { return fingerprint }
    func add(_ point: Vector?) {
      fingerprint.add(point.flatMap { frame.convert($0, to: node.index) } ?? -.one)
    }
    add(frame.pointer)
    add(frame.press?.start)
    add(frame.press?.end)
    return fingerprint
  }

  /// Gathers every input, drawing other pictures if it must. Open the canvas after this.
  func update(_ frame: borrowing Frame, seenFrom view: Viewpoint, with painter: Painter) throws {
    for stage in stages { try stage.update(shader.inputs, frame, seenFrom: view, with: painter) }
    if readsMoment { shader.setMoment(frame, node: node) }
  }

  /// Compiles the pictures that it reads, and finds an image that cannot be read.
  func prepareSources(for frame: borrowing Frame, seenFrom outer: Viewpoint) throws {
    let view = Viewpoint(Transform(scale: .one * outer.scale), pixels: outer.pixels)
    for stage in stages {
      try stage.source?.compile(for: frame, seenFrom: view, finish: .precise)
      try (stage as? PartStage)?.checkImages(in: frame, seenFrom: outer, driver: driver)
    }
  }
}
