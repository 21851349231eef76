import Glaze
import GlazeEditing
import GlazeSwiftUI
import TestSupport
import Testing

@Suite struct PasteTests {
  private func swift(color: String = ".red", x: String = "0", modifiers: String = "") throws
    -> SwiftUIImport
  {
    let code = """
      TimelineView(.animation) { context in
        let t = Float(context.date.timeIntervalSinceReferenceDate)
        MeshGradient(width: 2, height: 2, points: [[\(x), 0], [1, 0], [0, 1], [1, 1]],
          colors: [\(color), Color(white: 1/3), .blue, \(color)])\(modifiers)
      }
      """
    return try SwiftUIImport(
      SourceText(code, name: "View.swift"), options: .init(allowsPlaceholders: true))
  }

  private func open(_ name: String) throws -> Document {
    let loaded = try SceneRequest(name).load(importer: .swiftUI)
    return Document(loaded.scene, source: loaded.source, draftFolder: nil)
  }

  private func code(_ document: Document) throws -> String {
    try SwiftUIExport(document.scene, imported: document.imported).code
  }

  @Test func aBareMeshTakesThePlaceOfThePaintAndUndoForgetsIt() throws {
    let document = try open("mesh")
    try document.paste(swift(), into: "mesh")
    #expect(document.scene.layers[0].settings[Layer.size] == [400, 400])
    #expect(try code(document).contains("Color(white: 1/3)"))
    document.undo()
    #expect(!document.isModified && document.imported == nil)
  }

  @Test func pastedNamesKeepTheirValuesUnlessOtherColoursWouldChange() throws {
    let alone = try open("mesh")
    try alone.paste(swift(), into: "mesh")
    #expect(alone.scene.palette.systemColors == .ios26)
    #expect(try !alone.swiftUI(of: "mesh").code.contains("glaze:"))
    let beside = try open("card")
    let id = try beside.paste(swift(), into: nil).id
    #expect(beside.scene.palette.systemColors == .ios18)
    #expect(try beside.swiftUI(of: id).code.contains("// glaze: systemColors=ios18"))
  }

  @Test func modifiersComeWithAPasteAndGoWithTheNext() throws {
    let document = try open("mesh")
    try document.paste(swift(modifiers: ".background(.black).blur(radius: 3)"), into: "mesh")
    #expect(document.scene.allLayers.flatMap(\.effects).map(\.kind) == [Blur.kind])
    try document.paste(swift(), into: "mesh")
    #expect(document.scene.isPlainMesh)
  }

  @Test func aLayerWithItsOwnShapeKeepsIt() throws {
    let document = try open("tiles")
    let before = document.scene.layers[0]
    #expect(
      try document.paste(swift(modifiers: ".blur(radius: 3)"), into: "tiles") == ("tiles", false))
    let after = document.scene.layers[0]
    #expect(after.shape == before.shape && after.effects == before.effects)
    #expect(after.paint?[MeshGradient.width] == 2)
  }

  @Test func aSceneWithNoMeshGainsALayer() throws {
    let document = try open("card")
    let before = document.scene.layers
    try document.paste(swift(), into: nil)
    #expect(
      document.scene.layers.dropLast() == before[...] && document.scene.meshLayers == ["mesh"])
  }

  @Test func aDraggedVertexKeepsItsAnimationInTheCopiedCode() throws {
    let desk = try Desk()
    try desk.document.paste(swift(x: "0.1 * sin(t)"), into: "mesh")
    try desk.drag([5, 5], [205, 305])
    let copied = try code(desk.document)
    #expect(copied.contains("0.1 * sin(t)"))
    let paint = try #require(SwiftUIImport(SourceText(copied, name: "")).scene.layers[0].paint)
    #expect(try Mesh(paint: paint, time: .pi / 2).vertices[0].position.isNear([0.3, 0.3]))
  }

  @Test func anUnknownColourIsFlaggedUntilPickedAndKeepsItsNameThroughAReload() throws {
    let file = try swift(color: "Color.brand")
    let document = Document(file.scene, source: file.source, imported: file, draftFolder: nil)
    var mesh: EditableMesh {
      get throws { try #require(EditableMesh(layer: "mesh", in: document.scene)) }
    }
    let unknown = try #require(document.unknownColors(in: mesh).first)
    #expect(unknown.vertices == [0, 3] && unknown.color == nil)
    try document.supply(.green, for: unknown.name, in: mesh)
    try document.supply(.teal, for: unknown.name, in: mesh)

    let changed = try swift(color: "Color.brand", x: "0.25")
    document.reload(changed.scene, source: changed.source, imported: changed)
    #expect(try document.unknownColors(in: mesh).map(\.color) == [.teal])
    #expect(try mesh.color(of: 3) == .teal)
    #expect(try code(document).contains("Color.brand") && code(document).contains("0.25"))
  }
}
