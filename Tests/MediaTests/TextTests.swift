import Dispatch
import Glaze
import GlazeMedia
import TestSupport
import Testing

struct TextTests {
  let library = ArtworkLibrary()

  /// In DejaVu Sans, of 2,048 units an em: "I" advances 604 and is a bar of 202 by 1,493.
  @Test(arguments: [0.1, 17, 600, 100_000]) func aGlyphHasItsFontsMeasuresAtAnySize(size: Double)
    throws
  {
    let letter = Artwork.text("I", ["size": .number(size)])
    let unit = size / 2048
    #expect(abs(try library.size(of: letter).x / unit - 604) < 1)
    #expect(abs(try library.area(of: letter) / (202 * 1493 * unit * unit) - 1) < 0.01)
  }

  @Test func trackingAndLineSpacingAreAddedBetweenCharactersAndLines() throws {
    let plain = try library.size(of: .text("IIII\nI\nI"))
    let spaced = try library.size(of: .text("IIII\nI\nI", ["tracking": 10, "lineSpacing": -7]))
    #expect((spaced - plain - Vector(30, -14)).length < 0.05)
  }

  /// "II II" is 150 points wide.
  @Test func linesWrapAtWordsAndElseAtCharacters() throws {
    for (width, lines) in [(151, "II II"), (149, "II\nII"), (40, "I\nI\nI\nI")]
      as [(Double, String)]
    {
      let wrapped = Artwork.text("II II", ["wrapWidth": .number(width)])
      #expect(
        try (library.size(of: wrapped) - library.size(of: .text(lines))).length < 0.05, "\(width)")
    }
  }

  @Test(arguments: ["tracking", "lineSpacing"] as [String], [-1e6, 1e6] as [Double])
  func hugeSpacingIsRefused(name: String, points: Double) {
    let text = Artwork.text("ab\nc", [name: .number(points), "size": 0.1])
    #expect(diagnostic { try library.size(of: text) }?.message.contains("limit") == true)
  }

  /// In DejaVu Sans Mono every letter advances 1,233 units.
  @Test func aFontFileIsUsedAndANewVersionOfItIsSeen() throws {
    let folder = try ScratchFolder()
    for (family, advance) in [("DejaVu Sans Mono", 1233.0), ("DejaVu Sans", 604)] {
      let installed = try Subprocess.run(["fc-match", "--format", "%{file}", family]).output
      let path = try folder.write("a.ttf", bytes: Files().bytes(at: installed))
      let letter = Artwork.text("I", ["font": .text(path), "size": 2048])
      #expect(abs(try ArtworkLibrary().size(of: letter).x - advance) < 1)
    }
  }

  @Test(arguments: [
    ("wOF2 and more", "a WOFF font"), ("notes", "not a TrueType"), ("OTTO\0", "damaged"),
  ])
  func aBadFontFileIsNamed(content: String, cause: String) throws {
    let folder = try ScratchFolder()
    let path = try folder.write("a.otf", content)
    let error = diagnostic { try library.size(of: .text("I", ["font": .text(path)])) }
    #expect(error?.location?.file == path && error?.message.contains(cause) == true)
  }

  @Test func aFontFileInAListIsNotPassedOver() {
    let error = diagnostic { try library.size(of: .text("I", ["font": "a.ttf, sans-serif"])) }
    #expect(error?.message.contains("'a.ttf' by itself") == true)
  }

  @Test func boldCoversMoreAndItalicSlants() throws {
    let regular = try library.area(of: .text("I"))
    #expect(try library.area(of: .text("I", ["weight": "bold"])) > 1.5 * regular)
    let slanted = Artwork.text("I", ["italic": true])
    let quarters = try library.mask(
      of: slanted, region: Rect(size: library.size(of: slanted)),
      pixels: PixelSize(width: 2, height: 2), stroke: nil
    ).bytes
    // The share of each half's ink that is on the right. Upright, the two are equal.
    let shares = [0, 2].map {
      Double(quarters[$0 + 1]) / (Double(quarters[$0]) + Double(quarters[$0 + 1]))
    }
    #expect(shares[0] - shares[1] > 0.25)
  }

  @Test func markupIsDrawnAsItIsWritten() throws {
    let pieces = try ["<b>", "I", "</b>", "&amp;", "%s%n"].map { try library.area(of: .text($0)) }
    let whole = try library.area(of: .text("<b>I</b>&amp;%s%n"))
    #expect(abs(whole / pieces.reduce(0, +) - 1) < 0.02)
  }

  @Test(arguments: ["مرحبا", "नमस्ते", "สวัสดี", "Ελληνικά"])
  func otherScriptsFindAFont(text: String) throws {
    #expect(try library.area(of: .text(text)) > 1000)
  }

  @Test func windowsLineEndsAreLineEnds() throws {
    #expect(try library.size(of: .text("a\r\nb")) == library.size(of: .text("a\nb")))
  }

  @Test(arguments: [("leading", 0), ("center", 1), ("trailing", 2)])
  func aShortLineIsAligned(alignment: String, third: Int) throws {
    let text = Artwork.text("I\nMMM", ["alignment": .text(alignment)])
    let firstLine = Rect(size: try library.size(of: text) * Vector(1, 0.5))
    let mask = try library.mask(
      of: text, region: firstLine, pixels: PixelSize(width: 3, height: 1), stroke: nil)
    #expect(mask.bytes.indices.filter { mask.bytes[$0] > 0 } == [third])
  }

  @Test func aMissingFontIsNamedWithTheNearest() {
    let error = diagnostic { try library.size(of: .text("a", ["font": "DejaVu Snas"])) }
    #expect(error?.message.contains("'DejaVu Snas'; did you mean 'DejaVu Sans'?") == true)
  }

  @Test func theFirstInstalledFamilyOfAListIsUsedInAnyCase() throws {
    let listed = Artwork.text("ab", ["font": "No Such Font, dejavu sans, serif"])
    #expect(try library.size(of: listed) == library.size(of: .text("ab")))
  }

  @Test func aCharacterThatNoFontHasIsAnError() {
    let error = diagnostic { try library.size(of: .text("\u{10FFFA}")) }
    #expect(error?.message.contains("no installed font") == true)
  }

  @Test func emptyTextCoversNothingAndEndlessTextIsRefused() throws {
    let mask = try library.mask(
      of: .text(""), region: Rect(size: .zero), pixels: PixelSize(width: 2, height: 2),
      stroke: StrokeStyle(lineWidth: 3))
    #expect(mask.bytes == [0, 0, 0, 0])
    let error = diagnostic { try library.size(of: .text(String(repeating: "a", count: 10_001))) }
    #expect(error?.message.contains("limit of 10000") == true)
  }

  @Test func threadsShareALibrary() throws {
    let expected = try ArtworkLibrary().area(of: .text("I"))
    DispatchQueue.concurrentPerform(iterations: 32) { index in
      let letter = Artwork.text("I", ["size": .number(Double(100 << (index % 4)))])
      let area = (try? library.area(of: letter)) ?? 0
      #expect(abs(area / Double(1 << (index % 4 * 2)) / expected - 1) < 0.01)
    }
  }
}
