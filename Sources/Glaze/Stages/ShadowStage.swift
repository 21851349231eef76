/// A drop or inner shadow, which reads a blurred silhouette at an offset.
final class ShadowStage: PartStage {
  private let silhouette: any Picture
  private let isDrop: Bool
  private let radius, x, y: Slot
  private var (texture, mapping) = (Field(), Field())

  init(_ part: CompiledPart, of silhouette: any Picture, in scene: CompiledScene) {
    self.silhouette = silhouette
    isDrop = part.kind == Shadow.drop
    (radius, x, y) = (part[Shadow.radius], part[Shadow.x], part[Shadow.y])
    super.init(
      part, as: isDrop ? .dropShadow : .innerShadow, in: scene,
      file: "effects/shadow.glsl")
  }

  override func link(_ fields: Fields) throws {
    try super.link(fields)
    (texture, mapping) = (fields["silhouette"], fields["silhouetteMapping"])
  }

  override func update(
    _ inputs: PassInputs, _ frame: borrowing Frame, seenFrom view: Viewpoint, with painter: Painter
  ) throws {
    try super.update(inputs, frame, seenFrom: view, with: painter)
    let surface = try painter.surface(
      of: silhouette, blur: frame.number(radius), format: .r16,
      needed: (view.visible ?? .empty).offset(by: -offset(in: frame)), in: frame, seenFrom: view)
    inputs.set(texture, surface?.texture ?? painter.blank())
    inputs.set(mapping, surface?.raster.toUnitSquare ?? .identity)
  }

  override func fingerprint(in frame: borrowing Frame) -> Fingerprint {
    var fingerprint = super.fingerprint(in: frame)
    fingerprint.add(silhouette.fingerprint(in: frame))
    return fingerprint
  }

  override func keepsOpaque(in frame: borrowing Frame) -> Bool { true }

  override func bounds(in frame: borrowing Frame) -> Rect {
    // An inner shadow must still be there under the shape's anti-aliased edge.
    guard isDrop else { return silhouette.bounds(in: frame).outset(by: 2) }
    let cast = silhouette.bounds(in: frame).offset(by: offset(in: frame))
    return cast.outset(by: Shadow.reach * frame.number(radius))
  }

  override var source: (any Picture)? { silhouette }

  private func offset(in frame: borrowing Frame) -> Vector {
    Vector(frame.number(x), frame.number(y))
  }
}
