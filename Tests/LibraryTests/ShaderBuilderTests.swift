import Glaze
import GlazeExport
import GlazeGL
import TestSupport
import Testing

@Suite struct ShaderBuilderTests {
  private static let tinted = "uniform vec4 tint;\nvec4 paint(vec2 p) { return tint; }"

  private func pixels(time: Double = 0, @LayerBuilder _ content: () -> [Layer]) throws -> Pixels {
    Pixels(try Scene(content: content).pixels(size: PixelSize(width: 4, height: 1), time: time))
  }

  private func mistake(@LayerBuilder in content: () -> [Layer]) -> String {
    diagnostic { try pixels(content) }?.description ?? ""
  }

  @Test func aStringAndAFilePaintAlike() throws {
    let folder = try ScratchFolder()
    let path = try folder.write("a.glsl", Self.tinted)
    let arguments: [String: Value] = ["tint": [0, 1, 0, 1]]
    let fromString = try pixels { Shader(source: Self.tinted, arguments: arguments) }
    #expect(fromString[2, 0] == [0, 255, 0, 255])
    #expect(try pixels { Rectangle().fill(Shader(file: path, arguments: arguments)) } == fromString)
  }

  @Test func anArgumentFollowsAFormula() throws {
    let source = "uniform float level;\nvec4 paint(vec2 p) { return vec4(level, 0, 0, 1); }"
    let shader = Shader(source: source, arguments: ["level": .formula(Formula.time / 10)])
    #expect(try pixels(time: 2) { shader }[0, 0] == [51, 0, 0, 255])
  }

  @Test func eachKindOfEffectActsOnItsLayer() throws {
    let leftIsRed = Shader(source: "vec4 paint(vec2 p) { return vec4(p.x < 2., 0, 0, 1); }")
    let swap = Shader(source: "vec4 colorEffect(vec2 p, vec4 c) { return c.gbra; }")
    let mirror = Shader(source: "vec2 distortionEffect(vec2 p) { return vec2(4. - p.x, p.y); }")
    let shift = Shader(source: "vec4 layerEffect(vec2 p) { return layer(p - vec2(1, 0)); }")
    #expect(try pixels { leftIsRed.colorEffect(swap) }[0, 0] == [0, 0, 255, 255])
    let mirrored = try pixels { leftIsRed.distortionEffect(mirror, maxSampleOffset: 4) }
    #expect(mirrored[0, 0] == [0, 0, 0, 255] && mirrored[3, 0] == [255, 0, 0, 255])
    let shifted = try pixels { leftIsRed.layerEffect(shift, maxSampleOffset: 1) }
    #expect(shifted[2, 0] == [255, 0, 0, 255] && shifted[3, 0] == [0, 0, 0, 255])
  }

  @Test func includesComeFromMemoryAndFromGlazesLibrary() throws {
    let shader = Shader(
      source:
        "#include \"glaze/noise.glsl\"\n#include \"lib/a.glsl\"\nvec4 paint(vec2 p) { return a; }",
      includes: [
        "lib/a.glsl": "#include \"../b.glsl\"\nconst vec4 a = b.bgra;",
        "b.glsl": "const vec4 b = vec4(1, 0, 0, 1);",
      ])
    #expect(try pixels { shader }[0, 0] == [0, 0, 255, 255])
  }

  @Test func mistakesComeAtTheFirstUseUnderTheGivenNames() {
    let broken = "\nvec4 paint(vec2 p) { return oops; }"
    #expect(mistake { Shader(source: broken, name: "wave") }.hasPrefix("wave:2:29: error:"))
    let including = "#include \"lib.glsl\"\n"
    #expect(
      mistake { Shader(source: including, includes: ["lib.glsl": broken]) }
        .hasPrefix("lib.glsl:2:29: error:"))
    #expect(
      mistake { Shader(source: including, arguments: ["tint": 1]) }
        .hasPrefix("shader.glsl:1:10: error: lib.glsl: there is no such file in memory"))
    #expect(mistake { Shader(file: "/no/such.glsl") }.hasPrefix("/no/such.glsl: error:"))
    #expect(mistake { Shader(source: Self.tinted, arguments: ["tnit": 1]) }.contains("key 'tnit'"))
    #expect(mistake { Shader(source: Self.tinted, arguments: ["tint": true]) }.contains("needs"))
    #expect(
      mistake { Color.red.colorEffect(Shader(source: Self.tinted)) }
        .hasPrefix("shader.glsl: error: a colorEffect defines"))
  }

  @Test func anExportDrawsAShaderFromMemory() throws {
    let folder = try ScratchFolder()
    let scene = Scene { Shader(source: Self.tinted, arguments: ["tint": [0, 0, 1, 1]]) }
    let export = try Export(to: folder["a.raw"], size: PixelSize(width: 1, height: 1), scale: 1)
    let context = try HeadlessContext()
    try context.run { _ = try export.run(Simulation(scene, canvas: [1, 1])) }
    #expect(try folder.bytes(of: "a.raw") == [0, 0, 255, 255])
  }

  @Test func aSourceLivesAsLongAsItsScene() throws {
    var scene: Scene? = Scene { Shader(source: "// Short-lived.\n" + Self.tinted) }
    let path = try #require(scene?.layers[0].paint?.values["file"]?.text)
    withExtendedLifetime(scene) { #expect(Files().exists(path)) }
    scene = nil
    #expect(!Files().exists(path))
  }
}
