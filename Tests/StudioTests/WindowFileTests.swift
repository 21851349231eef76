import Glaze
import GlazeMedia
import TestSupport
import Testing

/// The files that the window writes, and the input that it is given.
struct WindowFileTests {
  @Test func aScreenshotShowsTheScreenWhileItsFilesAreBroken() throws {
    let folder = try ScratchFolder()
    try folder.convert("-size 2x2 xc:blue photo.png")
    try folder.write(
      "a.glsl",
      "uniform sampler2D photo; // = photo.png\n"
        + "vec4 paint(vec2 p) { return vec4(1, 0, 0, 0) + texture(photo, p); }")
    let window = try LiveWindow(["a.glsl", "--no-ui", "--size", "400x400"], in: folder)
    try window.waitForColor([255, 0, 255], at: 5, 395)
    try folder.write("a.glsl", "vec4 paint(vec2 p) { return oops; }")
    try folder.write("photo.png", "half a download")
    try window.waitForMessage("error")
    try window.key("F12")
    try window.waitForMessage("Wrote a.png")
    #expect(
      try Bitmap(png: folder.bytes(of: "a.png"), name: "").bytes.suffix(4) == [255, 0, 255, 255])
  }

  @Test(arguments: [
    ("scene.json", "is read from"), ("drag.jsonl", "is read from"), ("walk.csv", "is read from"),
    ("other.json", "not a recording"),
  ])
  func aRecordingIsRefusedInPlaceOfOtherFiles(name: String, cause: String) throws {
    let folder = try ScratchFolder()
    let files = [
      "scene.json": Sample.follower, "other.json": Sample.follower, "walk.csv": "roll,pitch\n0,0",
      "drag.jsonl": #"{"time": 0, "down": true}"#,
    ]
    for (name, text) in files { try folder.write(name, text) }
    let display = try Display()
    let words = "scene.json --replay drag.jsonl --motion walk.csv --record \(name)".split(
      separator: " ")
    let outcome = try Subprocess.run(
      [Subprocess.glaze] + words.map(String.init), in: folder.path,
      environment: display.environment)
    display.stop()
    #expect(outcome.status == 1 && outcome.errors.contains(cause), "\(outcome.errors)")
    #expect(try Files().text(at: folder[name]).text == files[name])
  }

  @Test(arguments: [
    ("--pointer 240,120", 0.5 + Double.pi / 8), ("--replay drag.jsonl --motion walk.csv", 0.7),
    ("--tilt -0.3,0 --motion walk.csv", 0.2),
  ])
  func theWindowRenderAndBenchAgreeOnInput(options: String, red: Double) throws {
    let folder = try ScratchFolder()
    try folder.write("scene.json", Sample.scene(paint: #"["0.5 + roll", 1, 0]"#))
    try folder.write("walk.csv", "roll,pitch\n0.2,0")
    try folder.write("drag.jsonl", #"{"time": 900, "down": true}"#)
    let words = "scene.json --size 320x240 --no-ui \(options)".split(separator: " ").map(
      String.init)
    for command in [
      ["render", "-o"], ["bench", "--frames", "1", "--warm-up", "0", "--save-frame"],
    ] {
      try Subprocess.run(
        [Subprocess.glaze] + command + [command[0] + ".png"] + words, in: folder.path)
      let picture = try Bitmap(png: folder.bytes(of: command[0] + ".png"), name: "")
      #expect(abs(Double(picture.bytes[0]) - 255 * red) <= 1, "\(command[0])")
    }
    try LiveWindow(words, in: folder).waitForColor([Int(255 * red), 255, 0], at: 5, 5)
  }
}
