import Glaze
import TestSupport
import Testing

struct SceneReaderTests {
  @Test(
    arguments: [
      (#""mask": "circle""#, #"{"shape": "circle"}"#),
      (#""shape": {"text": "a"}, "tracking": 3"#, "belongs to the shape"),
      (#""blur": 3"#, "put it in the list 'effects'"),
      (#""effects": [{"opacity": 1}]"#, "on the layer"),
      (#""effects": ["backdrop"]"#, "layer's 'paint'"),
    ] as [(String, String)])
  func aNameInTheWrongPlaceIsToldWhereItGoes(layer: String, advice: String) {
    #expect(
      diagnostic { try Scene(json: #"{"layers": [{\#(layer)}]}"#) }?.message.contains(advice)
        == true)
  }

  @Test func anUnclearPathIsToldTheLikeliestMeanings() throws {
    let plain = String(repeating: "{},", count: 11)
    let scene = try Scene(
      json:
        #"{"layers": [\#(plain) {"id": "ring", "stroke": 2, "blendMode": "screen", "mask": {}}]}"#)
    #expect(try scene.path("trim").description == "ring.trim")
    let message = try #require(diagnostic { try scene.path("blendMode") }?.message)
    #expect(
      message.contains("mean ring.blendMode or") && message.contains("5 others"), "\(message)")
    #expect(
      diagnostic { try scene.path("ring.mask.opacity") }?.message.contains("'mask1.'") == true)
  }

  @Test func aLoneCarriageReturnEndsALineAndAComment() {
    let error = diagnostic { try Scene(json: "// One\r{\r  \"layers\": oops}") }
    #expect(error?.location?.line == 3 && error?.location?.column == 13)
  }

  @Test func aByteThatIsNotUTF8IsNamedWithItsPlace() {
    let bytes = Array("{\n\"layers\": [{\"id\": \"caf".utf8) + [0xE9] + "\"}]}".utf8
    let error = diagnostic { try Scene(json: SourceText(utf8: bytes, name: "a.json")) }
    #expect(error?.message.contains("UTF-8") == true)
    #expect(error?.location?.line == 2 && error?.location?.column == 23)
  }

  private static let plain =
    ##"{"background": "#ff8800", "layers": [{"shape": {"text": "né"}, "paint": "gray"}]}"##

  @Test(arguments: [
    "\u{FEFF}" + plain, plain.replacing(", ", with: ",\r\n\t"),
    plain.replacing("}]}", with: ",},],}"),
    "// note\r\n" + plain.replacing(": ", with: " /* : */ : ") + " // end",
    plain.replacing("#ff8800", with: "#F80"),
    plain.replacing("#ff8800", with: "FF8800ff"), plain.replacing("gray", with: "Grey"),
    plain.replacing("é", with: "\\u00e9"),
    plain.replacing(#""né""#, with: #"{"string": "né"}"#),
    plain.replacing(#""gray""#, with: #"{"color": {"color": "gray"}}"#),
  ])
  func fileAsPeopleSaveItReadsTheSame(text: String) throws {
    let expected = Scene(
      settings: ["background": .color(Color(red: 1, green: 136 / 255, blue: 0))],
      layers: [
        Layer(shape: Part(Text.kind, ["string": "né"]), paint: Color.gray.part)
      ])
    #expect(try Scene(json: text) == expected)
  }

  /// `§` marks where the error must point.
  @Test(arguments: [
    (#"{"layers": [{"opacity": 1 §"scale": 2}]}"#, "expected ',' or '}'"),
    (#"{"layers": [{§"opactiy": 1}]}"#, "did you mean 'opacity'?"),
    (#"{"layers": [{"opacity": 1, §"opacity": 0}]}"#, "given twice"),
    (#"{"layers": [{"scale": §[2, 1]}]}"#, "'scaleX' or 'scaleY'"),
    (#"{"layers": [{"padding": §[1, 2, 3, 4]}]}"#, "edgePadding"),
    (#"{"layers": [{"trim": §[0, 1]}]}"#, "add one"),
    (#"{"layers": [{"stroke": 1, "dash": §[]}]}"#, "from 1 to 8"),
    (#"{"layers": [{"spacer": §0, "paint": "red"}]}"#, "a spacer is empty"),
    (#"{"layers": [{"layers": [{}], "mask": {"mask": {"opacity": §2}}}, {}]}"#, "from 0 to 1"),
    (#"{"layers": [{"opacity": §NaN}]}"#, "finite"),
    (#"{"layers": [{"opacity": §1e999}]}"#, "too large"),
    (#"{"layers": [{"opacity": §2}]}"#, "from 0 to 1"),
    (#"{"layers": [{"opacity": §"2 * rol"}]}"#, "did you mean 'roll'?"),
    (#"{"layers": [{"paint": §"blu"}]}"#, "did you mean 'blue'?"),
    (#"{"layers": [{"paint": §[255, 0, 0]}]}"#, "divide levels by 255"),
    (#"{"layers": [{"shape": §"cirlce"}]}"#, "did you mean 'circle'?"),
    (#"{"layers": [{"shape": {"tiles": {"rows": §"time"}}}]}"#, "cannot be animated"),
    (#"{"layers": [{"shape": {"tiles": §{"rows": 2000, "columns": 2000}}}]}"#, "1000000 tiles"),
    (#"{"layers": [{"paint": {"mesh": {"width": §257, "height": 2, "colors": []}}}]}"#, "256"),
    (
      #"{"layers": [{"paint": {"mesh": {"width": 4, "height": 3, "colors": [], "points": §[[0, 0]]}}}]}"#,
      "needs 12 points, but has 1"
    ),
    (
      #"{"layers": [{"paint": {"mesh": {"width": 2, "height": 2, "points": [[0, 0], §[1]]}}}]}"#,
      "2 numbers"
    ),
    (#"{"layers": [{"paint": {"mesh": §{"width": 2, "height": 2}}}]}"#, "needs 'colors'"),
    (#"{"layers": [{"id": "a"}, {"id": §"a"}]}"#, "two layers"),
    (
      #"{"layers": [{"behaviors": [{"tap": §"opn"}]}], "states": {"open": {}}}"#,
      "did you mean 'open'?"
    ),
    (
      #"{"layers": [{"id": "a"}], "states": {"s": {"set": {§"a.stack": "vertical"}}}}"#,
      "numbers, points and colours"
    ),
    (#"{"layers": [{"behaviors": [§"drift"]}]}"#, "mesh paint"),
    (#"{"version": §2, "new": true}"#, "upgrade Glaze"),
    (#"{"size": [§0, 10], "layers": []}"#, "from 1 to"),
    (#"{"layers": [{§“paint”: "red"}]}"#, "straight double quotes"),
    ("§", "the text ends"),
  ])
  func mistakeIsNamedWhereItStands(marked: String, cause: String) throws {
    let error = try #require(diagnostic { try Scene(json: "\n" + marked.replacing("§", with: "")) })
    #expect(error.message.contains(cause), "\(error)")
    #expect(
      error.location?.line == 2 && error.location?.column == marked.prefix { $0 != "§" }.count + 1,
      "\(error)")
  }

  @Test func limitsAreRefusedByName() {
    func message(_ text: String) -> String { diagnostic { try Scene(json: text) }?.message ?? "" }
    #expect(message(String(repeating: "[", count: 100_000)).contains("64 levels"))
    #expect(
      message(#"{"layers": [\#(String(repeating: "{},", count: 1025))]}"#).contains("1024 layers"))
    #expect(
      message(#"{"layers": [{"scale": "\#(String(repeating: "(", count: 9999))"}]}"#).contains(
        "64 levels"))
    #expect(
      message(#"{"layers": [{"scale": "\#(String(repeating: "time+", count: 9999))1"}]}"#).contains(
        "4096 terms"))
  }

  @Test func setReachesAnyValueByItsPathOrItsEnd() throws {
    var scene = try SceneRequest("tiles").load().scene
    try scene.set("tiles.paint.points.5.0", to: "0.5 * time")
    try scene.set("colors.1", to: "0,1,0")
    try scene.set("style", to: "circular")
    #expect(
      scene.value(at: ValuePath(.paint("tiles"), "points", [5])) == [
        .formula(0.5 * Formula.time), 0.38,
      ])
    #expect(
      scene.value(at: ValuePath(.paint("tiles"), "colors", [1]))?.color == Color(hex: 0x00FF00))
    #expect(scene.layers[0].shape?[RoundedRectangle.style] == "circular")
    #expect(
      diagnostic { try scene.set("opacity", to: "1") }?.message.contains(
        "tiles.effects.0.opacity or tiles.opacity") == true)
    #expect(
      diagnostic { try scene.set("colors.12", to: "red") }?.message.contains("no such item") == true
    )
  }

  @Test(arguments: [
    ("1 + 2 * 3 - 4 / 8", 6.5), ("-(2 - 5) % 2", 1), ("2 - (3 - time)", 4), ("mod(-1, time)", 4),
    ("select(time >= 5, mix(2, 4, .25), 9)", 2.5), ("clamp(pow(time, 2), 0, 1e1) + cos(pi)", 9),
  ])
  func formulaHasItsValueAndPrintsAsItReads(text: String, value: Double) throws {
    let formula = try Formula(parsing: text)
    #expect(formula.value(for: Formula.Inputs(time: 5)) == value)
    #expect(try Formula(parsing: formula.description) == formula)
  }

  @Test func filesThatCannotBeScenesSayWhy() throws {
    let folder = try ScratchFolder()
    func message(_ path: String) -> String {
      diagnostic { try Files().text(at: path) }?.description ?? ""
    }
    #expect(
      message(folder["gone.json"]) == folder["gone.json"]
        + ": error: cannot read it: No such file or directory")
    #expect(message(folder.path).contains("not a regular file"))
    #expect(
      message(try folder.write("big.json", String(repeating: " ", count: (1 << 24) + 1))).contains(
        "16 MB"))
  }
}
