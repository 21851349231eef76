import Glaze
import TestSupport
import Testing

/// `export`, `check`, `explain`, `new` and `shaders`.
struct FileCommandTests {
  let workspace: Workspace

  init() throws { workspace = try Workspace() }

  private func frame(_ scene: String) throws -> [UInt8] {
    try workspace.succeed("glaze render \(scene) --size 96x54 -o frame.png")
    return try workspace.picture("frame.png").bytes
  }

  @Test(arguments: SceneRequest.builtInNames) func exportedJSONDrawsTheSame(name: String) throws {
    try workspace.succeed("mkdir out; glaze export \(name) --to json -o out/a.json")
    #expect(try frame("out/a.json") == frame(name))
  }

  @Test func explainListsThePassesOfTheFrameThatIsAskedFor() throws {
    try workspace.folder.write(
      "a.json",
      #"{"layers": [{"id": "late", "shape": "ellipse", "opacity": "time > 1", "effects": [{"blur": 2}]}]}"#
    )
    #expect(try !workspace.succeed("glaze explain a.json").contains("late"))
    let text = try workspace.succeed("glaze explain a.json --time 2 --size 96x54")
    #expect(text.contains("draw gaussian") && text.contains("late   output  96x54"), "\(text)")
  }

  @Test func exportedSwiftDrawsTheSameAndNeverReplacesItsSource() throws {
    try workspace.folder.write(
      "a.json",
      #"{"layers": [{"paint": {"mesh": {"width": 2, "height": 2, "colors": ["red", "blue", "mint", "pink"]}}}]}"#
    )
    try workspace.succeed("glaze export a.json --to swiftui > b.swift")
    #expect(try frame("b.swift") == frame("a.json"))
    try workspace.expectFailure(
      "glaze export b.swift --to swiftui -o ./b.swift", saying: "is read from this file")
  }

  @Test func renderNeitherReplacesItsSceneNorMisreadsAName() throws {
    try workspace.folder.write("p.json", #"{"layers": [{"shape": "tiles"}]}"#)
    try workspace.expectFailure(
      "glaze render p.json --format png -o p.json", saying: "is read from this file")
    try workspace.expectFailure(
      "glaze render p.json --set size=2 -o a.png", saying: "layer1.shape.size")
    try workspace.succeed("glaze render p.json --size 4x4 -o 100%done.png && test -f 100%done.png")
  }

  @Test func checkReportsEveryFileAtItsOwnLine() throws {
    try workspace.folder.write("a.json", "{\n  \"layers\": [],\n  \"backgrund\": \"red\"\n}")
    try workspace.folder.write("b.frag", "void mainImage(out vec4 c, vec2 p) {\n  c = oops;\n}")
    try workspace.folder.write("c.json", #"{"layers": [{"paint": {"image": "no.png"}}]}"#)
    let outcome = try workspace.run("glaze check a.json tiles b.frag c.json")
    #expect(outcome.status == 1)
    let places = outcome.errors.matches(of: /(?m)^([^:\s]+(:\d+)?).*: error/).map(\.1)
    #expect(places == ["a.json:3", "b.frag:2", "no.png"])
    #expect(outcome.errors.contains("c = oops;"))
    try workspace.succeed("glaze check " + SceneRequest.builtInNames.joined(separator: " "))
  }

  @Test(arguments: ["", "--from card", "--from halftone"])
  func aNewFolderIsReadyToOpen(options: String) throws {
    let advice = try workspace.succeed("glaze new 'my effect' \(options)")
    let scene = try #require(advice.firstMatch(of: /: glaze (.*)/)).1
    #expect(Set(try frame(String(scene))).count > 10)
    try workspace.folder.write("my effect/scene.json", "mine")
    try workspace.expectFailure("glaze new 'my effect' \(options)", saying: "is there already")
    #expect(try workspace.text("my effect/scene.json") == "mine")
  }

  @Test func writtenShadersStandInAndEditsAreKept() throws {
    try workspace.succeed("glaze shaders s && glaze shaders s")
    #expect(try frame("tiles --shaders s") == frame("tiles"))
    try workspace.folder.write("s/effects/grain.glsl", "oops oops oops")
    try workspace.expectFailure("glaze shaders s", saying: "s/effects/grain.glsl: error")
    let outcome = try workspace.run("glaze render tiles --shaders s -o a.png")
    #expect(outcome.status == 1 && outcome.errors.hasPrefix("s/effects/grain.glsl:1"))
  }
}
