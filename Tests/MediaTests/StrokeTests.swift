import Glaze
import GlazeMedia
import TestSupport
import Testing

/// The artwork is 100 points a side, and masks are one pixel a point unless a test says otherwise.
struct StrokeTests {
  let library = ArtworkLibrary()
  let folder: ScratchFolder
  /// 240 points round, clockwise from (20, 20).
  let square: Artwork

  init() throws {
    folder = try ScratchFolder()
    square = try folder.svg(#"<rect x="20" y="20" width="60" height="60"/>"#)
  }

  private func mask(
    _ style: StrokeStyle, of artwork: Artwork? = nil, region: Rect = Rect(size: [100, 100]),
    side: Int = 100
  ) throws -> [UInt8] {
    try library.mask(
      of: artwork ?? square, region: region, pixels: PixelSize(width: side, height: side),
      stroke: style
    ).bytes
  }

  private func area(_ mask: [UInt8]) -> Double { Double(mask.reduce(0) { $0 + Int($1) }) / 255 }

  /// Whether each point is covered.
  private func covers(_ mask: [UInt8], _ points: (x: Int, y: Int)...) -> [Bool] {
    points.map { mask[$0.y * 100 + $0.x] > 127 }
  }

  @Test(arguments: [10, 14, 50, 400] as [Double])
  func aSolidStrokeIsAllThatLiesNearTheOutline(width: Double) throws {
    let disc = try folder.svg(#"<circle cx="50" cy="50" r="40"/>"#, named: "disc.svg")
    // The outer edge crosses the region, which for the widest holds none of the disc.
    let region = Rect(origin: Vector(repeating: 0.6 * (40 + width / 2)), size: [100, 100])
    let mask = try mask(StrokeStyle(lineWidth: width), of: disc, region: region)
    let errors = mask.indices.map { index -> Double in
      let point = region.min + Vector(Double(index % 100), Double(index / 100)) + 0.5
      let inside = width / 2 - abs((point - 50).length - 40)
      return abs(Double(mask[index]) / 255 - min(max(inside + 0.5, 0), 1))
    }
    #expect(errors.max() ?? 1 < 0.2)
    #expect(mask.contains(0) && mask.contains(255))
  }

  @Test func dashesStartAtTheTrimAndAnOddCountRepeats() throws {
    var style = StrokeStyle(lineWidth: 4, dash: [10], trim: 5 / 240...0.5)
    let dashed = try mask(style)
    #expect(
      covers(dashed, (23, 20), (26, 20), (34, 20), (36, 20), (46, 20)) == [
        false, true, true, false, true,
      ])
    #expect(covers(dashed, (80, 30), (80, 40), (20, 30), (20, 40)) == [true, false, false, false])
    style.dashPhase = 14
    #expect(
      try covers(mask(style), (29, 20), (32, 20), (40, 20), (42, 20)) == [false, true, true, false])
  }

  @Test(
    arguments: [(.butt, 0), (.round, .pi / 4), (.square, 1)] as [(LineCap, Double)],
    [6, 20] as [Double])
  func capsAddToBothEnds(cap: (style: LineCap, share: Double), width: Double) throws {
    let style = StrokeStyle(lineWidth: width, lineCap: cap.style, trim: 15 / 240...45 / 240)
    #expect(try abs(area(mask(style)) - 30 * width - cap.share * width * width) < 4)
  }

  @Test func aDashOfNoLengthIsADot() throws {
    let dots = StrokeStyle(lineWidth: 8, lineCap: .round, dash: [0, 25], dashPhase: 15)
    #expect(try abs(area(mask(dots)) / (10 * .pi * 16) - 1) < 0.03)
  }

  @Test func aTrimIsAShareOfAllOutlinesFromLeftToRight() throws {
    let two = try folder.svg(
      #"<path d="M60 10h30v30h-30z M10 60h10v10h-10z"/>"#, named: "two.svg")
    // All 40 points of the small square, then 40 of the large one's 120.
    let half = try mask(StrokeStyle(lineWidth: 2, trim: 0...0.5), of: two)
    #expect(
      covers(half, (10, 65), (75, 10), (90, 18), (90, 22), (60, 25)) == [
        true, true, true, false, false,
      ])
    #expect(try area(mask(StrokeStyle(lineWidth: 9, lineCap: .round, trim: 0.3...0.3))) == 0)
  }

  @Test func aWideTrimmedCurveHasNoSeams() throws {
    let disc = try folder.svg(#"<circle cx="50" cy="50" r="30"/>"#, named: "disc.svg")
    let arc = try mask(StrokeStyle(lineWidth: 30, trim: 0.1...0.9), of: disc)
    #expect(abs(area(arc) / (0.8 * 2 * .pi * 30 * 30) - 1) < 0.02)
    let lowerHalf = (5000..<10000).filter {
      abs((Vector(Double($0 % 100), Double($0 / 100)) - 49.5).length - 30) < 13.5
    }
    #expect(lowerHalf.allSatisfy { arc[$0] == 255 })
  }

  @Test func partOfTheMaskIsTheSameAsInTheWhole() throws {
    let style = StrokeStyle(lineWidth: 5, lineCap: .square, dash: [3, 9], trim: 0.1...0.9)
    let whole = try mask(style)
    let part = try mask(style, region: Rect(origin: [50, 50], size: [50, 50]), side: 50)
    #expect(
      part.indices.allSatisfy {
        abs(Int(part[$0]) - Int(whole[($0 / 50 + 50) * 100 + $0 % 50 + 50])) <= 2
      })
    #expect(area(part) > 100)
  }

  @Test func dashesFinerThanAPixelAreAFainterLine() throws {
    let fine = try mask(StrokeStyle(lineWidth: 4, dash: [1e-9, 3e-9]))
    #expect(fine[20 * 100 + 50] == 64)
    #expect(try mask(StrokeStyle(lineWidth: 4, dash: [0, 0]))[20 * 100 + 50] == 255)
  }

  @Test func tooManyDashesAreRefused() {
    let speck = Rect(origin: [20, 20], size: [1e-4, 1e-4])
    let error = diagnostic { try mask(StrokeStyle(dash: [1e-5]), region: speck) }
    #expect(error?.message.contains("dashes in a stroke") == true)
  }
}
