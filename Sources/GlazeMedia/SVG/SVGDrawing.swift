import CRsvg
import GlazeCore
import Synchronization

/// An SVG, which is drawn afresh at each size, within limits on the time and memory that takes.
final class SVGDrawing: PictureFile {
  /// librsvg gives each open translucent group a surface as large as the picture.
  private static let groupPixels = Limit(
    maximum: 160_000_000, name: "pixels in an SVG's nested translucent groups")
  /// Below this, a small drawing may be showing a faint shape or only a fine one.
  private static let leastVisiblePeak: UInt8 = 64
  /// Enough for a thousand or so translucent shapes, each of which costs librsvg a whole surface.
  private static let secondsPerPixel = 3e-6

  let info: ImageInfo
  private let document: SVGDocument
  private let survey: SVGSurvey
  private let name: String
  private let warnings: Warnings
  private let deadline: Deadline
  /// A long file is given longer, so that only a short one which asks for much is refused.
  private let leastSeconds: Double
  private let knownPeak = Mutex<UInt8?>(nil)
  /// The whole picture at the most pixels that its filters allow.
  private let finest = Mutex<CairoImage?>(nil)

  init(_ bytes: [UInt8], name: String, warnings: Warnings) throws {
    let source = try SVGSource(bytes, name: name, warnings: warnings)
    self.name = name
    self.warnings = warnings
    survey = source.survey
    deadline = Deadline(task: "to draw an SVG of this length at this size", file: name)
    leastSeconds = 2 + Double(source.bytes.count >> 21)
    document = try deadline.run(within: leastSeconds) { try SVGDocument(source.bytes, name: name) }
    info = ImageInfo(size: document.size, isScalable: true)
    // A small first drawing finds an SVG that asks too much sooner than a large one would.
    if try peakCoverage() == 0 { warnings.addBlankPicture(at: name) }
  }

  var size: Vector { info.size }

  func fill(region: Rect, pixels: PixelSize) throws -> Bitmap {
    try draw(region: region, pixels: pixels, hasColor: false)
  }

  func image(for use: ImageUse, pixels: PixelSize) throws -> Bitmap {
    var bitmap = try draw(region: Rect(size: size), pixels: pixels, hasColor: true)
    bitmap.reorderFromCairo()
    guard use == .foreignSampler else { return bitmap }
    bitmap.unpremultiply()
    return Orientation(flipsY: true).apply(to: bitmap)
  }

  func peakCoverage() throws -> UInt8 {
    if let known = knownPeak.withLock({ $0 }) { return known }
    var peak: UInt8 = 0
    // A small look is quick, but a hairline can vanish from it.
    for area in [1 << 16, 1 << 20] where peak < Self.leastVisiblePeak {
      peak = CairoImage(try fill(region: Rect(size: size), pixels: pixels(area: area))).peak
    }
    knownPeak.withLock { [peak] in $0 = peak }
    return peak
  }

  private func draw(region: Rect, pixels: PixelSize, hasColor: Bool) throws -> Bitmap {
    let wholePicture = size * pixels.vector / region.size
    guard let most = survey.mostFilteredPixels,
      wholePicture.x * wholePicture.y > 1.01 * Double(most)
    else { return try render(region: region, pixels: pixels, hasColor: hasColor) }

    // A filter takes seconds over a poster, so the picture is drawn once, smaller, and enlarged.
    let image =
      try finest.withLock { $0 }
      ?? CairoImage(
        render(region: Rect(size: size), pixels: self.pixels(area: most), hasColor: true))
    finest.withLock { $0 = image }
    warnings.add(
      "an SVG with these filters is drawn at up to \(image.pixels) pixels, and enlarged from there",
      about: name)
    return try Bitmap(covering: region, of: size, pixels: pixels, hasColor: hasColor) {
      image.paint(across: size, with: $0)
    }
  }

  private func render(region: Rect, pixels: PixelSize, hasColor: Bool) throws -> Bitmap {
    try Self.groupPixels.check(pixels.area * survey.groupDepth, at: Diagnostic.Location(file: name))
    let seconds = leastSeconds + Double(pixels.area) * Self.secondsPerPixel
    return try deadline.run(within: seconds) { [document] in
      try Bitmap(
        covering: region, of: document.size, pixels: pixels, hasColor: hasColor, draw: document.draw
      )
    }
  }

  /// About so many pixels, in the picture's proportions.
  private func pixels(area: Int) -> PixelSize {
    let zoom = (Double(area) / (size.x * size.y)).squareRoot()
    let longest = Vector(repeating: Double(Limit.pixelsPerSide.maximum))
    let sides = (size * zoom).rounded(.down).clamped(lowerBound: .one, upperBound: longest)
    return PixelSize(width: Int(sides.x), height: Int(sides.y))
  }
}
