import Glaze
import GlazeMedia
import TestSupport
import Testing

/// What holds for pictures of every format.
struct PictureTests {
  let folder: ScratchFolder
  let library = ArtworkLibrary()

  init() throws { folder = try ScratchFolder() }

  private func read(_ name: String, for use: ImageUse = .paint) throws -> Bitmap {
    try library.wholeImage(at: folder[name], for: use)
  }

  @Test(arguments: [
    "PNG24:", "-interlace PNG PNG24:", "-quality 100 JPEG:", "-quality 100 -interlace JPEG JPEG:",
    "-quality 100 -colorspace CMYK JPEG:", "-quality 100 WEBP:", "-define webp:lossless=true WEBP:",
  ])
  func eachFormatIsKnownByItsContent(output: String) throws {
    try folder.convert("-size 16x8 xc:#c86432 \(output)picture.txt")
    let image = try read("picture.txt")
    #expect(image.size == PixelSize(width: 16, height: 8))
    #expect(image.isNear([200, 100, 50, 255], x: 8, y: 4, within: 2))
    #expect(abs(try library.area(of: .picture(path: folder["picture.txt"])) - 16 * 8) < 0.1)
  }

  /// Where EXIF's table puts the stored top left corner, and the corner beside it in its row.
  @Test(
    arguments: [
      (1, [0, 0], [1, 0]), (2, [1, 0], [0, 0]), (3, [1, 1], [0, 1]), (4, [0, 1], [1, 1]),
      (5, [0, 0], [0, 1]), (6, [1, 0], [1, 1]), (7, [1, 1], [1, 0]), (8, [0, 1], [0, 0]),
    ] as [(UInt8, SIMD2<Int>, SIMD2<Int>)])
  func aPhotoIsTurnedUpright(tag: UInt8, first: SIMD2<Int>, second: SIMD2<Int>) throws {
    try folder.convert(
      "-size 32x16 xc:red xc:lime +append ( -size 64x16 xc:blue ) -append -quality 100 stored.jpg")
    let stored = try folder.bytes(of: "stored.jpg")
    let tiff: [UInt8] = [0x4D, 0x4D, 0, 42, 0, 0, 0, 8, 0, 1, 1, 0x12, 0, 3, 0, 0, 0, 1, 0, tag]
    let exif = Array("Exif\0\0".utf8) + tiff + [0, 0, 0, 0, 0, 0]
    let segment: [UInt8] = [0xFF, 0xE1, 0, UInt8(exif.count + 2)] + exif
    try folder.write("a.jpg", bytes: Array(stored[..<2]) + segment + Array(stored[2...]))
    try folder.convert("a.jpg -define webp:lossless=true a.webp")

    for name in ["a.jpg", "a.webp"] {
      let image = try read(name)
      #expect(image.size.vector == (tag < 5 ? [64, 32] : [32, 64]))
      let last = SIMD2(image.size.width - 1, image.size.height - 1)
      #expect(image.isNear([255, 0, 0, 255], x: first.x * last.x, y: first.y * last.y, within: 4))
      #expect(
        image.isNear([0, 255, 0, 255], x: second.x * last.x, y: second.y * last.y, within: 4))
    }
  }

  /// sRGB's red is (234, 51, 35) in Display P3.
  @Test(arguments: ["PNG24:", "PNG48:", "-quality 100 JPEG:", "-define webp:lossless=true WEBP:"])
  func aPaintIsConvertedFromItsProfileAndASamplerIsNot(output: String) throws {
    folder.writeProfiles()
    try folder.convert("-size 8x8 xc:#ea3323 -profile p3.icc \(output)a")
    #expect(try read("a").isNear([255, 0, 0, 255], x: 4, y: 4, within: 4))
    for use in [ImageUse.sampler, .foreignSampler] {
      #expect(try read("a", for: use).isNear([234, 51, 35, 255], x: 4, y: 4, within: 1))
    }
  }

  /// Half of full light is level 188 in sRGB, and at an alpha of 0.4 that is 75.
  @Test(arguments: ["profile.png", "gamma.png"])
  func linearLightIsEncodedAndKeepsItsAlpha(name: String) throws {
    folder.writeProfiles()
    try folder.convert(
      "-size 2x2 xc:#80808066 -colorspace Gray -profile linear-gray.icc -define png:color-type=4 profile.png"
    )
    try folder.writePNG("gamma.png", of: "#80808066", chunk: "gAMA", [0, 1, 0x86, 0xA0])
    #expect(try read(name).isNear([75, 75, 75, 102], x: 0, y: 0, within: 1))
    #expect(
      try read(name, for: .foreignSampler).isNear([128, 128, 128, 102], x: 0, y: 0, within: 0))
  }

  /// That is 0.45455, where sRGB's own curve would make these levels darker.
  @Test func theGammaThatProgramsWriteForSRGBChangesNothing() throws {
    try folder.writePNG("a", of: "#0a1428", chunk: "gAMA", [0, 0, 0xB1, 0x8F])
    #expect(try read("a").bytes == [10, 20, 40, 255])
  }

  @Test func codePointsSayThatAPNGIsDisplayP3() throws {
    try folder.writePNG("a", of: "#ea3323", chunk: "cICP", [12, 13, 0, 1])
    #expect(try read("a").isNear([255, 0, 0, 255], x: 0, y: 0, within: 4))
  }

  @Test func sixteenBitsAreKept() throws {
    try folder.convert("-size 1x1 xc:#12345678ABCD8000 -strip PNG64:a")
    #expect(try read("a", for: .foreignSampler).samples == [0x1234, 0x5678, 0xABCD, 0x8000])
    #expect(try read("a").samples == [0x091A, 0x2B3C, 0x55E7, 0x8000])
  }

  @Test func anotherToolsSamplerHasItsBottomRowFirst() throws {
    try folder.convert("-size 1x1 xc:red xc:blue -append PNG24:a")
    #expect(try read("a", for: .foreignSampler).bytes == [0, 0, 255, 255, 255, 0, 0, 255])
  }

  /// Red columns alternate with clear ones that are stored as green, which must not show.
  @Test(arguments: [
    "PNG32:", "PNG64:", "-interlace PNG PNG32:", "-define webp:lossless=true WEBP:",
  ])
  func aReducedPictureIsTheMeanOfItsPixels(output: String) throws {
    let pair: [UInt8] = [255, 0, 0, 255, 0, 255, 0, 0]
    try folder.write("raw", bytes: repeatElement(pair, count: 1920 * 4).joined())
    try folder.convert("-size 3840x4 -depth 8 rgba:raw \(output)a")
    let resolution = try library.info(ofImageAt: folder["a"])
      .resolution(shownAt: [1000, 1], maximumSide: 16384)
    let image = try library.image(at: folder["a"], for: .paint, resolution: resolution)
    #expect(image.size == PixelSize(width: 1920, height: 2))
    #expect(image.isNear([128, 0, 0, 128], x: 700, y: 1, within: 1))
  }

  @Test(
    arguments: [
      ([11648, 8736], [1280, 960], 2912), ([11648, 8736], [3840, 2880], 5824),
      ([11648, 8736], [6000, 4500], 11648), ([16320, 12240], [100, 75], 2040),
      ([3000, 2000], [9, 6], 3000),
    ] as [(Vector, Vector, Int)])
  func aPhotoIsHalvedWhileItStaysFinerThanItIsShown(size: Vector, shown: Vector, width: Int) {
    let resolution = ImageInfo(size: size).resolution(shownAt: shown, maximumSide: 16384)
    #expect(resolution.pixels.width == width && !resolution.isLimited)
  }

  @Test(arguments: ["PNG:", "JPEG:", "-interlace JPEG JPEG:", "WEBP:"])
  func aFileThatIsCutShortIsAnError(output: String) throws {
    try folder.convert("-seed 1 -size 64x64 plasma: \(output)whole")
    let whole = try folder.bytes(of: "whole")
    for share in [0.01, 0.3, 0.9] {
      let path = try folder.write("\(share)", bytes: whole.prefix(Int(share * Double(whole.count))))
      #expect(diagnostic { try library.wholeImage(at: path) }?.location?.file == path)
    }
  }

  @Test(arguments: ["PNG:", "JPEG:", "-interlace JPEG JPEG:", "WEBP:"])
  func damagedBytesGiveAPictureOrAMessage(output: String) throws {
    folder.writeProfiles()
    try folder.convert("-seed 1 -size 16x16 plasma: -profile p3.icc \(output)whole")
    var random = SeededGenerator(seed: 1)
    var accepted = 0
    for round in 0..<150 {
      var bytes = try folder.bytes(of: "whole")
      bytes[Int.random(in: bytes.indices, using: &random)] = UInt8.random(
        in: 0...255, using: &random)
      do {
        let image = try library.wholeImage(at: folder.write("\(round)", bytes: bytes))
        #expect([4, 8].contains(image.bytes.count / image.size.area))
        accepted += 1
      } catch is Diagnostic {}
    }
    #expect(accepted > 0)
  }

  @Test(arguments: [("GIF", "a GIF"), ("BMP", "a BMP"), ("TIFF", "a TIFF")])
  func anotherFormatIsNamed(format: String, kind: String) throws {
    try folder.convert("-size 2x2 xc:red \(format):a.png")
    let message = diagnostic { try read("a.png") }?.message
    #expect(message?.contains(kind) == true && message?.contains("save it as") == true)
  }

  @Test func aShapeThatCoversNothingIsNamedOnce() throws {
    try folder.convert("-size 4x4 xc:none PNG32:clear.png")
    let blanks = [.picture(path: folder["clear.png"]), try folder.svg(""), .text("  ")]
    for artwork in blanks + blanks + [.text("a")] { _ = try library.size(of: artwork) }
    let warnings = library.takeWarnings()
    #expect(warnings.map(\.location?.file) == [folder["clear.png"], folder["art.svg"], nil])
    #expect(warnings.allSatisfy { $0.message.contains("covers nothing") })
  }
}
