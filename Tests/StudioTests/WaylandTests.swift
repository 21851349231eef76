import Foundation
import TestSupport
import Testing

@Suite struct WaylandTests {
  /// `variables` are `NAME=value`.
  private func open(_ scene: String, on desktop: WaylandDesktop, with variables: [String] = [])
    throws -> Subprocess
  {
    try desktop.folder.write("scene.json", scene)
    let glaze = try desktop.start(
      variables + [Subprocess.glaze, "scene.json", "--size", "700x300"])
    try poll(until: "it loads: \(glaze.errors)") { glaze.errors.contains("watching") }
    return glaze
  }

  private func wait(for color: RGB, at x: Int, of glaze: Subprocess, on desktop: WaylandDesktop)
    throws
  {
    try poll(until: "\(color) at \(x); glaze said: \(glaze.errors)") {
      try desktop.color(at: x, 395) == color
    }
  }

  @Test func itRunsUnderACompositorWithNoSeat() throws {
    let desktop = try WaylandDesktop.seatless()
    let glaze = try open(Sample.scene(color: .red), on: desktop)
    try desktop.folder.write("scene.json", Sample.scene(color: .green))
    // It says so once the frame has been presented.
    try poll(until: "it reloads: \(glaze.errors)") { glaze.errors.contains("reloaded in") }
  }

  @Test func withNoSeatAndNoXwaylandInfoStillAnswers() throws {
    let desktop = try WaylandDesktop.seatless()
    let info = try desktop.start(["-u", "DISPLAY", Subprocess.glaze, "info"]).wait()
    #expect(info.status == 0 && info.output.contains("Motion sources"), "\(info.errors)")
  }

  @Test func aDriverThatCannotReportResetsStillGetsAWindow() throws {
    let desktop = try WaylandDesktop.sway()
    let softpipe = ["LIBGL_ALWAYS_SOFTWARE=1", "GALLIUM_DRIVER=softpipe"]
    let glaze = try open(Sample.scene(color: .red), on: desktop, with: softpipe)
    try wait(for: .red, at: 5, of: glaze, on: desktop)
  }

  @Test func theInspectorKeepsItsWidthInPointsAsTheScaleChanges() throws {
    let desktop = try WaylandDesktop.sway(scale: 2)
    let glaze = try open(Sample.scene(color: .red), on: desktop)
    for (scale, color) in [(2, RGB.green), (1, .blue), (3, .red)] {
      let mode = "resolution \(800 * scale)x\(400 * scale) scale \(scale)"
      #expect(try desktop.start(["swaymsg", "output * \(mode)"]).wait().status == 0)
      try desktop.folder.write("scene.json", Sample.scene(color: color))
      try wait(for: color, at: 476, of: glaze, on: desktop)
      try wait(for: .panel, at: 484, of: glaze, on: desktop)
    }
  }

  @Test func aHiddenWindowGoesOnReloadingAndDrawsWhenShownAgain() throws {
    let desktop = try WaylandDesktop.sway()
    let moving = Sample.scene(paint: #"["0.5 + sin(time) / 2", 0, 0]"#)
    let glaze = try open(moving, on: desktop)
    try wait(for: .panel, at: 484, of: glaze, on: desktop)
    #expect(try desktop.start(["swaymsg", "workspace elsewhere"]).wait().status == 0)
    // Each error asks for a frame, so a swap that blocked would stop the later ones.
    for name in ["first", "second", "third"] {
      try desktop.folder.write("scene.json", #"{"\#(name)": 1}"#)
      try poll(until: "'\(name)' in: \(glaze.errors)") { glaze.errors.contains("'\(name)'") }
    }
    try desktop.folder.write("scene.json", Sample.scene(color: .green))
    #expect(try desktop.start(["swaymsg", "workspace 1"]).wait().status == 0)
    try wait(for: .green, at: 5, of: glaze, on: desktop)
  }

  @Test func theDesktopKnowsTheWindowByItsAppID() throws {
    let desktop = try WaylandDesktop.sway()
    let glaze = try open(Sample.scene(color: .red), on: desktop)
    try wait(for: .red, at: 5, of: glaze, on: desktop)
    let tree = try desktop.start(["swaymsg", "-t", "get_tree"]).wait().output
    // Under Xwayland, the X11 instance name takes its place.
    #expect(tree.contains(/"(app_id|instance)": "glaze"/), "\(tree)")
  }

  @Test func whenTheCompositorGoesItSaysSo() throws {
    let desktop = try WaylandDesktop.sway()
    let glaze = try open(Sample.scene(color: .red), on: desktop)
    try wait(for: .red, at: 5, of: glaze, on: desktop)
    desktop.stop()
    let outcome = try glaze.wait()
    #expect(outcome.status == 1 && outcome.errors.contains("display has gone"), "\(outcome.errors)")
  }
}
