import Glaze
import TestSupport
import Testing

struct InputScriptTests {
  /// Roll rises from 0 to 1 over two seconds.
  private let motion = MotionTrack(samples: [
    .init(time: 0, tilt: .level), .init(time: 2, tilt: Tilt(roll: 1, pitch: 0)),
  ])

  private func roll(_ script: InputScript, at time: Double) throws -> Double {
    var simulation = try Simulation(Scene(layers: []), canvas: [100, 100])
    script.start(&simulation)
    simulation.advance(to: time)
    return simulation.frame.tilt.roll
  }

  private func recording(_ line: String) throws -> Recording {
    try Recording(jsonLines: SourceText(line, name: "a.jsonl"))
  }

  @Test func motionDoesNotWaitForARecordingsLaterEvents() throws {
    let script = InputScript(
      recording: try recording(#"{"time": 1.5, "down": true}"#), motion: motion)
    #expect(try roll(script, at: 1) == 0.5)
    #expect(script.end == 2)
  }

  @Test func theTiltComesFromTheRecordingThenTheHoldThenMotionThenThePointer() throws {
    var script = InputScript(pointer: [100, 50])
    #expect(try roll(script, at: 1) == .pi / 4)
    script.motion = motion
    #expect(try roll(script, at: 1) == 0.5)
    script.tilt = Tilt(roll: 0.2, pitch: 0)
    #expect(try roll(script, at: 1) == 0.2)
    script.recording = try recording(#"{"time": 0.5, "tilt": [0.3, 0]}"#)
    #expect(try [0.4, 1].map { try roll(script, at: $0) } == [0.2, 0.3])
  }
}
