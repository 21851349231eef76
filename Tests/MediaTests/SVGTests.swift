import Foundation
import Glaze
import GlazeMedia
import TestSupport
import Testing

struct SVGTests {
  let library = ArtworkLibrary()
  let folder: ScratchFolder

  init() throws { folder = try ScratchFolder() }

  @Test(arguments: [
    (#"viewBox="5 5 30 20""#, Vector(30, 20)),
    (#"width="1in" height="48" viewBox="0 0 2 1""#, Vector(96, 48)),
    (#"width="100%" height="100%" viewBox="0 0 8 4""#, Vector(8, 4)),
  ])
  func itsSizeIsItsOwn(attributes: String, size: Vector) throws {
    let text = "\u{FEFF}<svg xmlns='http://www.w3.org/2000/svg'\r\n\(attributes)/>"
    #expect(try library.size(of: .picture(path: folder.write("größe 1.svg", text))) == size)
  }

  @Test func aRegionIsDrawnUprightAndUnpadded() throws {
    let art = try folder.svg(#"<rect x="10" y="10" width="15" height="10"/>"#)
    let mask = try library.mask(
      of: art, region: Rect(origin: Vector(10, 10), size: Vector(30, 20)),
      pixels: PixelSize(width: 3, height: 2), stroke: nil)
    #expect(mask.bytes.map { ($0 &+ 1) / 2 } == [0, 64, 0, 0, 0, 0])
    #expect(mask.bytes[0] == 255)
  }

  @Test(arguments: [Rect(size: Vector(100, 100)), Rect(min: [79, 40], max: [99, 60])])
  func aStrokeIsARingAroundTheOutlineInAnyRegion(region: Rect) throws {
    let art = try folder.svg(#"<circle cx="50" cy="50" r="28"/>"#)
    let pixels = PixelSize(width: 100, height: 100)
    let mask = try library.mask(
      of: art, region: region, pixels: pixels, stroke: StrokeStyle(lineWidth: 8))
    let step = region.size.x / 100
    let errors = mask.bytes.indices.map { index in
      let point = region.min + (Vector(Double(index % 100), Double(index / 100)) + 0.5) * step
      let inside = (4 - abs((point - 50).length - 28)) / step
      return abs(Double(mask.bytes[index]) / 255 - (inside + 0.5).clamped(to: 0...1))
    }
    #expect(errors.max() ?? 1 < 0.2)
    #expect(mask.bytes.contains(255))
  }

  @Test func aTranslucentShapeIsStrokedAtFullStrength() throws {
    let art = try folder.svg(#"<rect x="20" y="20" width="60" height="60" opacity=".3"/>"#)
    #expect(abs(try library.area(of: art, stroke: 2) - 240 * 2) < 10)
  }

  @Test func aCompressedFileIsRead() throws {
    _ = try folder.svg(#"<rect width="50" height="100"/>"#)
    try Subprocess.run(["gzip", folder["art.svg"]])
    #expect(abs(try library.area(of: .picture(path: folder["art.svg.gz"])) - 5000) < 5)
  }

  /// A Gaussian edge is half covered on the edge itself, and 84% one deviation inside it.
  @Test func aFilterIsRightInABandOfAPoster() throws {
    let art = try folder.svg(
      #"<filter id="f" y="-1" height="3"><feGaussianBlur stdDeviation="0 4"/></filter>"#
        + #"<rect y="30" width="100" height="40" filter="url(#f)"/>"#)
    let band = try library.mask(
      of: art, region: Rect(min: [50, 30], max: [50.01, 34]),
      pixels: PixelSize(width: 1, height: 400),
      stroke: nil)
    #expect(abs(Int(band.bytes[0]) - 128) <= 4 && abs(Int(band.bytes[399]) - 215) <= 4)
    #expect(library.takeWarnings().first?.message.contains("2048x2048") == true)
  }

  @Test func overlapsAreNotStrokedButHolesAre() throws {
    let bars = try folder.svg(#"<rect width="60" height="100"/><path d="M40 0h60v100h-60z"/>"#)
    #expect(abs(try library.area(of: bars, stroke: 2) - 400 * 2) < 10)
    let frame = try folder.svg(
      #"<path fill-rule="evenodd" d="M0 0h100v100h-100z M25 25h50v50h-50z"/>"#, named: "frame.svg")
    #expect(abs(try library.area(of: frame, stroke: 2) - 600 * 2) < 15)
  }

  @Test(arguments: [
    #"<image href="PATH" width="100" height="100"/>"#,
    #"<image href="file://PATH" width="100" height="100"/>"#,
    #"<image href="other.svg" width="100" height="100"/>"#,
    #"<use href="file://PATH#all"/>"#,
    #"<xi:include href="file://PATH"><xi:fallback/></xi:include>"#,
  ])
  func itCannotReadOtherFiles(reference: String) throws {
    let other = try folder.svg(#"<rect id="all" width="100" height="100"/>"#, named: "other.svg")
    #expect(try library.area(of: other) > 9999)
    let art = try folder.svg(reference.replacing("PATH", with: folder["other.svg"]))
    #expect(try library.area(of: art) == 0)
  }

  @Test func itCannotReachAServer() throws {
    let server = socket(AF_INET, Int32(SOCK_STREAM.rawValue | SOCK_NONBLOCK.rawValue), 0)
    defer { close(server) }
    var address = sockaddr_in()
    address.sin_family = sa_family_t(AF_INET)
    address.sin_addr.s_addr = INADDR_LOOPBACK.bigEndian
    var length = socklen_t(MemoryLayout.size(ofValue: address))
    try withUnsafeMutableBytes(of: &address) {
      let address = $0.assumingMemoryBound(to: sockaddr.self).baseAddress
      try #require(bind(server, address, length) == 0 && listen(server, 4) == 0)
      getsockname(server, address, &length)
    }
    let url = "http://127.0.0.1:\(address.sin_port.bigEndian)/a"
    let art = try folder.svg(
      #"<style>@import url("\#(url).css");</style><image href="\#(url).png" width="9" height="9"/>"#
    )
    #expect(try library.area(of: art) == 0)
    #expect(accept(server, nil, nil) == -1)
  }

  @Test(arguments: [
    ("<svg", "not valid SVG"), ("", "not valid SVG"),
    ("<svg xmlns='http://www.w3.org/2000/svg'/>", "give it a viewBox"),
  ])
  func aBadFileIsNamed(text: String, cause: String) throws {
    let path = try folder.write("bad.svg", text)
    let error = diagnostic { try library.size(of: .picture(path: path)) }
    #expect(error?.location?.file == path)
    #expect(error?.message.contains(cause) == true)
  }

  @Test func aMissingFileIsNamedAndWatched() {
    let files = Files()
    let error = diagnostic {
      try ArtworkLibrary(files: files).size(of: .picture(path: folder["no"]))
    }
    #expect(error?.location?.file == folder["no"])
    #expect(files.paths == [folder["no"]])
  }
}
