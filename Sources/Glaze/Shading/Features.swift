/// The switches that specialise a pass. Each is a `#define` in its shaders.
struct Features: OptionSet, Hashable, Sendable {
  let rawValue: UInt32

  /// For pixels that the shape covers wholly, and pixels that it does not touch.
  static let inside = Features(rawValue: 1 << 0)
  static let outside = Features(rawValue: 1 << 1)
  /// The layer is not upright on the target, so its position is interpolated.
  static let turned = Features(rawValue: 1 << 2)
  static let perspective = Features(rawValue: 1 << 3)
  static let dither = Features(rawValue: 1 << 4)
  static let straightResult = Features(rawValue: 1 << 5)
  /// Writes alpha to every channel, for a shadow to blur.
  static let silhouette = Features(rawValue: 1 << 6)
  /// The fill's own alpha is the outline, as for a group.
  static let fillIsShape = Features(rawValue: 1 << 7)
  static let stroke = Features(rawValue: 1 << 8)
  static let sharpCorners = Features(rawValue: 1 << 9)
  static let continuousCorners = Features(rawValue: 1 << 10)
  static let crowdedTiles = Features(rawValue: 1 << 11)
  static let translucentMesh = Features(rawValue: 1 << 12)
  static let perceptual = Features(rawValue: 1 << 13)
  static let meshOutline = Features(rawValue: 1 << 14)
  static let shadowsOnly = Features(rawValue: 1 << 15)
  /// An opaque mesh with nothing else to it, on an 8-bit target, which clamps by itself.
  static let plainMesh = Features(rawValue: 1 << 16)
  static let userShader = Features(rawValue: 1 << 17)
  /// Rounds a dithered colour before the target does. Software renderers round correctly
  /// themselves, and would spend a twentieth of a frame on it.
  static let roundsOutput = Features(rawValue: 1 << 18)

  private static let macros: [Features: String] = [
    .inside: "INSIDE", .outside: "OUTSIDE", .turned: "TURNED", .perspective: "PERSPECTIVE",
    .dither: "DITHER", .straightResult: "STRAIGHT_RESULT", .silhouette: "SILHOUETTE",
    .fillIsShape: "FILL_IS_SHAPE", .stroke: "STROKE", .sharpCorners: "SHARP_CORNERS",
    .continuousCorners: "CONTINUOUS_CORNERS", .crowdedTiles: "CROWDED_TILES",
    .translucentMesh: "TRANSLUCENT_MESH", .perceptual: "PERCEPTUAL", .meshOutline: "MESH_OUTLINE",
    .shadowsOnly: "SHADOWS_ONLY", .plainMesh: "PLAIN_MESH",
    .userShader: "USER_SHADER", .roundsOutput: "ROUNDS_OUTPUT",
  ]

  var macros: [String] { Self.macros.filter { contains($0.key) }.values.sorted() }

  func when(_ condition: Bool) -> Features { condition ? self : [] }
}
