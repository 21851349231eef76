import Foundation
import Glaze
import GlazeSwiftUI
import TestSupport
import Testing

@Suite struct AnimationTests {
  private func timeline(_ content: String) -> String {
    "TimelineView(.animation) { context in\nlet t = context.date.timeIntervalSince1970\n\(content)\n}"
  }

  private func view(_ members: String, x: String = "x", _ modifiers: String) -> String {
    "struct V: View {\n\(members)\nvar body: some View {\n\(mesh(x: x))\n\(modifiers)\n}\n}"
  }

  @Test func aTimelinesDateIsTheScenesTimeInDoublePrecision() throws {
    let scene = try read(timeline(mesh(x: "0.5 + 0.25 * sin(Float(t) * 3)"))).scene
    for time in [0, 1.5, 2_592_000.125] {
      #expect(try scene.point(0, at: time) ≈ [0.5 + 0.25 * sin(3 * time), 0])
    }
  }

  @Test func aStoredDateIsTheStart() throws {
    let text =
      "let start = Date()\nTimelineView(.animation) { \(mesh(x: "Float($0.date.timeIntervalSince(start))")) }"
    #expect(try read(text).scene.point(0, at: 0.75) ≈ [0.75, 0])
  }

  @Test func conditionsCanFollowTheTime() throws {
    let text = """
      func ramp(_ t: Double) -> Float {
        if t < 1 { return 10 }
        var y = t
        if t > 3 { y = -y } else if t > 2 { y += 100 }
        guard t < 4 else { return [20, 30][Int(t) % 2] }
        return Float(y)
      }
      \(timeline(mesh(x: "ramp(t)")))
      """
    let scene = try read(text).scene
    let xs = try [0.5, 1.5, 2.5, 3.5, 4.5, 5.5].map { try scene.point(0, at: $0)[0] }
    #expect(xs ≈ [10, 1.5, 102.5, -3.5, 20, 30])
  }

  @Test func coloursCanFollowTheTime() throws {
    let scene = try read(timeline(mesh(color: "Color(hue: t / 6, saturation: 1, brightness: 1)")))
      .scene
    #expect(try scene.color(0, at: 1) ≈ rgb(0xFFFF00))
    #expect(try scene.color(0, at: 10) ≈ rgb(0x0000FF))
  }

  @Test(arguments: [
    (
      "",
      ".onAppear { Timer.scheduledTimer(withTimeInterval: 0.01, repeats: true) { _ in x += 0.02 } }"
    ),
    (
      "func go() { Timer.scheduledTimer(withTimeInterval: 1 / 50, repeats: true) { _ in step() } }\nfunc step() { self.x = x + 0.04 }",
      ".onAppear(perform: go)"
    ),
    (
      "let timer = Timer.publish(every: 0.5, on: .main, in: .common).autoconnect()",
      ".onReceive(timer) { _ in withAnimation { x += 1 } }"
    ),
    (
      "",
      ".task { while !Task.isCancelled { try? await Task.sleep(for: .milliseconds(10))\nx += 0.02 } }"
    ),
  ])
  func aNumberThatATimerIncrementsIsTime(_ members: String, _ modifiers: String) throws {
    let imported = try read(view("@State var x: Float = 1\n" + members, modifiers))
    #expect(try imported.scene.point(0, at: 3) ≈ [7, 0])
    #expect(imported.warnings.isEmpty)
  }

  @Test(arguments: [
    ".onAppear { withAnimation(.linear(duration: 2).repeatForever(autoreverses: true)) { on.toggle() } }",
    ".animation(Animation.linear(duration: 4).speed(2).repeatForever(), value: on).onAppear { on = true }",
    ".onTapGesture { withAnimation(.linear(duration: 2)) { self.on = !on } }",
    ".onReceive(Timer.publish(every: 2, on: .main, in: .common)) { _ in withAnimation(.linear(duration: 2)) { on.toggle() } }",
  ])
  func aToggledBoolLoops(_ modifiers: String) throws {
    let scene = try read(view("@State var on = false", x: "on ? 1 : 0.5", modifiers)).scene
    #expect(scene.period == 4)
    #expect(
      try [0, 1, 2, 3.5, 4].map { try scene.point(0, at: $0)[0] } ≈ [0.5, 0.75, 1, 0.625, 0.5])
  }

  @Test func theWayBackIsTheWayThereReversed() throws {
    let modifiers = ".onAppear { withAnimation(.easeIn(duration: 1).repeatForever()) { x = 1 } }"
    let scene = try read(view("@State var x: Float = 0", modifiers)).scene
    #expect(try scene.point(0, at: 0.3) ≈ scene.point(0, at: 1.7))
    #expect(try scene.point(0, at: 0.3)[0] < 0.2)
  }

  @Test func aLoopThatDoesNotReverseStartsOver() throws {
    let modifiers =
      ".onAppear { withAnimation(.linear(duration: 2).repeatForever(autoreverses: false)) { x = 1 } }"
    let scene = try read(view("@State var x: Float = 0", modifiers)).scene
    #expect(try [0.5, 1.5, 2.5].map { try scene.point(0, at: $0)[0] } ≈ [0.25, 0.75, 0.25])
  }

  @Test func twoLoopsKeepTheirOwnPeriods() throws {
    let scene = try read(fixture("TwoTogglesView.swift")).scene
    #expect(scene.period == 12)
    #expect(try scene.point(4, at: 2)[0] == 0.7 && scene.point(4, at: 3)[1] == 0.35)
    #expect(try scene.color(0, at: 2) ≈ rgb(0x6155F5))
  }

  @Test func aPhaseAnimatorVisitsEachPhase() throws {
    let text =
      "PhaseAnimator([0.0, 1, 3]) { x in \(mesh(x: "Float(x)")) } animation: { .linear(duration: $0 + 1) }"
    let scene = try read(text).scene
    #expect(
      try [1, 2, 4, 6, 6.5, 7].map { try scene.point(0, at: $0)[0] } ≈ [0.5, 1, 2, 3, 1.5, 0])
  }

  @Test func aTimerThatMayResetItsNumberIsNamed() throws {
    let timer =
      ".onAppear { Timer.scheduledTimer(withTimeInterval: 1, repeats: true) { _ in x += 1; if x > 99 { x = 0 } } }"
    #expect(
      try read(view("@State var x: Float = 0", timer)).warnings.first?.message.contains("reset 'x'")
        == true)
  }

  @Test func aDateTakenOnAppearingIsTheStart() throws {
    let text = view(
      "@State var start = Date()", x: "Float(Date().timeIntervalSince(start))",
      ".onAppear { start = .now }")
    #expect(try read(text).scene.point(0, at: 0.5) ≈ [0.5, 0])
  }

  @Test func aFunctionThatSchedulesItselfLoops() throws {
    let members = """
      @State var x: Float = 0
      func go() {
        withAnimation(.linear(duration: 3)) { x = 1 - x }
        DispatchQueue.main.asyncAfter(deadline: .now() + 3) { go() }
      }
      """
    let scene = try read(view(members, ".onAppear { go() }")).scene
    #expect(try [1.5, 3, 6].map { try scene.point(0, at: $0)[0] } ≈ [0.5, 1, 0])
  }

  @Test func aChangeThatWaitsForTheUserLeavesTheValue() throws {
    let state = "@State var x: Float = 0.25"
    #expect(try read(view(state, ".onTapGesture { x = 1 }")).scene == read(mesh(x: "0.25")).scene)
    #expect(try read(view(state, ".onAppear { x = 1 }")).scene == read(mesh(x: "1")).scene)
  }

  @Test func aChangeThatCannotBeFollowedIsNamed() throws {
    let imported = try read(view("@State var x: Float = 0.25", ".onAppear { x = Sensor.level }"))
    #expect(
      imported.warnings.first?.message.contains("change to 'x' is left out: 'Sensor.level'") == true
    )
  }
}
