/// Every allowance that the comparison makes, with its reason.
enum Slack {
  /// One step of an 8-bit channel.
  static let level: Float = 1 / 255

  /// An allowance that is zero where a picture is flat, and grows with the contrast of an edge.
  struct Edge {
    /// Pixels by which an edge may be out of place. It multiplies the step to a neighbour.
    var shift: Float
    /// How much softer or sharper an edge may be. It multiplies the second difference, which is
    /// zero along an even ramp.
    var softness: Float
    /// Pixels to the neighbours.
    var reach = 1
  }

  /// Each layer that reaches the picture is dithered by half a level, and rounded by another half.
  static let rounding = level
  /// To blend a translucent layer into 8 bits, a driver may round its alpha and each product too.
  static let blending = level
  /// Glaze computes in single precision, and keeps what it has drawn in 16 bits.
  static let arithmetic = level / 4
  /// Glaze blurs a reduced copy, and cuts the Gaussian's tails.
  static let blur = 1.5 * level
  /// Glaze draws a mesh as triangles.
  static let mesh = 2 * level
  /// Pictures and the masks of artwork have 8 bits.
  static let picture = level

  /// Coverage that comes from a distance is not quite the area that a pixel's square covers.
  static let outline = Edge(shift: 0.08, softness: 0.08)
  /// In the pixel at a sharp corner, it is up to a quarter more.
  static let sharpCorner: Float = 0.25
  /// A continuous corner may be this share of its radius from Apple's curve.
  static let continuousCorner: Float = 0.005
  /// The filter that reads an image between its pixels, or that smooths a hard stop, is Glaze's
  /// to choose.
  static let filtering = Edge(shift: 0.05, softness: 0.3)
  /// The compositor's own edges are jagged where it magnifies an image, and at the outline and
  /// folds of a mesh, of which it takes one sample for each pixel.
  static let jagged = Edge(shift: 0.2, softness: 0.8)
  /// In a pixel that the layer's frame cuts, Glaze reads a mesh up to half a pixel further in.
  static let meshFringe = Edge(shift: 0, softness: 0.15, reach: 2)

  /// Dither and filtering err both ways, so the mean error of a square of pixels is held far more
  /// tightly than a pixel: to this share of their mean slack, and the rounding of a flat colour.
  static func ofMean(whereMeanSlackIs slack: Float) -> Float { 0.3 * slack + 0.6 * level }
  /// The side of such a square.
  static let meanSide = 16
}
