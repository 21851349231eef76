import Glaze
import TestSupport
import Testing

struct MotionExportTests {
  let workspace: Workspace

  /// `ramp.json` goes from black to red in a second, so a frame's colour tells its time.
  init() throws {
    workspace = try Workspace()
    try workspace.folder.write("ramp.json", #"{"layers": [{"paint": ["time", 0, 0]}]}"#)
    try workspace.folder.write(
      "loop.json", #"{"duration": 0.83, "layers": [{"paint": ["time / 0.83", 0, 0]}]}"#)
    try workspace.folder.write(
      "flag.json",
      ##"""
      {"layers": [{"stack": "horizontal", "spacing": 0, "layers": [
        {"paint": "#ff3b30", "size": [32, 32]}, {"paint": "#34c759", "size": [32, 32]},
        {"paint": "#007aff/0.4", "size": [32, 32]}]}]}
      """##)
  }

  /// The red of each frame, which dither may move by a level.
  private func expectReds(
    _ line: String, _ reds: [Double], sourceLocation: SourceLocation = #_sourceLocation
  ) throws {
    let outcome = try workspace.run("glaze render \(line) --size 1x1 -o -")
    let seen = stride(from: 0, to: outcome.bytes.count, by: 4).map { Double(outcome.bytes[$0]) }
    #expect(
      seen.count == reds.count && zip(seen, reds).allSatisfy { abs($0 - $1 * 255) <= 1 },
      "\(seen) \(outcome.errors)", sourceLocation: sourceLocation)
  }

  @Test func rawFramesStepEvenlyFromTheStart() throws {
    try expectReds("ramp.json --time 0.2 --duration 0.5 --fps 10", [0.2, 0.3, 0.4, 0.5, 0.6])
    try expectReds("ramp.json --time 0.2", [0.2])
  }

  @Test func aLoopEndsOneStepBeforeItsStart() throws {
    try expectReds("loop.json --fps 5", [0, 0.25, 0.5, 0.75])
  }

  @Test func aRecordingDrivesTheFramesAndSetsTheLength() throws {
    try workspace.folder.write("tilt.json", #"{"layers": [{"paint": ["roll", 0, 0]}]}"#)
    try workspace.folder.write(
      "r.jsonl", #"{"time":0.05,"tilt":[0.4,0]}"# + "\n" + #"{"time":0.25,"tilt":[0.8,0]}"#)
    try expectReds("tilt.json --replay r.jsonl --fps 10", [0, 0.4, 0.4, 0.8])
  }

  @Test func rangesRenderAloneToTheSamePixels() throws {
    try workspace.folder.write(
      "r.jsonl",
      """
      {"time":0,"pointer":[320,180],"down":true}
      {"time":0.1,"pointer":[420,200]}
      {"time":0.3,"down":false}
      """)
    for scene in ["card", "flow"] {
      let command = "glaze render \(scene) --size 96x54 --replay r.jsonl --duration 0.6 --fps 10"
      try workspace.succeed(
        "\(command) -o whole/%02d.png && \(command) --range 4-99 -o parts/%02d.png && "
          + "\(command) --range 0-3 -o parts/%02d.png")
      let names = (0..<6).map { "0\($0).png" }
      #expect(try workspace.names(in: "whole") == names)
      let whole = try names.map { try workspace.bytes("whole/\($0)") }
      #expect(try whole == names.map { try workspace.bytes("parts/\($0)") })
      #expect(Set(whole).count >= 4)
    }
  }

  @Test func aPlainNameIsNumbered() throws {
    try workspace.succeed("glaze render ramp.json --size 2x2 --duration 1 --fps 2 -o out/a.png")
    #expect(try workspace.names(in: "out") == ["a-0000.png", "a-0001.png"])
  }

  @Test(arguments: [
    ("mp4", "", [153, 202, 255, 255]), ("mp4", "--matte black", [0, 49, 102, 255]),
    ("mp4", "--bits 16 --matte black", [0, 49, 102, 255]),
    ("webm", "", [0, 122, 255, 102]), ("gif", "", [153, 202, 255, 255]),
  ])
  func aVideoDecodesToItsFramesAndColours(format: String, options: String, third: [Int]) throws {
    let made = try workspace.run(
      "glaze render flag.json --size 96x32 --duration 0.6 --fps 20 \(options) -o a.\(format)")
    #expect(made.status == 0)
    #expect(made.errors.contains("lies over white") == (format != "webm" && options.isEmpty))
    // Only libvpx decodes WebM's alpha.
    let decoder = format == "webm" ? "-c:v libvpx-vp9" : ""
    let frames = try workspace.run(
      "ffmpeg -v error \(decoder) -i a.\(format) -vsync 0 -sws_flags accurate_rnd+full_chroma_int "
        + "-f rawvideo -pix_fmt rgba -"
    ).bytes
    try #require(frames.count == 12 * 96 * 32 * 4)
    let last = Bitmap(size: PixelSize(width: 96, height: 32), bytes: frames.suffix(96 * 32 * 4))
    for (x, levels) in [(16, [255, 59, 48, 255]), (48, [52, 199, 89, 255]), (80, third)] {
      let seen = last.levels(x: x, y: 16)
      #expect(zip(seen, levels).allSatisfy { abs($0 - $1) <= 3 }, "\(seen) is not \(levels)")
    }
    guard format != "gif" else { return }
    let tags = try workspace.succeed(
      "ffprobe -v error -show_entries stream=pix_fmt,color_space,color_primaries,color_transfer "
        + "-of csv=p=0 a.\(format)")
    #expect(
      tags == (options.contains("16") ? "yuv420p10le" : "yuv420p") + ",bt709,iec61966-2-1,bt709\n")
  }

  @Test(arguments: ["mp4", "webm"]) func aHigherRateFactorIsSmaller(format: String) throws {
    let command = "glaze render tiles --size 96x54 --duration 0.05"
    try workspace.succeed("\(command) -o a.\(format) && \(command) --crf 51 -o b.\(format)")
    #expect(try workspace.bytes("b.\(format)").count < workspace.bytes("a.\(format)").count)
  }

  @Test(arguments: ["-y.mp4", "pipe:1.mp4", "concat:a|b.mp4", "$(touch x) `touch y`;%d.mp4"])
  func aNameIsOnlyAName(name: String) throws {
    let before = try workspace.names()
    try workspace.succeed("glaze render ramp.json --size 16x16 --duration 0.1 -o '\(name)'")
    #expect(try workspace.names() == (before + [name]).sorted())
    #expect(try workspace.bytes(name).contains("ftyp".utf8))
  }

  @Test(arguments: [
    ("-o a.mp4", "does not loop"), ("--duration 1 --size 15x16 -o a.mp4", "15x16 is odd"),
    ("--duration 0 -o a.webm", "not a frame long"), ("--duration 1 --bits 16 -o a.gif", "8 bits"),
    ("--duration 1 --fps 60 -o a.gif", "lower --fps"), ("-o a.tiff", ".png, .jpg, .webp, .mp4"),
    ("--bits 16 -o a.jpg", "JPEG has 8 bits"), ("--quality 9 -o a.png", "for JPEG and WebP"),
    ("--size 16384x8 -o a.webp", "16383 pixels a side"),
    ("--duration 1 --range 60 -o a.png", "from 0 to 59"), ("--matte clear -o a.png", "opaque"),
  ])
  func whatCannotBeWrittenIsRefused(options: String, cause: String) throws {
    let before = try workspace.names()
    try workspace.expectFailure("glaze render ramp.json \(options)", saying: cause)
    #expect(try workspace.names() == before)
  }
}
