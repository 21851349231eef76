/// One shader file in a pass, and the Swift that feeds its uniforms.
protocol Stage: AnyObject {
  var recipe: StageRecipe { get }

  /// Called once, with the places that the pass gave its uniforms.
  func link(_ fields: Fields) throws

  /// May draw other pictures into textures first.
  func update(
    _ inputs: PassInputs, _ frame: borrowing Frame, seenFrom view: Viewpoint, with painter: Painter)
    throws

  func fingerprint(in frame: borrowing Frame) -> Fingerprint

  /// Whether it leaves an opaque fill opaque or, for a paint, gives one.
  func keepsOpaque(in frame: borrowing Frame) -> Bool

  /// Where it has something to show, if it is a shape, a shadow or a texture.
  func bounds(in frame: borrowing Frame) -> Rect

  /// The picture that it reads as a texture.
  var source: (any Picture)? { get }
}

extension Stage {
  func keepsOpaque(in frame: borrowing Frame) -> Bool { true }
  func bounds(in frame: borrowing Frame) -> Rect { .empty }
  var source: (any Picture)? { nil }
}
