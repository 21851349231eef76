/// Everything that a scene file can name.
extension Kind {
  public static let shapes: [Kind] = [
    Rectangle.kind, RoundedRectangle.kind, Circle.kind, Ellipse.kind, Capsule.kind, Tiles.kind,
    Text.kind,
    SVG.kind, AlphaMask.kind,
  ]

  public static let paints: [Kind] = [
    FlatColor.kind, ColorGradient.kind, LinearGradient.kind, RadialGradient.kind,
    AngularGradient.kind, MeshGradient.kind, Image.kind, Backdrop.kind, UserShader.paint,
  ]

  public static let effects: [Kind] = [
    Grain.kind, Shadow.drop, Shadow.inner, Blur.kind, Brightness.kind, Contrast.kind,
    Saturation.kind, HueRotation.kind, Rotation3D.kind, UserShader.colorEffect,
    UserShader.distortionEffect, UserShader.layerEffect,
  ]

  public static let behaviors: [Kind] = behaviorTypes.map { $0.kind }

  static let behaviorTypes: [any Behavior.Type] = [
    RoundNearPointer.self, Drift.self, Drag.self, Tap.self, LongPress.self,
  ]
}
