import Glaze
import GlazeEditing
import GlazeSwiftUI
import TestSupport
import Testing

@Suite struct RandomEditTests {
  private static let starts = [
    "// Plain.\n" + meshScene(),
    meshScene(
      center: #"{"period": 2, "keyframes": [{"time": 0, "value": ["roll", 0.5]}]}"#,
      colors: nineColors.replacing(#""red""#, with: #"["sin(time)", 0, 1]"#)
        .replacing("blue", with: "clear")),
    meshScene().replacing("0.5", with: "0").replacing("1", with: "0"),
  ]

  @Test(arguments: 0..<12 as Range<UInt64>)
  func anyRunOfEditsCanBeSavedCopiedAndUndone(seed: UInt64) throws {
    var random = SeededGenerator(seed: seed)
    let desk = try Desk(Self.starts[Int(seed) % Self.starts.count])
    var text = desk.document.source
    for _ in 0..<40 {
      if let refusal = diagnostic(from: { try edit(desk, &random) }) {
        #expect(refusal.message.contains("at least 2"))
      }
      text = SourceText(try desk.document.scene.jsonText(patching: text), name: text.name)
      try #require(try Scene(json: text) == desk.document.scene)
    }

    let export = try SwiftUIExport(desk.document.scene)
    let pasted = try SwiftUIImport(SourceText(export.code, name: "copied")).scene
    let paint = try #require(pasted[.paint(SwiftUIImport.layerID)])
    let isFaithful = try Mesh(paint: paint, time: 1.3).vertices.enumerated().allSatisfy {
      try $1.position.isNear(desk.position($0, at: 1.3))
    }
    // SwiftUI cannot say that keyframes start late or play once, and the export must admit it.
    #expect(isFaithful || export.omissions.contains { $0.message.contains("keyframe") })

    while desk.document.canUndo { desk.document.undo() }
    #expect(!desk.document.isModified)
  }

  private func edit(_ desk: Desk, _ random: inout SeededGenerator) throws {
    let (layout, amount) = (try desk.layout, Double.random(in: 0...1, using: &random))
    let vertex = Int.random(in: layout.mesh.vertices.indices, using: &random)
    let axis: MeshLines.Axis = Bool.random(using: &random) ? .rows : .columns
    desk.tool.selection = amount < 0.3 ? [] : [vertex]
    desk.tool.showsBezierHandles = true
    switch Int.random(in: 0..<14, using: &random) {
    case 0, 1:
      let targets = desk.tool.bezierHandles(in: layout).prefix(1) + [.vertex(vertex)]
      let start = try #require(targets.randomElement(using: &random).flatMap(layout.position))
      try desk.drag(start, start + [400 * amount - 200, 90])
    case 2: try desk.edit { try desk.tool.add(axis, to: &$0) }
    case 3: try desk.edit { try desk.tool.remove(axis, from: &$0) }
    case 4: try desk.edit { try $0.setColor(Color(white: amount, opacity: 0.5), of: [vertex]) }
    case 5, 6: try desk.edit { try $0.addKey() }
    case 7: try desk.edit { $0.removeKey() }
    case 8: try desk.edit { $0.moveKey(to: 12 * amount - 3) }
    case 9: try desk.edit { $0.setLoops(amount < 0.6) }
    case 10: try desk.edit { if $0.loops { $0.setLoopLength(20 * amount * amount) } }
    case 11: try desk.edit { try $0.setHasBezierHandles(amount < 0.5) }
    case 12: try desk.edit { try $0.shuffle(seed: UInt64(vertex)) }
    default: (desk.time, desk.isPaused) = (10 * amount, amount < 0.7)
    }
  }
}
