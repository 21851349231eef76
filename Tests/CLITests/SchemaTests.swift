import Foundation
import Glaze
import TestSupport
import Testing

/// Python's jsonschema judges each scene by the schema, and must agree with the scene reader.
struct SchemaTests {
  private static let accepted = [
    #"{"paint": "backdrop", "blendMode": "screen", "mask": {"shape": "ellipse", "mask": {}}}"#,
    #"{"stroke": 1, "dash": [1, "time"], "trim": [0, 1], "effects": [{"hueRotation": 9}]}"#,
    #"{"alignment": "top", "padding": 2, "edgePadding": [1, 2, 3, 4], "layers": [{"spacer": 0}]}"#,
    ##"{"shape": "circle", "paint": "#F80/0.5", "effects": ["grain", {"blur": 4}]}"##,
    #"{"shape": {"text": "Hi"}, "paint": {"gradient": "Blue"}, "stroke": 2, "id": "a"}"#,
    #"{"shape": {"roundedRectangle": {"style": "circular"}}, "paint": [1, "roll", 0, 0.5]}"#,
    #"{"paint": {"linearGradient": ["red", [0, 0, 1]]}, "offset": ["20 * sin(time)", 0]}"#,
    #"{"paint": {"keyframes": [{"time": 0, "value": "red", "curve": [0, 0, 1, 1]}], "period": 2}}"#,
    #"{"effects": [{"blur": {"keyframes": [{"time": 0, "value": 1, "curve": "linear"}]}}]}"#,
    #"{"stack": "vertical", "layers": [{"layers": [{"shape": {"tiles": 3}}]}]}"#,
    #"{"behaviors": [{"drag": {"animation": {"spring": {"response": 1, "dampingFraction": 1}}}}]}"#,
    #"{"behaviors": [{"drag": {"animation": {"easeOut": 0.2}}}, {"drag": {"animation": "spring"}}]}"#,
  ]
  private static let refused = [
    #"{"mask": {"opacty": 1}}"#, #"{"blendMode": "add"}"#, #"{"scale": [2, 1]}"#, #"{"dash": [1]}"#,
    #"{"shape": "square"}"#, #"{"shape": "text"}"#, #"{"shape": {"circle": {}, "capsule": {}}}"#,
    #"{"paint": "blu"}"#, ##"{"paint": "#12345"}"##, #"{"paint": [255, 0, 0]}"#,
    #"{"paint": [1, 0]}"#, #"{"paint": {"mesh": {"width": 2, "height": 2}}}"#,
    #"{"paint": {"mesh": 2}}"#, #"{"opacity": 2}"#, #"{"opacty": 1}"#, #"{"size": [1]}"#,
    #"{"fit": 1}"#, #"{"offset": null}"#, #"{"effects": [{"blur": {"radios": 1}}]}"#,
    #"{"shape": {"tiles": {"rows": 1.5}}}"#, #"{"opacity": {"keyframes": []}}"#,
    #"{"shape": {"text": {"string": "a", "size": {"keyframes": [{"time": 0, "value": 1}]}}}}"#,
    #"{"behaviors": [{"drag": {"animation": {"spring": {"bounce": 0, "response": 1}}}}]}"#,
  ]

  private func verdicts(on scenes: [String]) throws -> [Bool] {
    let workspace = try Workspace()
    let lines = try scenes.map { try JSON(parsing: SourceText($0, name: "scene")).inlineText }
    try workspace.folder.write("scenes", lines.joined(separator: "\n"))
    try workspace.folder.write(
      "judge.py",
      """
      import json, sys, jsonschema
      schema = json.load(sys.stdin)
      jsonschema.Draft7Validator.check_schema(schema)
      for line in open("scenes", encoding="utf-8"):
          print(jsonschema.Draft7Validator(schema).is_valid(json.loads(line)))
      """)
    return try workspace.succeed("glaze schema | /usr/bin/python3 judge.py")
      .split(separator: "\n").map { $0 == "True" }
  }

  @Test func itAgreesWithTheReader() throws {
    let layers = Self.accepted + Self.refused
    let scenes = layers.map { #"{"version": 1, "layers": [\#($0)]}"# }
    let verdicts = try verdicts(on: scenes)
    for (index, layer) in layers.enumerated() {
      let isGood = index < Self.accepted.count
      #expect(verdicts[index] == isGood, "the schema on \(layer)")
      #expect((diagnostic { try Scene(json: scenes[index]) } == nil) == isGood, "\(layer)")
    }
  }

  @Test func everySceneThatShipsIsValid() throws {
    let paths = ["Scenes", "Benchmarks"].flatMap { folder in
      (FileManager.default.subpaths(atPath: "\(projectRoot)/\(folder)") ?? [])
        .filter { $0.hasSuffix(".json") }.map { "\(projectRoot)/\(folder)/\($0)" }
    }
    try #require(!paths.isEmpty)
    let verdicts = try verdicts(on: paths.map { try Files().text(at: $0).text })
    #expect(zip(paths, verdicts).filter { !$1 }.map(\.0) == [])
  }
}
