import Glaze
import GlazeEditing
import TestSupport
import Testing

@Suite struct LayerMergeTests {
  private let base = """
    {"layers": [
      {"id": "a", "effects": [{"blur": 1}, "grain", {"blur": 2}], "behaviors": ["drag"]},
      {"id": "b", "paint": "red", "opacity": 0.5}, {"id": "c", "paint": "blue"}],
     "states": {"on": {"set": {"a.effects.2.radius": 5, "b.opacity": 0.1}}}}
    """

  private func rewrite(_ old: String, _ new: String) -> Edit {
    become(base.replacing(old, with: new))
  }

  private func stateValue(_ path: String, _ value: Value) -> Edit {
    { scene in scene.states[0].values[try scene.path(path)] = value }
  }

  @Test func layersAreAddedRemovedAndReorderedOnBothSides() throws {
    try expectBoth(base, { $0.layers.swapAt(0, 1) }, { $0.layers.append(Layer(id: "d")) })
    try expectBoth(base, { $0.layers.removeLast() }, { $0.layers.insert(Layer(id: "d"), at: 0) })
    try expectBoth(base, setting("a.scale=2"), { $0.layers.reverse() })
    let four = #"{"layers": [{"id": "a"}, {"id": "b"}, {"id": "c"}, {"id": "d"}]}"#
    try expectBoth(four, { $0.layers.swapAt(0, 1) }, { $0.layers.swapAt(2, 3) })
  }

  @Test func anEditFollowsItsLayerIntoAGroupAndToANewName() throws {
    try expectBoth(
      base, setting("c.scale=2"), { $0.layers[2] = Layer(id: "g", layers: [$0.layers[2]]) })
    let (scene, warnings) = try merge(
      base, ours: setting("c.scale=2"), theirs: rewrite(#""c""#, #""sky""#))
    #expect(try scene["sky.scale"] == 2 && scene.layers.count == 3 && warnings == "")
  }

  @Test func masksAreAddedEditedAndRemoved() throws {
    let masked = #"{"layers": [{"paint": "red", "mask": {"shape": "circle"}}, {"paint": "blue"}]}"#
    try expectBoth(masked, setting("mask1.opacity=0.5"), setting("mask1.scale=2"))
    try expectBoth(masked, setting("layer1.opacity=0.5"), { $0.layers[0].mask = nil })
    try expectBoth(masked, { $0.layers[1].mask = Layer(id: "m") }, setting("layer2.scale=2"))
    try expectBoth(
      base, setting("c.scale=2"),
      {
        $0.layers = [
          $0.layers[0],
          Layer(
            id: "b", settings: $0.layers[1].settings.values, paint: $0.layers[1].paint,
            mask: $0.layers[2]),
        ]
      })
  }

  @Test func anEditFollowsAMaskThatAnotherRenames() throws {
    let old = #"{"layers": [{"paint": "red"}, {"paint": "blue", "mask": {"shape": "circle"}}]}"#
    let new = old.replacing(#""red""#, with: #""red", "mask": {"shape": {"tiles": 3}}"#)
    let (scene, warnings) = try merge(old, ours: setting("mask1.scale=2"), theirs: become(new))
    #expect(scene.layers.map { $0.mask?.settings[Layer.scale] } == [1, 2] && warnings == "")
  }

  @Test func ofTwoNewMasksOursStaysAndTheirsIsNamed() throws {
    let (scene, warnings) = try merge(
      base, ours: { $0.layers[1].mask = Layer(id: "mine") },
      theirs: {
        $0.layers[1].mask = Layer(id: "other")
        try $0.set("c.scale", to: "2")
      })
    #expect(try scene.layers[1].mask?.id == "mine" && scene["c.scale"] == 2)
    #expect(warnings.contains("other"))
  }

  @Test func twinsWithNoIDsAreNotConfused() throws {
    let twins = #"{"layers": [{"paint": "red"}, {"paint": "red"}]}"#
    try expectBoth(twins, setting("layer1.scale=2"), setting("layer2.opacity=0.5"))
  }

  @Test func twoNewLayersOfOneNameAreBothKept() throws {
    let (scene, warnings) = try merge(
      base, ours: { $0.layers.append(Layer(id: "d", settings: ["scale": 2])) },
      theirs: { $0.layers.append(Layer(id: "d", settings: ["scale": 3])) })
    #expect(try scene["d.scale"] == 3 && scene["d_.scale"] == 2 && warnings == "")
  }

  @Test func editsAndStatesFollowAnEffectThatMoves() throws {
    let shorter = become(
      base.replacing(#"{"blur": 1}, "#, with: "").replacing("effects.2", with: "effects.1"))
    try expectBoth(
      base, inTurn(setting("a.effects.2.radius=9"), stateValue("a.effects.2.radius", 7)), shorter,
      give: inTurn(shorter, setting("a.effects.1.radius=9"), stateValue("a.effects.1.radius", 7)))
    try expectBoth(
      base, { $0.layers[0].effects.swapAt(0, 1) }, { $0.layers[0].effects.append(Part(Grain.kind)) }
    )
    try expectBoth(
      base, { $0.layers[0].behaviors = [] },
      { $0.layers[0].effects.append(Part(Blur.kind, ["radius": 3])) })
  }

  @Test func statesMergeByNameAndPath() throws {
    try expectBoth(base, stateValue("b.opacity", 0.2), stateValue("c.scale", 2))
    try expectBoth(
      base, stateValue("b.opacity", 0.2), { $0.states.insert(State("off", values: [:]), at: 0) })
    let (scene, warnings) = try merge(
      base, ours: stateValue("b.opacity", 0.2), theirs: { $0.states = [] })
    #expect(scene.states.map(\.values.count) == [2] && warnings.contains("states.on"))
  }

  @Test func coordinatesMergeAndAPaintsEditsSurviveANewKind() throws {
    try expectBoth(
      base, setting("a.offset=5,0"), setting("a.offset=0,7"), give: setting("a.offset=5,7"))
    let linear = #"{"layers": [{"paint": {"linearGradient": ["red", "blue"]}}]}"#
    let radial = become(linear.replacing("linear", with: "radial"))
    try expectBoth(linear, radial, setting("colors.1=mint"))
  }

  @Test func anEditOfARemovedLayerIsAConflict() throws {
    let kept = try merge(base, ours: setting("c.scale=2"), theirs: { $0.layers.removeLast() })
    #expect(try kept.0["c.scale"] == 2 && kept.warnings.contains("(c)"))
    let removed = try merge(base, ours: { $0.layers.removeLast() }, theirs: setting("c.scale=2"))
    #expect(removed.0.layers.count == 2 && removed.warnings.contains("(c)"))
  }
}
