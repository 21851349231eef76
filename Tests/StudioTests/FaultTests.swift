import Foundation
import TestSupport
import Testing

@Suite struct FaultTests {
  @Test(arguments: [
    (["missing.json"], "missing.json: error:"), (["tiles", "--set", "colums=3"], "'columns'"),
    (["--replay", "missing.jsonl"], "missing.jsonl: error:"),
    (["--record", "no/folder.jsonl"], "no/folder.jsonl: error:"),
  ])
  func aMistakeThatNoEditCouldMendEndsIt(arguments: [String], message: String) throws {
    let display = try Display()
    let outcome = try Subprocess.run(
      [Subprocess.glaze] + arguments, environment: display.environment)
    #expect(outcome.status == 1 && outcome.errors.contains(message), "\(outcome.errors)")
    display.stop()
  }

  @Test func withNoDisplayItSaysWhatToDo() throws {
    let outcome = try Subprocess.run(
      [Subprocess.glaze],
      environment: ["DISPLAY": nil, "WAYLAND_DISPLAY": nil, "XDG_RUNTIME_DIR": nil])
    #expect(outcome.status == 1 && outcome.errors.contains("glaze render"), "\(outcome.errors)")
  }

  @Test func controlCEndsItUnderAShaderThatNeverFinishes() throws {
    let endless = """
      vec4 paint(vec2 position) {
        float x = position.x;
        while (x > -2.0) x = sin(x + position.y);
        return vec4(x);
      }
      """
    let window = try LiveWindow(
      files: ["scene.json": Sample.scene(shader: "paint.glsl"), "paint.glsl": endless], ["--no-ui"])
    try window.waitForMessage("watching")
    window.process.send(SIGINT)
    #expect(try window.process.wait().status == 128 + SIGINT)
  }

  @Test func aMissingGamepadIsReportedAndTheSceneStaysLevel() throws {
    let scene = Sample.scene(paint: #"["0.5 + roll", 1, 0]"#)
    let window = try LiveWindow(
      files: ["scene.json": scene], ["--no-ui", "--size", "320x240", "--motion", "gamepad"])
    try window.waitForMessage("gamepad")
    try window.waitForColor([128, 255, 0], at: 5, 235)
  }
}
