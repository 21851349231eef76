import Glaze
import GlazeEditing
import TestSupport
import Testing

@Suite struct MeshMergeTests {
  private let addRow = onMesh { try $0.insert(.rows, after: 0) }
  private let addColumn = onMesh { try $0.insert(.columns, after: 1) }

  @Test func editsFollowTheirVerticesPastNewLines() throws {
    let edits = setting("colors.8=brown", "points.5=0.9,0.6")
    try expectBoth(
      meshScene(), addRow, edits,
      give: inTurn(addRow, setting("colors.11=brown", "points.8=0.9,0.6")))
    try expectBoth(
      meshScene(), addColumn, edits,
      give: inTurn(addColumn, setting("colors.11=brown", "points.7=0.9,0.6")))
  }

  @Test(arguments: [0, 1]) func editsFollowTheirVerticesPastARemovedLine(line: Int) throws {
    try expectBoth(
      meshScene(), setting("colors.8=brown", "points.7=0.4,0.9"),
      onMesh { try $0.remove(.rows, at: line) }
    )
    try expectBoth(
      meshScene(), setting("colors.2=brown", "points.5=0.9,0.6"),
      onMesh { try $0.remove(.columns, at: line) })
  }

  @Test func theBorderKeepsItsPointsAndTakesTheNextRowsColours() throws {
    try expectBoth(
      meshScene(), setting("colors.4=brown", "points.1=0.4,0"),
      onMesh { try $0.remove(.rows, at: 0) })
  }

  @Test func aNewRowAndANewColumnCross() throws {
    let (scene, warnings) = try merge(
      meshScene(), ours: inTurn(addRow, setting("colors.3=pink")),
      theirs: inTurn(addColumn, setting("colors.2=brown")))
    #expect(try warnings == "" && scene["width"] == 4 && scene["height"] == 4)
    #expect(try scene["colors.4"] == .color(.pink) && scene["colors.2"] == .color(.brown))
    let above = try #require(scene["points.2"]?.vector)
    let below = try #require(scene["points.10"]?.vector)
    #expect(try scene["points.6"]?.vector == (above + below) / 2)
  }

  @Test func rowsFromBothSidesAreKeptInOrderAndTheSameRowOnce() throws {
    func row(at y: Double, _ color: Color) -> Edit {
      { try $0.insertMeshRow(at: y, color: color) }
    }
    try expectBoth(meshScene(), row(at: 0.2, .pink), row(at: 0.4, .teal))
    try expectBoth(
      meshScene(), inTurn(addRow, setting("colors.0=pink")), addRow,
      give: inTurn(addRow, setting("colors.0=pink")))
  }

  @Test func aRowThatBothRemovedCanHaveANewOneInItsPlace() throws {
    let remove = onMesh { try $0.remove(.rows, at: 1) }
    let replace = inTurn(remove, { try $0.insertMeshRow(at: 0.3, color: .pink) })
    try expectBoth(meshScene(), remove, replace, give: replace)
  }

  @Test func aMeshWithNoPointsTakesARowAndAMovedVertex() throws {
    func plain(_ height: Int, _ colors: String) -> String {
      #"{"layers": [{"paint": {"mesh": {"width": 3, "height": \#(height), "colors": [\#(colors)]}}}]}"#
    }
    let taller = become(plain(4, #""pink", "pink", "teal", "# + nineColors))
    try expectBoth(
      plain(3, nineColors), taller, setting("colors.4=brown"),
      give: inTurn(taller, setting("colors.7=brown")))
    func move(_ vertex: Int, height: Int) -> Edit {
      { scene in
        var points = MeshGradient.evenPoints(width: 3, height: height)
        points[vertex] = [0.4, 0.6]
        scene.layers[0].paint?[MeshGradient.points] = .list(points.map(Value.init))
      }
    }
    try expectBoth(
      plain(3, nineColors), taller, move(4, height: 3), give: inTurn(taller, move(7, height: 4)))
  }

  @Test func aHandleOnOneSideJoinsAMovedVertexAndARowOnTheOther() throws {
    let handle = inTurn(
      onMesh { try $0.setHasBezierHandles(true) }, setting("bezierPoints.4.3=0.7,0.4"))
    try expectBoth(meshScene(), setting("points.5=0.9,0.6"), handle)
    let (scene, warnings) = try merge(meshScene(), ours: handle, theirs: addRow)
    #expect(try warnings == "" && scene["bezierPoints.7.3"] == [0.7, 0.4])
  }

  @Test func statesChangeShapeWithTheirMesh() throws {
    let state = #", "states": {"on": {"set": {"colors": [\#(nineColors)]}}}"#
    func recolor(_ vertex: Int) -> Edit {
      { scene in
        let path = try scene.path("colors")
        let colors = scene.states[0].values[path]
        scene.states[0].values[path] = colors?.replacing(at: [vertex], with: .color(.brown))
      }
    }
    try expectBoth(meshScene(extra: state), addRow, recolor(8), give: inTurn(addRow, recolor(11)))

    let (scene, warnings) = try merge(
      meshScene(), ours: addRow, theirs: become(meshScene(extra: state)))
    #expect(try warnings == "" && scene.states[0].values[scene.path("colors")] == scene["colors"])
  }

  @Test func anEditInARemovedRowIsAConflict() throws {
    let removeRow = onMesh { try $0.remove(.rows, at: 1) }
    let removed = try merge(meshScene(), ours: removeRow, theirs: setting("colors.4=brown"))
    #expect(try removed.0["height"] == 2 && removed.warnings.contains("mesh.paint.colors.4"))
    let edited = try merge(meshScene(), ours: setting("colors.4=brown"), theirs: removeRow)
    #expect(try edited.0["colors.4"] == .color(.brown) && edited.warnings.contains("mesh.paint"))
  }

  @Test func gradientStopsMergeLikeVertices() throws {
    func gradient(_ colors: String, _ more: String = "") -> String {
      #"{"layers": [{"paint": {"linearGradient": {"colors": [\#(colors)]\#(more)}}}]}"#
    }
    let base = gradient(#""red", "green", "blue""#)
    try expectBoth(
      base, setting("colors.2=mint"),
      { try $0.set("colors", to: #""pink", "red", "green", "blue""#) },
      give: become(gradient(#""pink", "red", "green", "mint""#)))
    try expectBoth(
      base, become(gradient(#""red", "blue""#)),
      become(gradient(#""red", "green", "blue", "pink""#)),
      give: become(gradient(#""red", "blue", "pink""#)))

    let placed = gradient(#""red", "green", "blue""#, #", "locations": [0, 0.4, 1]"#)
    let longer = become(
      gradient(#""red", "pink", "green", "blue""#, #", "locations": [0, 0.1, 0.4, 1]"#))
    try expectBoth(
      placed, longer, setting("locations.1=0.6"), give: inTurn(longer, setting("locations.2=0.6")))
    let crossed = try merge(placed, ours: setting("locations.1=0.05"), theirs: longer)
    #expect(try crossed.0["locations"] == [0, 0.05, 1] && crossed.warnings.contains("layer1"))
  }
}
