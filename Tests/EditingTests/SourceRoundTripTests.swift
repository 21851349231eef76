import Glaze
import GlazeEditing
import GlazeSwiftUI
import TestSupport
import Testing

/// Edits that go out to a file or the clipboard and come back.
struct SourceRoundTripTests {
  private let folder: ScratchFolder

  init() throws { folder = try ScratchFolder() }

  private func open(_ name: String) throws -> Document {
    try Document(name, draftFolder: folder["drafts"])
  }

  private func rewrite(_ name: String, as text: String, under document: Document) throws {
    let loaded = try SceneRequest(folder.write(name, text)).load(importer: .swiftUI)
    document.reload(
      loaded.scene, source: loaded.source, imported: loaded.imported as? SwiftUIImport)
  }

  private func mesh(point: String = "[1, 1]", color: String = ".white") -> String {
    "MeshGradient(width: 2, height: 2, points: [[0, 0], [1, 0], [0, 1], \(point)], colors: [.red, .green, .blue, \(color)])"
  }

  @Test func aDraggedFormulaPastedIntoItsSourceIsNoLongerAnEdit() throws {
    let view =
      "TimelineView(.animation) { c in\nlet t = Float(c.date.timeIntervalSince1970)\n\(mesh(point: "[0.9 + 0.1 * sin(t), 1]"))\n}"
    let document = try open(folder.write("V.swift", view))
    try document.set(
      .formula(Formula(parsing: "0.9 + 0.1 * sin(time) - 0.25")),
      at: ValuePath(.paint("mesh"), "points", [3, 0]))
    try rewrite("V.swift", as: document.swiftUI(of: "mesh").code, under: document)
    #expect(!document.isModified && document.takeNotices().isEmpty)
  }

  @Test(arguments: [
    (#"M"#, #"{"paint": "black"}, M"#), (#"{"paint": "black"}, M"#, "M"), ("M", "M, M"),
  ])
  func editsFollowALayerWithNoIDWhenOthersComeAndGo(before: String, after: String) throws {
    func scene(_ layers: String, color: String = "white") -> String {
      let mesh =
        #"{"paint": {"mesh": {"width": 2, "height": 2, "colors": ["red", "green", "blue", "COLOR"]}}}"#
      let first = layers.replacing(
        "M", with: mesh.replacing("COLOR", with: color), maxReplacements: 1)
      return
        #"{"layers": [\#(first.replacing("M", with: mesh.replacing("COLOR", with: "white")))]}"#
    }
    let document = try open(folder.write("s.json", scene(before)))
    try document.edit { try $0.set("colors.3", to: "pink") }
    try rewrite("s.json", as: scene(after), under: document)
    #expect(try document.scene.layers == Scene(json: scene(after, color: "pink")).layers)
    #expect(document.takeNotices().isEmpty)
  }

  @Test func aUniformsValueComesBackWithIt() throws {
    let shader = "uniform float k; // 0...1 = 0.1\nvec4 paint(vec2 p) { return vec4(k); }"
    let document = try open(folder.write("u.frag", shader))
    try document.edit { try $0.set("k", to: "0.8") }
    try rewrite("u.frag", as: "vec4 paint(vec2 p) { return vec4(1); }", under: document)
    try rewrite("u.frag", as: shader, under: document)
    #expect(try document.scene.value(at: document.scene.path("k")) == 0.8)
  }

  @Test func aPastedMeshGoesBackAsItCameEvenAfterARestart() throws {
    let first = try open("mesh")
    let source = SourceText(mesh(color: #"Color("Brand")"#), name: "clipboard")
    try first.paste(SwiftUIImport(source, options: .init(allowsPlaceholders: true)), into: "mesh")
    try first.edit { try $0.set("points.0", to: "0.25,0") }
    first.close()

    let document = try open("mesh")
    let code = try document.swiftUI(of: "mesh").code
    #expect(code.contains(#"Color("Brand")"#) && code.contains("[0.25, 0]"))
    #expect(!code.contains(".frame") && !code.contains(".background"))
    try document.save(as: folder["brand.json"])
    #expect(document.takeNotices().last?.message.contains("placeholder") == true)
  }

  @Test func commentsAmongTheEntriesSurviveACopy() throws {
    let document = try open(folder.write("A.swift", mesh(point: "// corner\n[1, 1]")))
    try document.edit { try $0.set("points.3", to: "0.5,1") }
    #expect(try document.swiftUI(of: "mesh").code.contains("// corner\n[0.5, 1]"))
  }

  @Test func aModifierSharedWithOtherViewsIsNamed() throws {
    let source = SourceText(
      "ZStack { Color.black; \(mesh()) }.opacity(0.5).ignoresSafeArea()", name: "s.swift")
    #expect(
      try SwiftUIImport(source).warnings.map(\.message) == [
        "'.opacity' is left out: it modifies the views around the mesh too"
      ])
  }
}
