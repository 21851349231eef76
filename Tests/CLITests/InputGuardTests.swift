import TestSupport
import Testing

/// No command writes over a file that it reads.
struct InputGuardTests {
  let workspace: Workspace

  init() throws {
    workspace = try Workspace()
    try workspace.folder.convert("-size 4x4 xc:red -write photo.png -write unseen.png f-0002.png")
    let files = [
      "scene.json": """
      {"layers": [{"paint": {"image": "photo.png"}}, {"paint": {"image": "f-0002.png"}},
        {"paint": {"image": "unseen.png"}, "opacity": 0}, {"paint": {"shader": "a.glsl"}},
        {"shape": {"text": {"string": "a", "font": "a.ttf"}}}]}
      """,
      "a.glsl": "#include \"lib.glsl\"\nvec4 paint(vec2 p) { return vec4(0); }", "lib.glsl": "// a",
      "walk.csv": "time,roll,pitch\n0,0,0\n", "drag.jsonl": #"{"time": 0, "down": true}"#,
      "lines": "0 0\n",
    ]
    for (name, text) in files { try workspace.folder.write(name, text) }
    try workspace.succeed(
      "ln -s photo.png soft.png; ln photo.png hard.png; ln -s . here; "
        + "cp \"$(fc-match -f %{file} 'DejaVu Sans')\" a.ttf")
  }

  @Test(arguments: [
    "render -o photo.png", "render -o soft.png", "render -o hard.png", "render -o here/./photo.png",
    "render -o unseen.png", "render -o scene.json", "render --format jpg -o lib.glsl",
    "render --format webp -o a.ttf", "render --duration 1 -o f.png",
    "render --duration 0.1 --format mp4 -o photo.png", "render -o - >> scene.json",
    "render --motion walk.csv --format raw -o walk.csv",
    "render --replay drag.jsonl --format png -o drag.jsonl",
    "render --motion stdin --format png -o lines < lines",
    "bench --save-frame photo.png", "bench --csv scene.json",
    "render --set layer1.paint.file=unseen.png -o photo.png", "bench --plot a.glsl",
    "bench --motion walk.csv --csv walk.csv", "export --to json -o photo.png",
    "export --to swiftui -o lib.glsl",
  ])
  func anInputIsNeverAnOutput(line: String) throws {
    let before = try workspace.succeed("find . -type f -exec cksum {} + | sort")
    try workspace.expectFailure(
      "glaze \(line) scene.json", saying: "the scene is read from this file")
    #expect(try workspace.succeed("find . -type f -exec cksum {} + | sort") == before)
  }

  @Test func benchSparesItsBaselineAndEachOfItsScenes() throws {
    try workspace.succeed("glaze bench card --size 8x8 --frames 1 --json > old.json")
    try workspace.expectFailure(
      "glaze bench card --size 8x8 --baseline old.json --csv old.json", saying: "is read from")
    try workspace.expectFailure(
      "glaze bench card scene.json --csv photo.png", saying: "is read from")
    try workspace.expectFailure(
      "glaze bench card --csv a --plot ./a", status: 2, saying: "of their own")
  }

  @Test func aSequenceThatStopsShortOfAnInputIsWritten() throws {
    try workspace.succeed("glaze render scene.json --size 8x8 --duration 1 --range 0-1 -o f.png")
    #expect(try workspace.picture("f-0001.png").size.width == 8)
    #expect(try workspace.picture("f-0002.png").size.width == 4)
  }
}
