import Foundation
import Glaze
import GlazeSwiftUI
import TestSupport
import Testing

@Suite struct ExportTests {
  private func expectSame(
    _ code: String, as scene: Scene, sourceLocation: SourceLocation = #_sourceLocation
  ) throws {
    let back = try read(code).scene
    let list =
      scene.allLayers.contains { $0.paint?.values["bezierPoints"] != nil }
      ? "bezierPoints" : "points"
    for time in sampleTimes {
      for path in ["paint.\(list)", "paint.colors", "paint.background"] {
        #expect(
          try back.numbers(path, at: time) ≈ scene.numbers(path, at: time),
          "\(path) at \(time)\n\(code)", sourceLocation: sourceLocation)
      }
    }
  }

  @Test func aPlainMeshIsTidy() throws {
    let scene = try Scene(
      json: """
        {"layers": [{"size": [300, 200], "shape": {"roundedRectangle": 20}, "effects": [{"shadow": {"y": 2}}],
          "paint": {"mesh": {"width": 2, "height": 2, "smoothsColors": false,
            "colors": ["red", "white/0.5", "#ff0012", [0, 0.25, 1]]}}}]}
        """)
    let export = try SwiftUIExport(scene)
    #expect(export.omissions.isEmpty)
    #expect(
      export.code == """
        // glaze: systemColors=ios18
        MeshGradient(
            width: 2,
            height: 2,
            points: [
                [0, 0], [1, 0],
                [0, 1], [1, 1],
            ],
            colors: [
                .red, .white.opacity(0.5),
                Color(red: 1, green: 0, blue: 18 / 255), Color(red: 0, green: 0.25, blue: 1),
            ],
            smoothsColors: false
        )
        .frame(width: 300, height: 200)
        .clipShape(RoundedRectangle(cornerRadius: 20))
        .shadow(radius: 4, y: 2)

        """)
  }

  @Test(arguments: 0..<40) func stillMeshesRoundTripExactly(seed: UInt64) throws {
    let scene = Scene.randomMesh(seed: seed, isAnimated: false)
    var back = try read(SwiftUIExport(scene).code).scene
    if back.palette.systemColors == .ios18 { back.settings[Scene.systemColors] = nil }
    #expect(back == scene)
  }

  @Test(arguments: 0..<40) func animatedMeshesRoundTrip(seed: UInt64) throws {
    let scene = Scene.randomMesh(seed: seed, isAnimated: true)
    try expectSame(SwiftUIExport(scene).code, as: scene)
  }

  @Test func whatIsLeftOutIsSaid() throws {
    let tiles = try SceneRequest("tiles").load().scene
    let export = try SwiftUIExport(tiles)
    for name in ["shape 'tiles'", "effect 'grain'", "behavior 'roundNearPointer'", "size"] {
      #expect(export.omissions.contains { $0.message.contains(name) }, "\(name)")
    }
    var settings = try read(export.code).scene.settings
    settings[Scene.systemColors] = nil
    #expect(settings == tiles.settings)
    #expect(
      diagnostic { try SwiftUIExport(Scene(layers: [])) }?.message.contains("no mesh") == true)
  }

  @Test func masksLayoutAndStrokesAreNamedInWarnings() throws {
    var scene = try read(mesh()).scene
    scene.layers[0].settings.values = ["padding": 4, "stroke": 2, "dash": [1]]
    scene.layers[0].mask = Layer(id: "m", paint: Color.red.part)
    let warnings = try SwiftUIExport(scene).omissions.map(\.message)
    for name in ["'padding'", "'dash'", "the mask of", "layer 'm'"] {
      #expect(warnings.contains { $0.contains(name) }, "\(name)")
    }
  }

  @Test(arguments: fixtureNames) func anotherTableOfColoursTravelsInAComment(_ name: String) throws
  {
    let imported = try read(fixture(name))
    var scene = imported.scene
    try scene.set("colors.0", to: "blue")
    try scene.set("systemColors", to: "ios18")
    try expectSame(SwiftUIExport(scene, imported: imported).code, as: scene)
  }

  @Test func textFromTheUserNeverBecomesCode() throws {
    let attack = "a\"\n*/ exit(1) \\(exit(1))"
    var scene = try read(mesh()).scene
    scene.layers[0].id = attack
    scene.layers[0].shape = Part(Text.kind, [Text.kind.parameters[0].name: .text(attack)])
    scene.states = [State(attack, values: [:])]
    #expect(try !SwiftUIExport(scene).code.contains("exit"))
    for lineEnd in ["\n", "\r", "\u{2028}"] {
      let imported = try read(
        mesh(color: "name == \"\" ? .red : .blue"), set: ["name": "\"\(lineEnd)exit(1)\""])
      #expect(try !SwiftUIExport(imported.scene, imported: imported).code.contains("exit"))
    }
  }

  // MARK: Imported text

  @Test func uneditedEntriesKeepTheirText() throws {
    let imported = try read(
      mesh(
        points: "[.init(0, 0), .init(x: 3 / 3, y: 0), [0.0, 1], [1, 1]]",
        colors: "[Color(hex: \"f80\"), Color.green, .blue, .white]"))
    var scene = imported.scene
    try scene.set("points.2", to: "0.125, 1")
    try scene.set("colors.3", to: "mint")
    let code = try SwiftUIExport(scene, imported: imported).code
    #expect(code.contains(".init(0, 0), .init(x: 3 / 3, y: 0),\n        [0.125, 1], [1, 1],"))
    #expect(code.contains("Color(hex: \"f80\"), Color.green,\n        .blue, .mint,"))
  }

  @Test(arguments: fixtureNames) func everyFixtureReadsBackBeforeAndAfterEdits(_ name: String)
    throws
  {
    let imported = try read(fixture(name))
    var scene = imported.scene
    for edit in [nil, ("colors.1", "#123456"), ("smoothsColors", "false")] {
      if let edit { try scene.set(edit.0, to: edit.1) }
      let export = try SwiftUIExport(scene, imported: imported)
      try expectSame(export.code, as: scene)
      #expect(export.omissions.isEmpty)
    }
  }

  @Test func entriesThatNeedTheirFileAreEditedInIt() throws {
    let text = try fixture("HexPaletteView.swift")
    let imported = try read(text)
    var scene = imported.scene
    try scene.set("colors.2", to: "teal")
    #expect(
      try SwiftUIExport(scene, imported: imported).code
        == text.replacing(".dusk.opacity(0.8)", with: ".teal"))
  }

  @Test(arguments: [
    ("TimelineWavesView.swift", "[wave(0.3...0.7, at: t), 0.5] + SIMD2<Float>(0.125, -0.25)"),
    (
      "TwoTogglesView.swift",
      "([isWide ? 0.7 : 0.3, isHigh ? 0.35 : 0.65]) + SIMD2<Float>(0.125, -0.25)"
    ),
    ("TimerGridView.swift", "original[4] + SIMD2<Float>(0.125, -0.25)"),
  ])
  func aDraggedAnimatedVertexKeepsItsAnimation(_ name: String, _ expected: String) throws {
    let imported = try read(fixture(name))
    let scene = try imported.scene.dragging(vertex: 4, by: [0.125, -0.25])
    let code = try SwiftUIExport(scene, imported: imported).code
    #expect(code.contains(expected), "\(code)")
    try expectSame(code, as: scene)
  }

  @Test func aNewRowLeavesTheOthersText() throws {
    let imported = try read(fixture("TimelineWavesView.swift"))
    let scene = try imported.scene.addingRow()
    let code = try SwiftUIExport(scene, imported: imported).code
    #expect(code.contains("[wave(0.3...0.7, at: t), 0.5]") && code.contains("height: 4"), "\(code)")
    try expectSame(code, as: scene)
  }

  @Test func optionsTravelInComments() throws {
    let imported = try read(
      mesh() + "\n" + mesh(color: "Theme.glow") + "\n", index: 2, set: ["Theme.glow": "#ff8800"])
    let code = try SwiftUIExport(imported.scene, imported: imported).code
    #expect(code.hasPrefix("// glaze: Theme.glow=#ff8800\n") && code.contains("Theme.glow, .green"))
    try expectSame(code, as: imported.scene)
  }

  @Test func aPlaceholderIsNeverWritten() throws {
    let imported = try read(mesh(color: "Theme.glow"), placeholders: true)
    #expect(
      try SwiftUIExport(imported.scene, imported: imported).code.contains("Theme.glow, .green"))
  }

  // MARK: The compiler

  @Test func exportedCodeTypeChecks() throws {
    var views = try (0..<12).map {
      try SwiftUIExport(.randomMesh(seed: $0, isAnimated: $0 >= 4)).code
    }
    var files = [try fixture("SwiftUIDeclarations.swift")]
    for name in fixtureNames {
      let imported = try read(fixture(name))
      views.append(try SwiftUIExport(imported.scene).code)
      var scene = try imported.scene.dragging(vertex: 4, by: [0.125, -0.25])
      if name.hasPrefix("Timeline") { scene = try scene.addingRow() }
      let code = try SwiftUIExport(scene, imported: imported).code
      if code.hasPrefix("import") {
        files.append(code.replacing("import SwiftUI", with: ""))
      } else {
        views.append(code)
      }
    }
    files += views.enumerated().map { "@ViewBuilder func view\($0)() -> some View {\n\($1)}\n" }
    let folder = try ScratchFolder()
    // The preview macro needs a plugin of Apple's.
    let source = files.joined(separator: "\n").replacing("#Preview {", with: "preview {")
    let (compiler, errors) = (Process(), Pipe())
    compiler.executableURL = URL(filePath: "/usr/bin/env")
    compiler.arguments = [
      "swiftc", "-typecheck", "-swift-version", "5", try folder.write("main.swift", source),
    ]
    compiler.standardError = errors
    try compiler.run()
    let log = String(decoding: errors.fileHandleForReading.readDataToEndOfFile(), as: UTF8.self)
    compiler.waitUntilExit()
    #expect(compiler.terminationStatus == 0, "\(log)")
  }
}
