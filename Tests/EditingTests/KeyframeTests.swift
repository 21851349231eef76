import Glaze
import GlazeEditing
import TestSupport
import Testing

@Suite struct KeyframeTests {
  /// A loop of 6 s whose centre is at (0.5, 0.5) at 0 s and (0.8, 0.5) at 2 s, paused there.
  private let desk: Desk

  init() throws {
    desk = try Desk()
    (desk.time, desk.isPaused) = (2, true)
    try desk.edit { try $0.addKey() }
    try desk.drag([500, 500], [800, 500])
  }

  private func xs(at times: Double...) throws -> [Double] {
    try times.map { try desk.position(4, at: $0).x.rounded(places: 3) }
  }

  @Test func aDragOnAKeyframeChangesItAloneAndTheLoopHasNoSeam() throws {
    #expect(try xs(at: 0, 1, 2, 4, 5.999, 6, 8) == [0.5, 0.65, 0.8, 0.65, 0.5, 0.5, 0.8])
    #expect(desk.document.scene.period == 6)
  }

  @Test func aDragBetweenKeyframesMovesThemAll() throws {
    desk.time = 7
    try desk.drag([650, 500], [550, 500])
    #expect(try xs(at: 0, 2) == [0.4, 0.7])
  }

  @Test func aNewKeyframeHoldsWhatWasThere() throws {
    desk.time = 10
    try desk.edit { try $0.addKey() }
    #expect(try desk.mesh.keyTimes == [0, 2, 4] && desk.mesh.keyTime == 4)
    #expect(try desk.text("points.2.4") == "[0.65, 0.5]")
  }

  @Test func coloursGetKeyframesOnlyOnceOneIsChangedOnAKeyframe() throws {
    #expect(try desk.mesh.paint[MeshGradient.colors]?.isConstant == true)
    try desk.edit { try $0.setColor(.black, of: [4]) }
    #expect(try desk.text("colors.0.4") == #""white""# && desk.mesh.color(of: 4) == .black)
    desk.time = 1
    #expect(try desk.mesh.color(of: 4) == nil && desk.mesh.color(of: 0) == .red)
    try desk.edit { try $0.addKey() }
    #expect(try desk.text("colors.1.0") == #""red""#)
    // Half way from white to black in the perceptual space is an eighth of the light.
    #expect(try desk.mesh.color(of: 4) == Color(hex: 0x636363))
  }

  @Test func aPresetOfTheSameSizeFillsOneKeyframe() throws {
    let preset = try #require(MeshPreset.all.first { $0.paint[MeshGradient.colors]?.count == 9 })
    try desk.edit { try $0.apply(preset) }
    #expect(try desk.text("colors.1") == preset.paint[MeshGradient.colors]?.json.inlineText)
    #expect(try desk.text("colors.0") == "[\(nineColors)]")
  }

  @Test func keyframesMoveStretchAndStopLooping() throws {
    try desk.edit { $0.moveKey(to: 99) }
    #expect(try desk.mesh.keyTimes == [0, 5.99])
    try desk.edit { $0.moveKey(to: 4) }
    try desk.edit { $0.setLoopLength(3) }
    #expect(try desk.mesh.keyTime == 2 && desk.document.scene.period == 3)
    try desk.edit { $0.setKeyCurve(.linear) }
    #expect(try xs(at: 2.25) == [0.725])
    try desk.edit { $0.setLoops(false) }
    #expect(try xs(at: 3, 50) == [0.8, 0.8])
  }

  @Test func withoutItsLastKeyframeTheMeshIsAsItWas() throws {
    try desk.edit { $0.removeKey() }
    desk.time = 0
    try desk.edit { $0.removeKey() }
    #expect(!desk.document.isModified)
  }
}
