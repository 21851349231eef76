import Glaze
import TestSupport
import Testing

struct ShortArrayTests {
  /// NVIDIA's Cg-based compiler refuses `vec2[](x)`, so an array of one is filled another way.
  @Test func aUniformArrayOfOneHasItsValueAndLengthAndNoConstructor() throws {
    let folder = try ScratchFolder()
    let shader = """
      uniform vec2 pair[1];
      vec4 paint(vec2 p) { return vec4(pair[0], float(pair.length()) * 0.2, 1.0); }
      """
    let scene = try folder.load(shader: shader, set: ["pair=[[0.4, 0.8]]"]).scene
    try TestRenderer.run { test in
      let pixels = try test.pixels(of: test.simulation(of: scene, width: 1, height: 1).frame)
      #expect(pixels[0, 0] == opaque(102, 204, 51))
      #expect(!test.renderer.compiler.sources.contains { $0.fragment.contains("vec2[](") })
    }
  }
}
