import FoundationEssentials
import GlazeCore

/// Where a scene's tilt comes from.
package enum MotionSource: Hashable, Sendable {
  case pointer
  /// The left stick.
  case gamepad
  /// A Linux accelerometer: a device's folder, or a folder of devices to choose from.
  case accelerometer(folder: String)
  /// Lines of `roll pitch`.
  case standardInput
  case csv(path: String)

  /// Reads the argument of `--motion`.
  package init(parsing text: String) throws {
    let name = text.lowercased()
    switch name {
    case "pointer": self = .pointer
    case "gamepad": self = .gamepad
    case "iio": self = .accelerometer(folder: Accelerometer.systemFolder)
    case "stdin", "-": self = .standardInput
    case _ where name.hasPrefix("iio:device"):
      self = .accelerometer(folder: Accelerometer.systemFolder + "/" + name)
    case _ where name.hasPrefix("iio:"): self = .accelerometer(folder: String(text.dropFirst(4)))
    case _ where name.hasSuffix(".csv") || FileManager.default.fileExists(atPath: text):
      let isFolder = (try? FileManager.default.contentsOfDirectory(atPath: text)) != nil
      self = isFolder ? .accelerometer(folder: text) : .csv(path: text)
    default:
      throw Diagnostic.unknown(
        "motion source", text, among: ["pointer", "gamepad", "iio", "stdin", "FILE.csv"])
    }
  }

  /// The sources that this machine has, gamepads aside, as `--motion` names them.
  package static var available: [String] {
    ["pointer", "stdin"] + Accelerometer.summaries(in: Accelerometer.systemFolder)
  }
}
