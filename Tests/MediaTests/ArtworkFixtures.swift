import CPNG
import Glaze
import GlazeMedia
import TestSupport

extension Artwork {
  static func text(_ string: String, _ settings: [String: Value] = [:]) -> Artwork {
    let values = ["string": .text(string), "size": 100, "font": "DejaVu Sans"] as [String: Value]
    return .text(Lettering(Part(Text.kind, values.merging(settings) { $1 })))
  }
}

extension ScratchFolder {
  /// One pixel of `color`, with one chunk after the header.
  func writePNG(_ name: String, of color: String, chunk type: String, _ data: [UInt8]) throws {
    try convert("-size 1x1 xc:\(color) -strip PNG32:\(name)")
    func word(_ number: UInt) -> [UInt8] {
      withUnsafeBytes(of: UInt32(number).bigEndian) { Array($0) }
    }
    let body = Array(type.utf8) + data
    var file = try bytes(of: name)
    file.insert(
      contentsOf: word(UInt(data.count)) + body + word(crc32(0, body, uInt(body.count))), at: 33)
    try write(name, bytes: file)
  }

  /// An SVG file 100 points a side.
  func svg(_ body: String, named name: String = "art.svg") throws -> Artwork {
    let text = """
      <svg xmlns="http://www.w3.org/2000/svg" xmlns:xi="http://www.w3.org/2001/XInclude"
        viewBox="0 0 100 100">\(body)</svg>
      """
    return .picture(path: try write(name, text))
  }
}

extension ArtworkLibrary {
  /// The square points that artwork covers.
  func area(of artwork: Artwork, stroke: Double? = nil) throws -> Double {
    let region = Rect(size: try size(of: artwork)).outset(by: stroke ?? 0)
    let pixels = PixelSize(width: 301, height: 203)
    let mask = try mask(
      of: artwork, region: region, pixels: pixels, stroke: stroke.map { StrokeStyle(lineWidth: $0) }
    )
    let covered = Double(mask.bytes.reduce(0) { $0 + Int($1) }) / 255
    return covered / Double(pixels.area) * region.size.x * region.size.y
  }
}

extension ArtworkLibrary {
  func wholeImage(at path: String, for use: ImageUse = .paint) throws -> Bitmap {
    let info = try info(ofImageAt: path)
    return try image(
      at: path, for: use, resolution: info.resolution(shownAt: info.size, maximumSide: 16384))
  }
}
