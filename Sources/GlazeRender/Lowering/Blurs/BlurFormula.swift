import GlazeCore
import Glibc

/// The blur or the shadows of a rounded box, which `effects/blurredBox.glsl` works out with no
/// surface, so that they cost the same whatever the box's size is doing.
struct BlurFormula {
  let program: ProgramTemplate
  private(set) var features: Features = []
  private let box: SolidBox
  private let pass: ShadingPass

  /// The shader has one formula for corners whose radius is under this many deviations, and another
  /// for the rest. Each is least exact here.
  private static let firmRadius = 2.75
  /// In pixels. A narrower blur is mostly anti-aliasing, which the formula does not model.
  private static let leastDeviation = 1.0
  /// A circular corner with this much more radius takes off as much as a continuous one.
  private static let continuousAsCircular = 1.012

  /// Nil unless what the pass blurs is a box in this frame, and the formula suits it.
  init?(_ pass: ShadingPass) {
    let shading = pass.shading
    guard let program = shading.formulaProgram,
      let source = shading.shadows?.paintedCaster.id ?? shading.fill.source,
      let box = pass.context.measures[source].solid, box.isWholePicture,
      shading.shadows != nil || box.color != nil
    else { return nil }
    self.program = program
    self.box = box
    self.pass = pass
    if let radius = blurRadius, !include(radius) { return nil }
    for cast in shading.shadows?.casts ?? [] where !include(cast.radius) { return nil }
    guard !isSlowerThanKeptSurfaces else { return nil }
  }

  /// Whether it stands for the shading's fill, and not for its shadows.
  var isFill: Bool { blurRadius != nil }

  /// For a fill: the band in which it fades.
  var cells: RoundCells? {
    guard let blurRadius else { return nil }
    return RoundCells(
      around: box, reach: Shadow.reach * deviation(of: blurRadius), isFilled: true,
      scale: pass.view.scale)
  }

  func feed(_ inputs: ProgramInputs) {
    let frame = pass.context.frame
    if let blurRadius, let color = box.color {
      feed(inputs[stage: Stage.fillIndex], radius: blurRadius, offset: .zero, color: color)
    }
    for cast in pass.shading.shadows?.casts ?? [] {
      guard let stage = cast.stage else { continue }
      feed(
        inputs[stage: stage], radius: cast.radius, offset: cast.offset(in: frame),
        color: frame.color(cast.color))
      inputs[stage: stage].set(.casterAlpha, box.alpha)
    }
  }

  /// One program serves all of a layer's shadows, so each pays for the forms that any needs. Where
  /// several never change, reading them from surfaces that are blurred once is then quicker.
  private var isSlowerThanKeptSurfaces: Bool {
    guard let shadows = pass.shading.shadows, shadows.casts.count > 1,
      features.contains(.narrowCaster) || features.contains([.softCorners, .firmCorners])
    else { return false }
    let caster = pass.context.measures.caster(of: shadows)
    return !pass.context.plan[caster.id].isAnimated
      && !shadows.casts.contains(where: \.radius.isAnimated)
  }

  private var blurRadius: Slot? {
    if case .blurred(_, let radius, _) = pass.shading.fill { radius } else { nil }
  }

  /// A pixel's own width blurs a little too.
  private func deviation(of radius: Slot) -> Double {
    Vector(pass.context.frame.number(radius), 1 / (pass.view.scale * 12.0.squareRoot())).length
  }

  private func hasFirmCorners(under deviation: Double) -> Bool {
    box.radius >= Self.firmRadius * deviation
  }

  /// Adds the features that one blur needs. Returns false if the formula does not suit it.
  private mutating func include(_ radius: Slot) -> Bool {
    guard pass.context.frame.number(radius) >= Self.leastDeviation * pass.area.edgeWidth else {
      return false
    }
    let deviation = deviation(of: radius)
    guard !hasFirmCorners(under: deviation) else {
      let isCircle = !box.isContinuous && box.rect.size.max() <= 2 * box.radius + 1e-9
      features.formUnion([
        .firmCorners, .continuousCaster.when(box.isContinuous), .roundCaster.when(isCircle),
      ])
      return true
    }
    // Past this, neither the far edges nor the far corners reach the middle of the box.
    let reach = 3.7 * deviation + box.radius / 4
    features.formUnion([.softCorners, .narrowCaster.when(box.rect.size.min() / 2 < reach)])
    return true
  }

  private func feed(_ stage: StageInputs, radius: Slot, offset: Vector, color: PremultipliedColor) {
    let deviation = deviation(of: radius)
    let isFirm = hasFirmCorners(under: deviation)
    let corner =
      isFirm || !box.isContinuous
      ? box.radius : min(box.radius * Self.continuousAsCircular, box.rect.size.min() / 2)
    stage.set(.color, color.components)
    stage.set(
      .box, SIMD4(lowHalf: box.rect.center + offset, highHalf: box.rect.size / 2) / deviation)
    stage.set(.radius, corner / deviation)
    stage.set(.sharpness, 1 / deviation)
    stage.set(.isFirm, isFirm)
    stage.set(.spot, Self.spot(ofRadius: corner / deviation))
  }

  /// The Gaussian spot that the piece which a corner takes off blurs to. The shader's diagonals are
  /// √2 long, and its exponential has the base 2.
  private static func spot(ofRadius radius: Double) -> SIMD3<Double> {
    let narrowing = 1 / (1 + Vector(0.016524, 0.062076) * radius * radius).squareRoot()
    let peak = 0.034647 * radius * radius * narrowing.x * narrowing.y
    return SIMD3(narrowing / (4 * log(2.0)).squareRoot(), peak)
  }
}
