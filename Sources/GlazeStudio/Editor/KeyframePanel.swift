import GlazeCore
import GlazeEditing

/// A scrubber over a mesh's keyframes, and the settings of the one that it is on.
struct KeyframePanel {
  let editor: MeshEditor
  let context: any EditorContext
  let mesh: EditableMesh

  /// How near, in the interface's points, the scrubber must come to a keyframe to stick to it.
  private static let stickiness = 6.0

  func draw() {
    scrubber()
    UI.identified("keys") {
      UI.columns(2) { column in
        if column == 0, UI.button("Add keyframe", isEnabled: mesh.keyTime == nil) {
          editor.edit(context) { try $0.addKey() }
        }
        if column == 1, UI.button("Remove", isEnabled: mesh.keyTime != nil) {
          editor.edit(context) { $0.removeKey() }
        }
      }
    }
    guard !mesh.keyTimes.isEmpty else {
      return UI.text("Scrub ahead, add a keyframe, and move some vertices.", Theme.faint)
    }
    loop()
    guard var time = mesh.keyTime else {
      return UI.text("Edits change every keyframe. Scrub to one to change it alone.", Theme.faint)
    }
    if UI.row("Time", { UI.number(&time, span: 6, places: 2) }) {
      editor.edit(context) { $0.moveKey(to: time) }
    }
    var name = TimingCurve.named.first { $0.curve == mesh.keyCurve }?.name ?? "custom"
    let names = TimingCurve.named.map(\.name)
    if UI.row("Curve", help: "From this keyframe to the next", { UI.choice(&name, among: names) }),
      let curve = TimingCurve.named.first(where: { $0.name == name })?.curve
    {
      editor.edit(context) { $0.setKeyCurve(curve) }
    }
  }

  private func scrubber() {
    let timeline = mesh.timeline
    let pointsPerSecond = UI.width / (timeline.upperBound - timeline.lowerBound)
    var time = mesh.playhead
    if UI.slider(&time, in: timeline, places: 2, unit: " s") {
      let nearest = mesh.keyTimes.min { abs($0 - time) < abs($1 - time) }
      let sticks = nearest.map { abs($0 - time) * pointsPerSecond < Self.stickiness } ?? false
      context.isPaused = true
      context.seek(to: sticks ? nearest ?? time : time)
    }
    guard !mesh.keyTimes.isEmpty else { return }
    let strip = UI.space([UI.width, 10]).outset(by: -5)
    for key in mesh.keyTimes.prefix(256) {
      let share = (key - timeline.lowerBound) / (timeline.upperBound - timeline.lowerBound)
      let center = Vector(strip.min.x + strip.size.x * share, strip.center.y - 2)
      let corners: [Vector] = [[0, -5], [5, 0], [0, 5], [-5, 0]]
      DrawList.panel.path(
        corners.map { center + $0 }, key == mesh.keyTime ? Theme.warning : Theme.secondary)
    }
  }

  private func loop() {
    UI.row("Loop", help: "The last keyframe blends back into the first, every so many seconds") {
      let rest = UI.width - 32 - Theme.gap
      var loops = mesh.loops
      if UI.toggle(&loops) { editor.edit(context) { $0.setLoops(loops) } }
      guard mesh.loops else { return }
      var length = mesh.timeline.upperBound - mesh.timeline.lowerBound
      UI.sameLine()
      if UI.group(width: rest, { UI.number(&length, span: 10, places: 1) }) {
        editor.edit(context) { $0.setLoopLength(length) }
      }
    }
  }
}
