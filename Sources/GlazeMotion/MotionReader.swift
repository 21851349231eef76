import GlazeCore
import GlazeFormats

/// The live tilt that all of a window's layers share.
///
/// It has no thread and no clock: a source is read only inside `tilt(now:...)`, so nothing is
/// polled while nobody asks.
package final class MotionReader {
  private enum Feed {
    case pointer
    case track(MotionTrack)
    case sensor(SmoothedSensor)
  }

  /// Seconds from the last `tilt(now:...)` until the tilt can differ with no new input or scene
  /// time; nil for never.
  package private(set) var wait: Double?

  private let feed: Feed
  /// The last tilt, before re-centring.
  private var latest = Tilt.level
  private var center = Tilt.level
  private var notices: [Diagnostic] = []

  /// `gamepad` gives the stick's position from −1 to 1, right and down, or nil if there is none.
  package init(
    _ options: MotionOptions, files: Files = Files(), gamepad: @escaping () -> Vector? = { nil }
  ) throws {
    var options = options
    let sensor: any Sensor
    switch options.source {
    case .pointer, .csv:
      var warnings: [Diagnostic] = []
      let track = try MotionTrack(options, files: files) { warnings.append($0) }
      feed = track.map(Feed.track) ?? .pointer
      notices = warnings
      return
    case .gamepad:
      options.orientation = .portrait
      sensor = Stick(position: gamepad)
    case .accelerometer(let folder): sensor = try Accelerometer(in: folder)
    case .standardInput: sensor = TiltLines()
    }
    feed = .sensor(try SmoothedSensor(sensor, options: options))
  }

  /// The readings of a source that is known in advance; nil for a live one.
  package var track: MotionTrack? { if case .track(let track) = feed { track } else { nil } }

  /// `now` is in seconds on any steady clock. A CSV goes by `sceneTime`, so it pauses and scrubs.
  package func tilt(now: Double, sceneTime: Double, pointer: Vector?, canvas: Vector) -> Tilt {
    switch feed {
    case .pointer:
      latest = pointer.map { Tilt(pointer: $0, canvas: canvas) } ?? latest
      wait = nil
    case .track(let track):
      latest = track.tilt(at: sceneTime)
      wait = sceneTime < track.duration ? 0 : nil
    case .sensor(let sensor):
      defer { wait = sensor.wait(from: now) }
      return sensor.tilt(now: now) { notices.append($0) }
    }
    return latest.relative(to: center)
  }

  /// Makes the way that the device is held now count as level.
  package func recenter() {
    if case .sensor(let sensor) = feed { sensor.recenter() } else { center = latest }
    wait = 0
  }

  /// The warnings since the last call.
  package func takeNotices() -> [Diagnostic] {
    defer { notices = [] }
    return notices
  }
}
