import Foundation
import Glaze
import GlazeMedia
import TestSupport
import Testing

/// ImageMagick writes what we read, and reads what we write.
struct PNGTests {
  let folder: ScratchFolder

  init() throws { folder = try ScratchFolder() }

  @Test(arguments: [8, 16], [true, false])
  func whatIsWrittenInBandsReadsBack(bits: Int, isOpaque: Bool) throws {
    let size = PixelSize(width: 7, height: 5)
    var random = SeededGenerator(seed: 1)
    let pixelBytes = bits / 2
    let rows = (0..<size.area * pixelBytes).map { index in
      isOpaque && index % pixelBytes >= pixelBytes * 3 / 4
        ? 255 : UInt8.random(in: 1...255, using: &random)
    }
    let writer = try PNGWriter(
      OutputFile(folder["a.png"]), size: size, bits: bits, isOpaque: isOpaque)
    try rows[..<(14 * pixelBytes)].withUnsafeBytes(writer.write)
    try rows[(14 * pixelBytes)...].withUnsafeBytes(writer.write)
    try writer.finish()

    let decoded = try Subprocess.run(["convert", folder["a.png"], "-endian", "LSB", "rgba:-"])
    #expect(decoded.bytes == rows)
    let file = try Files().bytes(at: folder["a.png"])
    #expect(Array(file[24...25]) == [UInt8(bits), isOpaque ? 2 : 6])
    #expect(file.contains("sRGB".utf8))
  }

  @Test func aFullDiskThrows() throws {
    let error = diagnostic {
      let size = PixelSize(width: 1, height: 1)
      try [UInt8](repeating: 0, count: 4).withUnsafeBytes(
        PNGWriter(OutputFile("/dev/full"), size: size, isOpaque: true).write)
    }
    #expect(error?.message.contains("disk is full") == true)
  }

  @Test(arguments: [
    ("PNG32:", "#ff804080", [128, 64, 32, 128]), ("PNG64:", "#ff804080", [128, 64, 32, 128]),
    ("PNG24:", "#ff8040", [255, 128, 64, 255]), ("PNG48:", "#ff8040", [255, 128, 64, 255]),
    ("PNG8:", "#ff8040", [255, 128, 64, 255]), ("PNG:", "#404040", [64, 64, 64, 255]),
  ])
  func everySortReadsAsPremultipliedSRGB(sort: String, color: String, pixel: [Int]) throws {
    try Subprocess.run(["convert", "-size", "2x1", "xc:\(color)", "-strip", sort + folder["a.png"]])
    let image = try ArtworkLibrary().wholeImage(at: folder["a.png"])
    #expect((0..<2).allSatisfy { image.isNear(pixel, x: $0, y: 0, within: 0) })
  }

  /// Each colour type with each depth that it can have.
  @Test(
    arguments: [
      [0, 1], [0, 2], [0, 4], [0, 8], [0, 16], [2, 8], [2, 16], [3, 1], [3, 2], [3, 4], [3, 8],
      [4, 8], [4, 16], [6, 8], [6, 16],
    ], ["None", "PNG"])
  func everyTypeAndDepthReadsAsImageMagickReadsIt(sort: [Int], interlace: String) throws {
    let (type, depth) = (sort[0], sort[1])
    let color =
      type == 3
      ? "-colors \(min(1 << depth, 200))" : type % 4 == 0 ? "-colorspace Gray -depth \(depth)" : ""
    let alpha = type >= 4 ? "-alpha set -channel A -fx i/w +channel" : ""
    try folder.convert(
      "-seed 1 -size 13x11 plasma: \(color) \(alpha) -strip -interlace \(interlace) "
        + "-define png:color-type=\(type) -define png:bit-depth=\(depth) a.png")
    let file = try folder.bytes(of: "a.png")
    try #require(
      [file[25], file[24], file[28]].map(Int.init) == [type, depth, interlace == "PNG" ? 1 : 0])
    try folder.convert("a.png -depth \(max(depth, 8)) -endian LSB rgba:raw")
    #expect(try Bitmap(png: file, name: "a.png").bytes == folder.bytes(of: "raw"))
  }

  @Test func itsAlphaIsAShapeAndCanBeStroked() throws {
    try Subprocess.run([
      "convert", "-size", "30x20", "xc:black", "-size", "31x20", "xc:none", "+append",
      "PNG32:" + folder["a.png"],
    ])
    let (library, shape) = (ArtworkLibrary(), Artwork.picture(path: folder["a.png"]))
    #expect(try library.size(of: shape) == Vector(61, 20))
    #expect(abs(try library.area(of: shape) - 30 * 20) < 2)
    #expect(abs(try library.area(of: shape, stroke: 2) - 100 * 2) < 4)
  }

  @Test func strokingNoiseIsRefused() throws {
    let size = PixelSize(width: 1200, height: 1200)
    let writer = try PNGWriter(OutputFile(folder["a.png"]), size: size, isOpaque: false)
    let checks = (0..<size.width + 1).map { UInt32($0 % 2) * .max }
    for y in 0..<size.height {
      try checks[(y % 2)...].prefix(size.width).withUnsafeBytes(writer.write)
    }
    try writer.finish()
    let error = diagnostic {
      try ArtworkLibrary().mask(
        of: .picture(path: folder["a.png"]), region: Rect(size: size.vector),
        pixels: PixelSize(width: 300, height: 300), stroke: StrokeStyle())
    }
    #expect(error?.message.contains("points in a stroked outline") == true)
  }

  @Test func everyTruncationIsAnErrorOrThePicture() throws {
    try Subprocess.run(["convert", "-size", "4x4", "gradient:", "-strip", folder["a.png"]])
    let file = try Files().bytes(at: folder["a.png"])
    let whole = try Bitmap(png: file, name: "a.png").bytes
    for count in file.indices {
      let error = diagnostic {
        let bytes = try Bitmap(png: Array(file[..<count]), name: "a.png").bytes
        #expect(bytes == whole)
      }
      #expect(error?.location?.file == "a.png" || count > file.count - 20)
    }
  }
}
