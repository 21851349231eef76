import Glaze
import TestSupport
import Testing

struct SceneTotalTests {
  /// Every picture is 8,192 pixels square, by its header. Nothing may ask for more than that.
  private final class HeadersOnly: ArtworkProvider {
    private let refusal = Diagnostic("this was to be refused by its header")

    func info(ofImageAt path: String) -> ImageInfo { ImageInfo(size: [8192, 8192]) }
    func size(of artwork: Artwork) throws -> Vector { throw refusal }

    func mask(of: Artwork, region: Rect, pixels: PixelSize, stroke: StrokeStyle?) throws -> Bitmap {
      throw refusal
    }

    func image(at: String, for: ImageUse, resolution: ImageResolution) throws -> Bitmap {
      throw refusal
    }
  }

  @Test func theMeshThatPassesTheLimitIsNamed() throws {
    let colors = Value.list(Array(repeating: .color(.red), count: 256 * 256))
    let layer = Layer(
      paint: Part(MeshGradient.kind, ["width": 256, "height": 256, "colors": colors]))
    let error = diagnostic { try Scene(layers: Array(repeating: layer, count: 9)).validate() }
    #expect(error?.message.contains("mesh vertices in a scene") == true)
    #expect(error?.path?.owner == .paint("layer9"))
  }

  @Test func aThirdSamplerOfAQuarterGigabyteIsRefusedBeforeAnyIsDecoded() throws {
    let folder = try ScratchFolder()
    let shader = "uniform sampler2D a, b, c; vec4 paint(vec2 p) { return vec4(1); }"
    func refusal(_ images: [String]) throws -> String? {
      let scene = try folder.load(shader: shader, set: images).scene
      return diagnostic { try Simulation(scene, canvas: .one, artwork: HeadersOnly()) }?.message
    }
    #expect(try refusal(["a=1", "b=2", "c=1"]) == nil)
    #expect(try refusal(["a=1", "b=2", "c=3"])?.contains("512 MB") == true)
  }
}
