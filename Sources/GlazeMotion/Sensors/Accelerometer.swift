import FoundationEssentials
import GlazeCore

/// A Linux accelerometer, read as desktops read it through iio-sensor-proxy.
///
/// A reading, once its mount matrix has turned it, is gravity itself in the screen's axes: y is
/// −1 g on an upright screen, and z is −1 g on one that lies face up.
struct Accelerometer: Sensor {
  static let systemFolder = "/sys/bus/iio/devices"
  private static let axes = ["x", "y", "z"]

  private let device: IIODevice
  private let offset: SIMD3<Double>
  private let scale: SIMD3<Double>
  /// The rows of the matrix that takes the chip's axes to the screen's. It may be a mirror.
  private let mount: [SIMD3<Double>]

  /// `folder` is a device's own, or holds devices. A convertible has one in its base and one
  /// behind its screen, and it is the screen that tilts.
  init(in folder: String, udevFolder: String = IIODevice.udevFolder) throws {
    let devices = Self.devices(in: folder, udevFolder: udevFolder)
    guard let device = devices.min(by: { Place(of: $0) < Place(of: $1) }) else {
      throw Diagnostic(
        "there is no accelerometer here (no in_accel_x_raw); 'glaze info' lists the motion sources",
        file: folder)
    }
    func setting(_ name: String, otherwise: Double) throws -> SIMD3<Double> {
      SIMD3(
        try Self.axes.map { axis in
          let names = ["in_accel_\(axis)_\(name)", "in_accel_\(name)"]
          return try device.firstAttribute(of: names)?.numbers(count: 1)[0] ?? otherwise
        })
    }
    self.device = device
    offset = try setting("offset", otherwise: 0)
    scale = try setting("scale", otherwise: 1)
    // udev's comes first, since it exists to correct the firmware's.
    let written =
      try device.udevProperty("ACCEL_MOUNT_MATRIX")
      ?? device.firstAttribute(of: ["in_accel_mount_matrix", "in_mount_matrix", "mount_matrix"])
    let matrix = try written?.numbers(count: 9) ?? [1, 0, 0, 0, 1, 0, 0, 0, 1]
    mount = [SIMD3(matrix[0..<3]), SIMD3(matrix[3..<6]), SIMD3(matrix[6..<9])]
  }

  func read() throws -> Tilt? {
    let raw = try Self.axes.map { try device.attribute("in_accel_\($0)_raw").numbers(count: 1)[0] }
    let reading = (SIMD3(raw) + offset) * scale
    return Tilt(gravity: SIMD3(mount.map { ($0 * reading).sum() }))
  }

  static func summaries(in folder: String) -> [String] {
    devices(in: folder, udevFolder: IIODevice.udevFolder).map { device in
      let details = ["name", "label"].compactMap { try? device.attribute($0).text }
      return URL(filePath: device.folder).lastPathComponent
        + (details.isEmpty ? "" : " (\(details.joined(separator: ", ")))")
    }
  }

  private static func devices(in folder: String, udevFolder: String) -> [IIODevice] {
    let names = (try? FileManager.default.contentsOfDirectory(atPath: folder)) ?? []
    let folders = [folder] + names.sorted().map { folder + "/" + $0 }
    return folders.map { IIODevice(folder: $0, udevFolder: udevFolder) }
      .filter { $0.has("in_accel_x_raw") }
  }
}

/// Where in a computer an accelerometer is, the most useful first.
private enum Place: Comparable {
  case screen, unknown, base

  init(of device: IIODevice) {
    let claims = [
      device.udevProperty("ACCEL_LOCATION"), try? device.attribute("label"),
      try? device.attribute("location"),
    ]
    self = claims.compactMap { $0.flatMap { Self.byName[$0.text] } }.first ?? .unknown
  }

  private static let byName: [String: Place] = [
    "display": .screen, "accel-display": .screen, "lid": .screen, "base": .base,
    "accel-base": .base,
  ]
}
