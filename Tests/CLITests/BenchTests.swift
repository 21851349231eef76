import Glaze
import GlazeBench
import TestSupport
import Testing

struct BenchTests {
  let workspace: Workspace
  let quick = "--size 64x36 --frames 5 --warm-up 1"

  init() throws { workspace = try Workspace() }

  @Test func percentilesInterpolateBetweenSamples() {
    let spread = Distribution((0...10).reversed().map { Double($0 * $0) })
    #expect(spread.median == 25 && spread.mean == 35)
    #expect(abs(spread.p95 - 90.5) < 1e-9 && abs(spread.p99 - 98.1) < 1e-9)
    #expect(Distribution([7]).p99 == 7)
  }

  @Test func eachBuiltInSceneIsALineOfJSON() throws {
    let lines = try workspace.succeed("glaze bench \(quick) --json").split(separator: "\n")
    let results = try lines.map { try JSON(parsing: SourceText(String($0), name: "bench")) }
    #expect(results.map { $0["scene"]?.string } == SceneRequest.builtInNames)
    let renderer = try #require(results[0]["renderer"]?.string)
    #expect(try workspace.succeed("glaze info").contains(renderer))
    #expect(results[0]["scale"]?.number == 0.1)
    for result in results {
      #expect(result["size"]?.string == "64x36" && result["frames"]?.number == 5)
      let rising = [
        ("simulation_ms", "median"), ("cpu_ms", "median"), ("frame_ms", "median"),
        ("frame_ms", "p95"),
        ("frame_ms", "p99"),
      ].map { result[$0]?[$1]?.number ?? -1 }
      #expect(rising == rising.sorted() && rising[0] > 0)
      #expect(result["gpu_ms"]?["max"]?.number ?? 0 > 0)
    }
  }

  /// After 48 frames, t = 47/60 and the pointer is at (320.5, 270). It has come from the right.
  @Test func theRadiiMoveWithThePointer() throws {
    func coversCorner(ofTileAt x: Int, _ y: Int, afterFrames frames: Int) throws -> Bool {
      try workspace.succeed(
        "glaze bench tiles --size 640x360 --frames \(frames) --warm-up 0 --save-frame a.png")
      // 5.5 points in from the corner: inside at a radius of 0.2, outside at over 0.4.
      return try workspace.picture("a.png").levels(x: 121 + 50 * x + 5, y: 31 + 50 * y + 5)
        != [255, 255, 255, 255]
    }
    #expect(try coversCorner(ofTileAt: 4, 4, afterFrames: 1))
    #expect(try !coversCorner(ofTileAt: 4, 4, afterFrames: 48))
    #expect(try coversCorner(ofTileAt: 1, 3, afterFrames: 48))
    // Half a turn on, it is at (200, 180).
    #expect(try !coversCorner(ofTileAt: 1, 3, afterFrames: 95))
  }

  @Test func aTimedFrameIsWhatRenderDraws() throws {
    try workspace.folder.write("r.jsonl", #"{"time":0,"pointer":[250,100],"down":true}"#)
    let view = "flow --size 160x90 --replay r.jsonl"
    try workspace.succeed(
      "glaze bench \(view) --frames 7 --save-frame a.png && glaze render \(view) --time 0.1 -o b.png"
    )
    let (timed, rendered) = (try workspace.picture("a.png"), try workspace.picture("b.png"))
    #expect(zip(timed.bytes, rendered.bytes).allSatisfy { abs(Int($0) - Int($1)) <= 1 })
  }

  @Test func aBaselineFailsOnlyPastItsThreshold() throws {
    func baseline(_ median: Double) throws {
      try workspace.folder.write(
        "old.json",
        "\u{FEFF}{\"scene\": \"tiles\", \"size\": \"64x36\", \"renderer\": \"other\", "
          + "\"frame_ms\": {\"median\": \(median)}}\r\n\r\n")
    }
    let command = "glaze bench tiles \(quick) --baseline old.json"
    try baseline(1e9)
    let faster = try workspace.run(command)
    #expect(faster.status == 0 && faster.output.contains("-100.0%"))
    #expect(faster.errors.contains("another renderer: other"))
    try baseline(1e-6)
    try workspace.expectFailure(command, saying: "slower; the threshold is 10%")
    try workspace.expectFailure(command + " --size 8x8", saying: "no time for 'tiles' at 8x8")
    try workspace.folder.write("old.json", "\n{}")
    try workspace.expectFailure(command, saying: "old.json:2:1: error")
  }

  @Test func aShadersNameStaysTextInTheCSVAndThePlot() throws {
    let name = #"=a<b>&"c",.frag"#
    try workspace.folder.write(name, "void mainImage(out vec4 c, vec2 p) { c = vec4(iTime); }")
    try workspace.succeed("glaze bench '\(name)' \(quick) --csv a.csv --plot a.svg")
    let rows = try workspace.text("a.csv").split(separator: "\n")
    #expect(rows[0] == "scene,frame,frame_ms,cpu_ms,simulation_ms,gpu_ms" && rows.count == 6)
    #expect(rows[5].hasPrefix(#""'=a<b>&""c"",.frag",4,"#))
    let title = try workspace.succeed(
      #"python3 -c "import xml.etree.ElementTree as e; print(e.parse('a.svg').find('.//{*}text').text)""#
    )
    #expect(title == name + "\n")
  }

  @Test func itCanTimeARealWindow() throws {
    let display = try Display()
    let outcome = try workspace.run(
      "glaze bench tiles \(quick) --window", environment: display.environment)
    #expect(outcome.status == 0 && outcome.output.contains("64x36, 5 frames, in a window"))
    try workspace.expectFailure("glaze bench tiles --window", saying: "display")
  }
}
