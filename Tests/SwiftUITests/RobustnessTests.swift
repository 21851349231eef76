import Foundation
import Glaze
import GlazeSwiftUI
import TestSupport
import Testing

@Suite struct RobustnessTests {
  @Test func codeThatDoesNotMatterIsSkipped() throws {
    let text = ##"""
      /* MeshGradient(width: 9) /* nested */ MeshGradient( */
      let note = "MeshGradient(\(f("}")))", raw = #"MeshGradient(" \(" "#
      let long = """
        MeshGradient( " {
        """
      func broken( { ]] ) = }
      let junk = 1 +* <#placeholder#>
      struct V: View {
        let unclosed = call(1, 2
        let `default`: Float = 0.25
        var body: some View {
          let unused = missing()!
          while true { print("never run") }
          Text("cut off
          Stack(bad: [1 2], ) { \##(mesh(x: "`default`")) } ???
        }
      }
      """##
    let imported = try read(text)
    #expect(try imported.scene.point(0) ≈ [0.25, 0])
    #expect(imported.meshCount == 1)
  }

  @Test(arguments: fixtureNames) func aFileAsWindowsSavesItIsTheSame(_ name: String) throws {
    let clean = try fixture(name)
    let saved =
      "\u{FEFF}// Größe 🎨\r\n" + clean.replacing("\n", with: "\r\n").replacing("  ", with: "\t")
    #expect(try read(saved).scene == read(clean).scene)
  }

  @Test func indexPicksOneOfSeveral() throws {
    let text = mesh(x: "0.1") + "\n" + mesh(x: "0.2")
    #expect(try read(text).warnings.first?.message.contains("first of 2 meshes") == true)
    #expect(try read(text, index: 2).scene.point(0) ≈ [0.2, 0])
    #expect(try read("// glaze: index=2\n" + text).scene.point(0) ≈ [0.2, 0])
    #expect(diagnostic { try read(text, index: 3) }?.message.contains("from 1 to 2") == true)
  }

  @Test(arguments: [
    ("speed * 2", "speed", "0.25"), ("Theme.inset", "Theme.inset", "0.5"),
    ("isWide ? 0.5 : 0", "isWide", "true"), ("mode == .calm ? 0.5 : 0", "mode", "calm"),
    ("offsets[1].x", "offsets[1].x", "0.5"), ("rest(at: 2)", "rest(at: 2)", "1 / 2"),
  ])
  func aValueDefinedElsewhereIsNamedAndCanBeSupplied(_ x: String, _ name: String, _ value: String)
    throws
  {
    let text = "\n\n" + mesh(x: x)
    let error = try #require(diagnostic { try read(text, placeholders: true) })
    #expect(error.message.hasPrefix("'\(name)' has no value") && error.location?.line == 3)
    #expect(try read(text, set: [name: value]).scene.point(0) ≈ [0.5, 0])
  }

  @Test func anUnknownColourGetsAPlaceholderOnlyOnRequest() throws {
    let text = mesh(colors: #"[.brand, Color("Deep Sea"), Color.brand.opacity(0.5), .red]"#)
    #expect(
      diagnostic { try read(text) }?.description.hasPrefix("View.swift:1:86: error: 'Color.brand'")
        == true)
    let imported = try read(text, placeholders: true)
    #expect(imported.placeholders.map(\.name) == ["Color.brand", "Deep Sea"])
    #expect(imported.placeholders.map(\.vertices) == [[0, 2], [1]])
    #expect(imported.warnings.count == 2)
    #expect(try imported.scene.color(0) != imported.scene.color(1))
    let scene = try read(text, set: ["brand": "#FF8800", "Deep Sea": "teal"]).scene
    #expect(try scene.color(1) ≈ rgb(0x00C3D0) && scene.color(2) ≈ rgb(0xFF8800, opacity: 0.5))
  }

  @Test func anUnknownArrayOfColoursCanBeSuppliedWholeOrInParts() throws {
    let text = "let palette: [Color]\n" + mesh(colors: "palette")
    #expect(diagnostic { try read(text) }?.message.contains("--set palette=") == true)
    #expect(try read(text, set: ["palette": "red, .green,Blue, white"]).scene == read(mesh()).scene)
    let partly = try read(text, set: ["palette[1]": "black"], placeholders: true)
    #expect(partly.placeholders.flatMap(\.vertices) == [0, 2, 3])
  }

  @Test func aColourMadeFromAnUnknownValueGetsAPlaceholderToo() throws {
    let text = mesh(color: "Color(white: Theme.level)")
    let imported = try read(text, placeholders: true)
    #expect(imported.placeholders.map(\.name) == ["colors[0]"])
    #expect(imported.warnings.first?.message.hasPrefix("'Theme.level' has no value") == true)
    #expect(try read(text, set: ["colors[0]": "red"]).scene == read(mesh()).scene)
    #expect(
      try read(mesh(colors: "palette.shuffled()"), placeholders: true).placeholders.count == 4)
  }

  @Test func aChoiceAmongCasesIsStatedAndCanBeMade() throws {
    let text = "enum E { case a, b\nvar view: some View { \(mesh(x: "self == .a ? 0.25 : 0.5")) } }"
    #expect(try read(text).warnings.first?.message.contains("the case 'a'") == true)
    #expect(try read(text, set: ["self": "b"]).scene.point(0) ≈ [0.5, 0])
    let list = try read("ForEach(1..<4) { n in \(mesh(x: "Float(n)")) }")
    #expect(try list.scene.point(0) ≈ [1, 0] && list.warnings.count == 1)
  }

  @Test func aRequestSendsEachSettingToTheCodeOrTheScene() throws {
    let folder = try ScratchFolder()
    let path = try folder.write(
      "Mon écran.SWIFT", "let background = 0.125\nlet y = 0.0\n" + mesh(x: "background + y + z"))
    let scene = try SceneRequest(path, overrides: ["y=0.25", "z=0.5", "background=black"]).load(
      importer: .swiftUI
    )
    .scene
    #expect(try scene.point(0) ≈ [0.875, 0] && scene.settings[Scene.background] == .color(.black))
    #expect(
      diagnostic { try SceneRequest(path, overrides: ["z=1", "zz=1"]).load(importer: .swiftUI) }?
        .message.contains(
          "'zz'") == true)
  }

  static let refusals: [(String, String)] = [
    ("let a = 1", "there is no MeshGradient"), (mesh(x: "0 / 0"), "comes to"),
    (mesh(x: "1e9"), "from -1000 to 1000"),
    (mesh(points: "[[0, 0]]"), "needs 4 points, but has 1"),
    (mesh(x: "[1.0][3]"), "index 3 is outside"),
    (mesh(x: "0.5 0.5"), "expected ','"), (mesh(color: "7"), "expected a colour"),
    (mesh(color: "Color(hex: \"12345\")"), "not a hex colour"),
    (mesh(", smoothColors: true"), "did you mean 'smoothsColors'"),
    ("MeshGradient(width: 300, height: 2)", "300 is past the limit of 256"),
    ("MeshGradient(width: 2", "never closed"),
    ("let a = b\nlet b = a\n" + mesh(x: "a"), "in terms of itself"),
    ("func f() -> Float { f() }\n" + mesh(x: "f()"), "nested calls"),
    ("var a: Float { var n: Float = 0\nwhile true { n += 1 } }\n" + mesh(x: "a"), "endless loop"),
    (mesh(points: "Array(repeating: [0, 0], count: 9_000_000_000)"), "endless loop"),
    (
      mesh(x: String(repeating: "(", count: 9999) + String(repeating: ")", count: 9999)),
      "levels of nesting"
    ),
    (mesh(x: String(repeating: "1 + ", count: 9999) + "1"), "in a row"),
    (
      "var a: Float { var n = f\nfor _ in 0..<65 { n = (n, 1) }\nreturn n }\n" + mesh(x: "a"),
      "levels of nesting"
    ),
    (
      "var a: Float { var n = CACurrentMediaTime()\nfor _ in 0..<99 { n += n }\nreturn n }\n"
        + mesh(x: "a"), "terms in a formula"
    ),
    (
      mesh(
        x: String(repeating: "switch a { case ", count: 9999)
          + String(repeating: ": 1 }", count: 9999)), "levels of nesting"
    ),
    (String(repeating: "Group {", count: 5000) + mesh(), "nested calls"),
  ]

  @Test(arguments: refusals.indices) func badInputNamesItsCause(_ index: Int) throws {
    let (text, cause) = Self.refusals[index]
    let error = try #require(diagnostic { try read(text) })
    #expect(error.message.contains(cause), "\(error)")
  }

  @Test(arguments: [
    "func bump(_ a: inout [Float]) { a[0] += 1 }\nbump(&all)", "all.rotate(by: 1)",
    "measure { all[0] = 2 }",
    "repeat { all[0] *= 2 } while all[0] < 5",
    "switch 1 { case 1: fallthrough\ndefault: all[0] = 2 }",
  ])
  func aChangeThatIsNotUnderstoodIsAnErrorAndNotIgnored(_ change: String) throws {
    let text = "var x: Float { var all: [Float] = [1]\n\(change)\nreturn all[0] }\n" + mesh(x: "x")
    #expect((2...3).contains(try #require(diagnostic { try read(text) }?.location?.line)))
  }

  @Test func deepRecursionNeedsNoRoomOnTheCallersStack() async {
    let message = await withCheckedContinuation { continuation in
      let thread = Thread {
        continuation.resume(
          returning: diagnostic { try read("var a: Float { a }\n" + mesh(x: "a")) }?.message)
      }
      thread.stackSize = 128 << 10
      thread.start()
    }
    #expect(message?.contains("nested calls") == true)
  }

  @Test func mutatedSourceIsReadOrRefusedAndWhatIsReadExports() throws {
    let programs = EvaluationTests.programs.map { $0.0 + "\n" + mesh(x: "x") }
    let expressions =
      EvaluationTests.arithmetic.map { mesh(x: $0.0) } + ColorTests.forms.map { mesh(color: $0.0) }
    let fixtures = try fixtureNames.map(fixture)
    let words = """
      let var func if else switch case default for in while guard return break self Self init nil true static \
      struct enum extension typealias $0 _ ? ! ?? ... ..< = += && -> & <T> #if #endif @State map append count \
      Color Float Int Array SIMD2 toggle() points colors time x t .infinity .opacity(x) .frame(width:x) (x) [x] {x}
      """
    let fuzzer = Fuzzer(
      samples: programs + expressions + Array(repeatElement(fixtures, count: 12).joined()),
      words: words.split(separator: " ").map(String.init))
    let accepted = try fuzzer.run("swift", rounds: 600) { text in
      let imported = try read(text, placeholders: true)
      #expect(throws: Never.self, "\(text)") {
        try SwiftUIExport(imported.scene, imported: imported)
      }
    }
    #expect(accepted > 50)
  }
}
