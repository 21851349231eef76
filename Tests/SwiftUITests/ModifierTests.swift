import Glaze
import GlazeSwiftUI
import TestSupport
import Testing

@Suite struct ModifierTests {
  private func layer(_ modifiers: String) throws -> Layer {
    let imported = try read(mesh() + modifiers)
    #expect(imported.warnings.isEmpty)
    return imported.scene.layers[0]
  }

  @Test func aPlainMeshIsOneLayerOnClear() throws {
    let scene = try read(
      mesh() + ".ignoresSafeArea().frame(maxWidth: .infinity).onAppear { log() }"
    ).scene
    #expect(scene.settings.values == ["systemColors": "ios26"] && scene.layers.count == 1)
    #expect(scene.layers[0].settings.values.isEmpty && scene.layers[0].id == "mesh")
  }

  @Test func modifiersInTheLayersOrderShareIt() throws {
    let layer = try layer(
      """
      .frame(width: 300).frame(height: 200).clipShape(.rect(cornerRadius: 20, style: .circular))
      .shadow(color: .red, radius: 8, y: 3).blur(radius: 2).opacity(0.5)
      """)
    #expect(layer.settings.values == ["size": [300, 200], "opacity": 0.5])
    #expect(layer.shape == Part(RoundedRectangle.kind, ["cornerRadius": 20, "style": "circular"]))
    #expect(
      layer.effects == [
        Part(Shadow.drop, ["color": .color(.red), "radius": 8, "y": 3]),
        Part(Blur.kind, ["radius": 2]),
      ])
  }

  @Test func adjustmentsBlendsAndStretchesAreRead() throws {
    let layer = try layer(
      """
      .clipShape(Ellipse()).brightness(0.1).contrast(2).saturation(0).hueRotation(.radians(.pi))
      .blur(radius: 3, opaque: true).scaleEffect(x: -1, y: 2).blendMode(.screen)
      """)
    let expected = Layer(id: "mesh", shape: Ellipse().part, paint: layer.paint)
      .brightness(0.1).contrast(2).saturation(0).hueRotation(180).blur(radius: 3, opaque: true)
      .scaleEffect(x: -1, y: 2).blendMode(.screen)
    #expect(layer == expected)
  }

  @Test func aClipAfterAScaleIsNotScaled() throws {
    let group = try layer(".scaleEffect(2).clipShape(Circle())")
    #expect(group.shape?.kind == Circle.kind && group.settings.values.isEmpty)
    #expect(group.layers.map(\.settings.values) == [["scale": 2]])
  }

  @Test func aClipAfterABlurCutsTheBlur() throws {
    let group = try layer(".blur(radius: 9).cornerRadius(5)")
    #expect(group.shape?.kind == RoundedRectangle.kind && group.effects.isEmpty)
    #expect(group.layers.map(\.effects) == [[Part(Blur.kind, ["radius": 9])]])
  }

  @Test func aBackgroundIsAsLargeAsTheView() throws {
    #expect(
      try read(mesh() + ".opacity(0.5).background(.black)").scene.settings.values == [
        "background": .color(.black), "systemColors": "ios26",
      ])
    let group = try layer(".background(Color.black).frame(width: 50, height: 60)")
    #expect(group.layers.map { $0.settings[Layer.size] } == [[50, 60], [50, 60]])
    #expect(group.layers[0].paint == Part(FlatColor.kind, ["color": .color(.black)]))
  }

  @Test(arguments: [
    "TimelineView(.animation) { _ in MESH }.clipShape(Circle())", "Circle().fill(MESH)",
    "struct V: View { var body: some View { mesh.mask { Circle() } }\nvar mesh: some View { MESH } }",
  ])
  func modifiersAreFoundFurtherOut(_ text: String) throws {
    #expect(
      try read(text.replacing("MESH", with: mesh())).scene.layers[0].shape?.kind == Circle.kind)
  }

  @Test(arguments: [
    "VStack { MESH\nText(\"a\") }.opacity(0.5)", "Text(\"a\").background(MESH).opacity(0.5)",
  ])
  func modifiersOfOtherViewsAreNot(_ text: String) throws {
    #expect(try read(text.replacing("MESH", with: mesh())).scene == read(mesh()).scene)
  }

  @Test func theRestAreNamedInWarnings() throws {
    let imported = try read(
      mesh() + "\n.rotationEffect(.degrees(9))\n.background(.thinMaterial)\n.blur(radius: softness)"
    )
    #expect(imported.warnings.map(\.location?.line) == [2, 3, 4])
    #expect(
      zip(imported.warnings, ["rotationEffect", "thinMaterial", "--set softness="]).allSatisfy {
        $0.message.contains($1)
      })
    #expect(try imported.scene == read(mesh()).scene)
  }
}
