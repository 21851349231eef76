import Foundation
import Glaze
import TestSupport
import Testing

@testable import GlazeMotion

/// Against a folder that is laid out as /sys/bus/iio/devices is.
@Suite struct AccelerometerTests {
  private let sysfs: ScratchFolder

  init() throws { sysfs = try ScratchFolder() }

  private func set(_ attributes: [String: String], of device: Int = 0) throws {
    for (name, text) in attributes { try sysfs.write("iio:device\(device)/\(name)", text + "\n") }
  }

  private func set(_ x: Int, _ y: Int, _ z: Int, of device: Int = 0) throws {
    try set(
      ["in_accel_x_raw": "\(x)", "in_accel_y_raw": "\(y)", "in_accel_z_raw": "\(z)"], of: device)
  }

  private func reader(_ options: MotionOptions = MotionOptions()) throws -> MotionReader {
    var options = options
    options.source = try MotionSource(parsing: "iio:" + sysfs.path)
    return try MotionReader(options)
  }

  /// The tilt of the device that is chosen, where udev has these properties for each device.
  private func tilt(udev properties: [Int: String]) throws -> Tilt? {
    for (device, property) in properties {
      try set(["dev": "240:\(device)"], of: device)
      try sysfs.write(
        "udev/c240:\(device)", "I:8123\nE:IIO_SENSOR_PROXY_TYPE=x\nE:\(property)\nV:1\n")
    }
    return try Accelerometer(in: sysfs.path, udevFolder: sysfs["udev"]).read()
  }

  /// A reading points at the ground. The poses are: face up, the right edge half way down, the top
  /// half raised, and what iio-sensor-proxy calls left-up and right-up.
  @Test(arguments: [
    (0, 0, -1000, 0.0, 0.0), (500, 0, -500, 45, 0), (0, -500, -500, 0, 45), (1000, 0, 0, 90, 0),
    (-1000, 0, 0, -90, 0),
  ])
  func gravityGivesRollAndPitch(x: Int, y: Int, z: Int, roll: Double, pitch: Double) throws {
    try set(x, y, z)
    #expect(try reader().settledTilt(at: 0).isNear(roll * .pi / 180, pitch * .pi / 180))
  }

  @Test func theOffsetComesBeforeTheScaleAndAnAxisOwnSettingWins() throws {
    try set(0, -100, -300)
    try set(["in_accel_offset": "100", "in_accel_scale": "0.01", "in_accel_x_scale": "0.02"])
    #expect(try reader().settledTilt(at: 0).isNear(.pi / 4, 0))
  }

  /// A cyclic matrix differs from its transpose, so this tells rows from columns.
  @Test(arguments: ["in_accel_mount_matrix", "in_mount_matrix", "mount_matrix"])
  func theMountMatrixIsReadRowByRow(name: String) throws {
    try set(-500, 500, 0)
    try set([name: "0, 1, 0; 0, 0, 1; 1, 0, 0"])
    #expect(try reader().settledTilt(at: 0).isNear(.pi / 4, 0))
  }

  @Test func udevsMatrixReplacesTheKernelsAndMayBeAMirror() throws {
    // The chip's y runs to the screen's left, and its z into the screen. The right edge is down.
    try set(0, -500, 500)
    try set(["in_accel_mount_matrix": "0, 1, 0; 0, 0, 1; 1, 0, 0"])
    let mirror = "ACCEL_MOUNT_MATRIX=0, -1, 0; 1, 0, 0; 0, 0, -1"
    #expect(try tilt(udev: [0: mirror])?.isNear(.pi / 4, 0) == true)
  }

  @Test func theKernelsMatrixServesWhereUdevHasNone() throws {
    try set(-500, 500, 0)
    try set(["in_accel_mount_matrix": "0, 1, 0; 0, 0, 1; 1, 0, 0"])
    #expect(try tilt(udev: [0: "ACCEL_LOCATION=display"])?.isNear(.pi / 4, 0) == true)
  }

  @Test func aGarbledUdevMatrixIsAnErrorInItsRecord() throws {
    try set(0, 0, -1)
    let error = diagnostic { try tilt(udev: [0: "ACCEL_MOUNT_MATRIX=1, 0"]) }
    #expect(error?.message.contains("9 numbers") == true)
    #expect(error?.location?.file == sysfs["udev/c240:0"])
  }

  @Test func theOneThatUdevPutsInTheBaseIsPassedOver() throws {
    try set(0, 0, -1, of: 0)
    try set(0, -1, -1, of: 1)
    #expect(try tilt(udev: [0: "ACCEL_LOCATION=base"])?.isNear(0, .pi / 4) == true)
  }

  @Test func theOneBehindTheScreenIsChosen() throws {
    try set(["name": "als", "in_illuminance_raw": "7"], of: 0)
    try set(0, 0, -1, of: 1)
    try set(0, -1, -1, of: 2)
    try set(["name": "bmc150", "label": "accel-display"], of: 2)
    #expect(try reader().settledTilt(at: 0).isNear(0, .pi / 4))
    #expect(
      Accelerometer.summaries(in: sysfs.path)
        == ["iio:device1", "iio:device2 (bmc150, accel-display)"])
  }

  @Test func aMissingOrGarbledDeviceIsAnError() throws {
    #expect(diagnostic { try reader() }?.message.contains("no accelerometer") == true)
    try set(0, 0, -1)
    try set(["in_mount_matrix": "1, 0; 0, 1"])
    #expect(diagnostic { try reader() }?.message.contains("9 numbers") == true)
  }

  @Test func freeFallKeepsTheLastTilt() throws {
    try set(0, -1, -1)
    let reader = try reader()
    _ = reader.settledTilt(at: 0)
    try set(0, 0, 0)
    #expect(reader.settledTilt(at: 1).isNear(0, .pi / 4))
  }

  @Test func aVanishedDeviceEasesToLevelWithOneMessageAndCanReturn() throws {
    try set(1, 0, -1)
    let reader = try reader()
    _ = reader.settledTilt(at: 0)
    try FileManager.default.removeItem(atPath: sysfs["iio:device0"])
    let rolls = (0...180).map { reader.tilt(at: 2 + Double($0) / 60).roll }
    #expect(rolls.first == .pi / 4 && rolls.last == 0)
    #expect(zip(rolls, rolls.dropFirst()).allSatisfy { (0..<0.06).contains($0 - $1) })
    #expect(reader.takeNotices().map(\.severity) == [.warning])
    try set(0, -1, -1)
    #expect(reader.settledTilt(at: 7).isNear(0, .pi / 4))
    #expect(reader.takeNotices().isEmpty)
  }

  @Test func recentringAtTheStartAndOnRequest() throws {
    try set(0, -1, -1)
    let reader = try reader(MotionOptions(recenters: true))
    #expect(reader.settledTilt(at: 0) == .level)
    try set(0, 0, -1)
    #expect(reader.settledTilt(at: 1).isNear(0, -.pi / 4))
    reader.recenter()
    #expect(reader.settledTilt(at: 2) == .level)
  }
}
