import Foundation
import Glaze
import TestSupport
import Testing

@Suite struct ScenePatchTests {
  private static let written = """
    // My sky.
    {
    \t"layers": [{
    \t\t"paint": {"mesh": {
    \t\t\t"height": 2, "width": 2,
    \t\t\t"points": [
    \t\t\t\t[0.0, 0.0], [1.0, 0.0], // horizon
    \t\t\t\t/* ground */ [0.0, 1.0], [1.0, 1.0],
    \t\t\t],
    \t\t\t"colors": ["RED", "#F80", "Blue", [1, 1, 1]]
    \t\t}},
    \t\t"effects": [{"blur": {"radius": 2 /* soft */}}], // last
    \t}],
    \t"$schema": "https://example.com//scene.json"
    }
    // The end.

    """

  private func patch(_ text: String = written, _ change: (inout Scene) throws -> Void) throws
    -> String
  {
    var scene = try Scene(json: text)
    try change(&scene)
    let patched = try scene.jsonText(patching: SourceText(text, name: "scene.json"))
    #expect(try Scene(json: patched) == scene)
    return patched
  }

  @Test func noChangeKeepsEveryByte() throws { #expect(try patch { _ in } == Self.written) }

  @Test func anEditInAMaskKeepsItsComments() throws {
    let text = """
      {"layers": [
        {"paint": "backdrop", "mask": {"stack": "vertical", "layers": [
          {"spacer": 4}, // pushes it down
          {"shape": {"svg": "logo.svg"}, "opacity": 0.5 /* faint */}]}},
        {"paint": "red"}]}
      """
    #expect(
      try patch(text) { try $0.set("mask3.opacity", to: "1") } == text.replacing("0.5", with: "1"))
    #expect(try patch(text) { try $0.set("layer1.paint.blur", to: "9") }.contains("pushes it down"))
    #expect(try !patch(text) { $0.layers[0].mask = nil }.contains("logo"))
    #expect(
      try Scene(json: text).relocated(to: "inner").fileReferences.map(\.file) == ["../logo.svg"])
  }

  @Test func aShortPathSkipsSettingsThatDoNothing() throws {
    let scene = try Scene(json: #"{"layers": [{"shape": {"text": "a"}}, {"stroke": 1}]}"#)
    #expect(try scene.path("alignment").description == "layer1.shape.alignment")
    #expect(try scene.path("dash").description == "layer2.dash")
    #expect(diagnostic { try scene.path("padding") }?.message.contains("could mean") == true)
  }

  @Test func aShortPathPrefersAUniform() throws {
    let folder = try ScratchFolder()
    try folder.write(
      "a.glsl", "uniform float padding; vec4 paint(vec2 p) { return vec4(padding); }")
    let json =
      #"{"layers": [{"paint": {"shader": "a.glsl"}}], "states": {"on": {"set": {"padding": 1}}}}"#
    let scene = try SceneRequest(folder.write("scene.json", json)).load().scene
    #expect(scene.states[0].values.keys.map(\.description) == ["layer1.paint.padding"])
  }

  @Test func aChangedNumberIsTheOnlyDifference() throws {
    let patched = try patch { try $0.set("points.2.1", to: "0.75") }
    #expect(patched == Self.written.replacing("[0.0, 1.0]", with: "[0.0, 0.75]"))
  }

  @Test func aNewKeyTakesTheFilesIndentAndLineEnding() throws {
    let text = Self.written.replacing("\n", with: "\r\n")
    let patched = try patch(text) { try $0.set("smoothsColors", to: "false") }
    let line = "[1, 1, 1]],\r\n\t\t\t\"smoothsColors\": false"
    #expect(patched == text.replacing("[1, 1, 1]]", with: line))
  }

  @Test func aNewColumnKeepsRowsSpellingAndComments() throws {
    let patched = try patch { scene in
      try scene.set("points", to: "[[0,0],[0.5,0],[1,0],[0,1],[0.5,1],[1,1]]")
      try scene.set("colors", to: ##"["red","pink","#f80","blue","mint",[1,1,1]]"##)
      try scene.set("width", to: "3")
    }
    let expected = Self.written.replacing("\"width\": 2", with: "\"width\": 3")
      .replacing("[1.0, 0.0]", with: "[0.5, 0], [1.0, 0.0]")
      .replacing("[1.0, 1.0]", with: "[0.5, 1], [1.0, 1.0]")
      .replacing(##""#F80", "Blue","##, with: ##""pink", "#F80", "Blue", "mint","##)
    #expect(patched == expected)
  }

  @Test func commentsOutliveWhatTheyStoodIn() throws {
    let respelled = try patch { try $0.set("radius", to: "9") }
    let emptied = try patch { $0.layers = [] }
    for comment in [
      "// My sky.", "// horizon", "/* ground */", "/* soft */", "// last", "// The end.",
    ] {
      #expect(respelled.contains(comment) && emptied.contains(comment))
    }
  }

  /// Turns each text that reads as a scene into the last one that did, and into some fixed ones.
  @Test func anyReadableTextCanBePatchedIntoAnyScene() throws {
    let samples =
      try [Self.written, SceneWriterTests.everything]
      + SceneRequest.builtInNames.map { try SceneRequest($0).load().source.text }
    var targets = try samples.map { try Scene(json: $0) }
    let words =
      ["// c\n", "/* c\n*/", " ", "\n", "\"time\"", "[]", "{}", "\"red\"", "0.5", "2", "3", "true"]
      + ["keyframes", "period", "layers", "id", "radius", "color", "spring", "duration", "shadow"]
    var count = 0
    let accepted = try Fuzzer(samples: samples, words: words).run("scene", rounds: 1500) { text in
      let source = SourceText(text, name: "scene.json")
      let scene = try Scene(json: source)
      #expect((try? Scene(json: scene.jsonText)) == scene, "\(text)")
      count += 1
      for target in [targets[count % targets.count], targets[targets.count - 1]] {
        let patched = SourceText(try target.jsonText(patching: source), name: "scene.json")
        #expect((try? Scene(json: patched)) == target, "\(text)\nbecame\n\(patched.text)")
        #expect(comments(in: patched) == comments(in: source), "\(text)\nbecame\n\(patched.text)")
      }
      targets = Array(targets.prefix(samples.count)) + [scene]
    }
    #expect(accepted > 50)
  }

  private func comments(in source: SourceText) -> [String] {
    source.comments(in: 0..<source.bytes.count)
      .map { $0.trimmingCharacters(in: .whitespacesAndNewlines) }.sorted()
  }
}
