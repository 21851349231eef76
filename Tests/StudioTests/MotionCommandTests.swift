import TestSupport
import Testing

/// A square that the tilt moves by 100 points a radian.
@Suite struct MotionCommandTests {
  private let folder: ScratchFolder

  init() throws {
    folder = try ScratchFolder()
    try folder.write(
      "scene.json",
      """
      {"background": "white",
       "layers": [{"size": [20, 20], "offset": ["100 * roll", "100 * pitch"]}]}
      """)
  }

  private func png(_ options: String, input: String = "") throws -> [UInt8] {
    try folder.write("input", input)
    let script =
      "\"$0\" render scene.json --size 120x120 \(options) -o out.png <input && cat out.png"
    let outcome = try Subprocess.run(["sh", "-c", script, Subprocess.glaze], in: folder.path)
    #expect(outcome.status == 0, "\(outcome.errors)")
    return outcome.bytes
  }

  @Test func aCSVAndStandardInputDriveARenderByTheScenesTime() throws {
    try folder.write("tilt.csv", "Time;Roll;Pitch\r\n0;0;0\r\n2;0,5;-0,25\r\n")
    let held = try png("--tilt 0.25,-0.125")
    #expect(try held != png(""))
    #expect(try png("--motion tilt.csv --time 1") == held)
    #expect(try png("--motion stdin --motion-rate 1 --time 0.5", input: "0 0\n0.5 -0.25\n") == held)
  }

  @Test func theWindowFollowsAnAccelerometerUntilItVanishes() throws {
    for (axis, raw) in [("x", 1), ("y", 0), ("z", -1)] {
      try folder.write("iio:device0/in_accel_\(axis)_raw", "\(raw)\n")
    }
    let window = try LiveWindow(
      ["scene.json", "--no-ui", "--size", "400x600", "--motion", "iio:" + folder.path], in: folder)
    try window.waitForColor(.zero, at: 279, 300)
    try Subprocess.run(["rm", "-r", folder["iio:device0"]])
    try window.waitForMessage("returns to level")
    try window.waitForColor(.zero, at: 192, 300)
  }
}
