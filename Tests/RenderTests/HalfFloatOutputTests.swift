import Foundation
import Glaze
import TestSupport
import Testing

/// AMD's GPUs carry a result to an 8-bit target as a half float, rounded toward zero. These tests
/// give every pass that writes to such a target the same loss.
struct HalfFloatOutputTests {
  private func lossyShaders(keepingRounding: Bool) throws -> ScratchFolder {
    let shaders = try ScratchFolder()
    let path = "pass/layer.frag"
    let original = try String(contentsOfFile: "\(projectRoot)/Shaders/\(path)", encoding: .utf8)
    // A half float has the first 10 of a float's 23 bits of fraction. A pass with no dither writes
    // to a deeper target.
    let lossy = """

      void main() {
        lossless();
        if (dither > 0.0) result = uintBitsToFloat(floatBitsToUint(result) & 0xFFFFE000u);
      }

      """
    let start = keepingRounding ? "" : "#undef ROUNDS_OUTPUT\n"
    try shaders.write(
      path, start + original.replacing("void main()", with: "void lossless()") + lossy)
    return shaders
  }

  /// How far a ramp of all 256 levels strays from them.
  private func errors(alpha: Int, keepingRounding: Bool) throws -> Pixels.Errors {
    let shaders = try lossyShaders(keepingRounding: keepingRounding)
    let paint =
      "vec4 paint(vec2 p) { return vec4(vec3(floor(p.x) / 255.0), 1.0) * \(alpha).0 / 255.0; }"
    var scene = try shaders.load(shader: paint).scene
    // A shader by itself is not dithered, so it gets an effect that changes nothing.
    let same = try shaders.write("same.glsl", "vec4 colorEffect(vec2 p, vec4 c) { return c; }")
    scene.layers[0].effects = [Part(UserShader.colorEffect, ["file": .text(same)])]
    // An opaque picture is rounded as it is drawn, and a translucent one once alpha is divided out.
    scene.settings[Scene.background] = .color(alpha == 255 ? .white : .clear)
    let pixels = try render(
      scene, width: 256, height: 64, files: Files(shaderFolder: shaders.path), tuning: .gpu)
    return pixels.errors { x, _ in SIMD4(Double(x), Double(x), Double(x), Double(alpha)) }
  }

  @Test(arguments: [255, 204]) func everyLevelStaysExact(alpha: Int) throws {
    let errors = try errors(alpha: alpha, keepingRounding: true)
    #expect(errors.worst == 0, "\(errors)")
  }

  /// This shows that the simulated loss is enough to matter.
  @Test func withoutTheRoundingThatAGPUGetsLevelsMove() throws {
    #expect(try errors(alpha: 255, keepingRounding: false).worst == 1)
  }
}
