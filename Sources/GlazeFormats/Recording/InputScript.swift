import GlazeCore

/// The input that is known before a scene starts. The window, `render`, `bench` and the library
/// all set a simulation up through it, so the same input gives the same frames in each.
///
/// The tilt comes from the first of these that has one: the recording, `tilt`, `motion`, and the
/// place of the held `pointer`. Until a recording's first tilt, `tilt` holds.
package struct InputScript: Sendable {
  /// Holds the pointer down there, in points, with its animations settled.
  package var pointer: Vector?
  package var tilt: Tilt?
  package var recording: Recording?
  package var motion: MotionTrack?

  package init(
    pointer: Vector? = nil, tilt: Tilt? = nil, recording: Recording? = nil,
    motion: MotionTrack? = nil
  ) {
    self.pointer = pointer
    self.tilt = tilt
    self.recording = recording
    self.motion = motion
  }

  /// Whether a motion source gets to tilt the scene.
  package var leavesTiltToMotion: Bool { tilt == nil && recording?.hasTilt != true }

  /// When its last change happens; nil if it only holds things still.
  package var end: Double? {
    [recording?.events.last?.time, activeMotion?.duration].compactMap { $0 }.max()
  }

  /// The tilt before any event or reading.
  package func initialTilt(on canvas: Vector) -> Tilt? {
    tilt ?? pointer.map { Tilt(pointer: $0, canvas: canvas) }
  }

  /// Gives all of it to a simulation that has had no input.
  package func start(_ simulation: inout Simulation) {
    simulation.motion = activeMotion
    simulation.hold(pointer: pointer, tilt: initialTilt(on: simulation.canvas))
    for event in recording?.events(on: simulation.canvas) ?? [] { simulation.send(event) }
  }

  private var activeMotion: MotionTrack? { leavesTiltToMotion ? motion : nil }
}
