import Glaze
import GlazeEditing
import TestSupport
import Testing

@Suite struct KeyframeMergeTests {
  private let addKey = onMesh { try $0.addKey() }

  private func fading(_ keys: KeyValuePairs<Double, Double>) -> String {
    let list = keys.map { #"{"time": \#($0), "value": \#($1)}"# }.joined(separator: ", ")
    return #"{"layers": [{"opacity": {"keyframes": [\#(list)]}}]}"#
  }

  @Test func aPlainEditGoesIntoEveryNewKeyframe() throws {
    try expectBoth(
      meshScene(), setting("points.5=0.9,0.6"), inTurn(addKey, setting("points.1.4=0.2,0.3")))
  }

  @Test func aKeyframeKeepsWhatWasSetInIt() throws {
    try expectBoth(
      meshScene(), setting("points.4=0.9,0.6"), inTurn(addKey, setting("points.1.4=0.2,0.3")))
  }

  @Test func aRowGoesIntoEveryNewKeyframe() throws {
    try expectBoth(meshScene(), onMesh { try $0.insert(.rows, after: 0) }, addKey)
  }

  @Test func keysAreAddedRemovedAndRetimedAroundAnEdit() throws {
    let base = fading([0: 0.1, 1: 0.2, 2: 0.3])
    let edit = setting("opacity.2=0.9")
    try expectBoth(
      base, edit, become(fading([0: 0.1, 0.5: 0.7, 1: 0.2, 2: 0.3])),
      give: become(fading([0: 0.1, 0.5: 0.7, 1: 0.2, 2: 0.9])))
    try expectBoth(
      base, edit, become(fading([0: 0.1, 2: 0.3])), give: become(fading([0: 0.1, 2: 0.9])))
    try expectBoth(
      base, edit, become(fading([1: 0.1, 2: 0.2, 3: 0.3])),
      give: become(fading([1: 0.1, 2: 0.2, 3: 0.9])))
    try expectBoth(
      base, become(fading([0: 0.1, 1: 0.2, 2: 0.3, 4: 0.5])),
      become(fading([0: 0.1, 2: 0.3, 3: 0.4])),
      give: become(fading([0: 0.1, 2: 0.3, 3: 0.4, 4: 0.5])))
  }

  @Test func anEditOfEveryKeyReachesANewKeyAndOutlastsARemovedOne() throws {
    var animated = try Desk().document.scene
    try addKey(&animated)
    let everyKey = setting("points.0.5=0.9,0.6", "points.1.5=0.9,0.6")
    try expectBoth(animated.jsonText, everyKey, onMesh(at: 4) { try $0.addKey() })
    try expectBoth(animated.jsonText, everyKey, onMesh(at: 3) { $0.removeKey() })
    try expectBoth(
      animated.jsonText, everyKey,
      inTurn(onMesh(at: 3) { $0.removeKey() }, onMesh(at: 0) { $0.removeKey() }))
  }

  @Test func anEditOfARemovedKeyIsAConflict() throws {
    let (scene, warnings) = try merge(
      fading([0: 0.1, 1: 0.2, 2: 0.3]), ours: setting("opacity.1=0.9"),
      theirs: become(fading([0: 0.1, 2: 0.3])))
    #expect(try scene["opacity.1"] == 0.9 && warnings.contains("keyframe at 1 s"))
  }
}
