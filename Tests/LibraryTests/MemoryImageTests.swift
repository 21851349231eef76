import Glaze
import GlazeMedia
import TestSupport
import Testing

@Suite struct MemoryImageTests {
  private static let size = PixelSize(width: 2, height: 2)
  private static let quarters = Bitmap(
    size: size, bytes: [255, 0, 0, 255, 0, 255, 0, 255, 0, 0, 255, 255, 255, 255, 0, 102])

  @Test func aBitmapComesBackAsItWentInWithNoProvider() throws {
    #expect(try Scene { Image(Self.quarters) }.pixels(size: Self.size).bytes == Self.quarters.bytes)
  }

  @Test func sixteenBitsAreToldByTheCountOfBytes() throws {
    let deep = Bitmap(size: Self.size, bytes: Self.quarters.bytes.flatMap { [$0, $0] })
    #expect(try Scene { Image(deep) }.pixels(size: Self.size).bytes == Self.quarters.bytes)
  }

  @Test(
    arguments: [
      "uniform sampler2D iChannel0;\nvec4 paint(vec2 p) { return texture(iChannel0, p / 2.); }",
      "void mainImage(out vec4 c, vec2 p) { c = texture(iChannel0, p / 2.); }",
    ] as [String])
  func aSamplerReadsABitmapUpright(_ source: String) throws {
    let scene = Scene { Shader(source: source, images: ["iChannel0": Image(Self.quarters)]) }
    #expect(try scene.pixels(size: Self.size).bytes.prefix(12) == Self.quarters.bytes.prefix(12))
  }

  /// Past 3,840 pixels a side, a picture that is shown small is halved before it is drawn.
  @Test func aWideBitmapIsAveraged() throws {
    let pair: [UInt8] = [200, 0, 0, 255, 100, 0, 0, 255]
    let stripes = Bitmap(
      size: PixelSize(width: 4096, height: 1),
      bytes: Array(repeatElement(pair, count: 2048).joined()))
    let scene = Scene { Image(stripes, contentMode: .stretch) }
    let simulation = try Simulation(scene, canvas: .one)
    let path = try #require(scene.layers[0].paint?.values["file"]?.text)
    let half = try simulation.frame.compiled.artwork.required().image(
      at: path, for: .paint, resolution: ImageResolution(pixels: PixelSize(width: 2048, height: 1)))
    #expect(half.size.width == 2048 && half.bytes.suffix(4) == [150, 0, 0, 255])
  }

  @Test func aReplacedSceneShowsItsNewPixels() throws {
    func scene(red: UInt8) -> Scene {
      Scene { Image(Bitmap(size: PixelSize(width: 1, height: 1), bytes: [red, 0, 0, 255])) }
    }
    try TestRenderer.run { test in
      var simulation = try Simulation(scene(red: 10), canvas: .one)
      #expect(try test.pixels(of: simulation.frame)[0, 0] == [10, 0, 0, 255])
      try simulation.replaceScene(scene(red: 20), artwork: nil)
      #expect(try test.pixels(of: simulation.frame)[0, 0] == [20, 0, 0, 255])
    }
  }

  @Test func encodedPicturesGoToTheProviderBesideBitmaps() throws {
    let folder = try ScratchFolder()
    try folder.convert("-size 1x1 xc:#0a141e a.png")
    let png = try folder.bytes(of: "a.png")
    let svg =
      #"<svg xmlns="http://www.w3.org/2000/svg" width="2" height="2"><path d="M0 0h1v2h-1z"/></svg>"#
    let scene = Scene {
      Image(Self.quarters)
      SVG(source: svg).fill(Image(bytes: png))
    }
    let pixels = Pixels(try scene.pixels(size: Self.size, artwork: ArtworkLibrary()))
    #expect(pixels[0, 0] == [10, 20, 30, 255] && pixels[1, 0] == [0, 255, 0, 255])
    #expect(
      diagnostic { try scene.pixels(size: Self.size) }?.message.contains("GlazeMedia") == true)
  }

  @Test func aBadPictureIsRefusedByItsName() {
    func mistake(in image: Image) -> String {
      let error = diagnostic {
        try Scene { image }.pixels(size: Self.size, artwork: ArtworkLibrary())
      }
      return error?.description ?? ""
    }
    let short = Bitmap(size: Self.size, bytes: [1, 2, 3])
    #expect(mistake(in: Image(short, name: "chart")).hasPrefix("chart: error: this bitmap has 3 "))
    for side in [0, -1, Int.max] {
      let odd = Bitmap(size: PixelSize(width: side, height: side), bytes: [])
      #expect(mistake(in: Image(odd)).hasPrefix("bitmap: error: "))
    }
    #expect(
      mistake(in: Image(bytes: Array("GIF89a".utf8))).hasPrefix("image: error: this is a GIF"))
  }
}
