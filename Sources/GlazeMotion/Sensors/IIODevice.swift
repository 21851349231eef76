import GlazeCore
import GlazeFormats
import Glibc

/// A Linux Industrial I/O device: a sysfs folder of attributes, and what udev knows about it.
struct IIODevice {
  /// Where udev keeps the properties that its rules and hardware database gave each device.
  static let udevFolder = "/run/udev/data"

  /// An attribute or a property.
  struct Setting {
    let text: String
    /// The file that it came from.
    let path: String

    func numbers(count: Int) throws -> [Double] {
      let words = text.split { " ,;\n".contains($0) }
      let numbers = words.compactMap { Double($0) }.filter(\.isFinite)
      guard words.count == count, numbers.count == count else {
        let expected = count == 1 ? "a number" : "\(count) numbers"
        throw Diagnostic("expected \(expected), but found '\(text.prefix(60))'", file: path)
      }
      return numbers
    }
  }

  let folder: String
  let udevFolder: String

  func has(_ attribute: String) -> Bool { access(folder + "/" + attribute, F_OK) == 0 }

  func attribute(_ name: String) throws -> Setting {
    let path = folder + "/" + name
    return Setting(text: try Self.text(at: path), path: path)
  }

  /// The first of these attributes that the device has.
  func firstAttribute(of names: [String]) throws -> Setting? {
    try names.first(where: has).map(attribute)
  }

  /// udev names a device's record for its numbers, and writes a property there as `E:NAME=value`.
  func udevProperty(_ name: String) -> Setting? {
    guard let numbers = try? attribute("dev").text else { return nil }
    let path = "\(udevFolder)/c\(numbers)"
    let start = "E:\(name)="
    let line = try? Self.text(at: path).split(separator: "\n").first { $0.hasPrefix(start) }
    return line.map { Setting(text: String($0.dropFirst(start.count)), path: path) }
  }

  /// A driver makes an attribute's text at each read, so the file's size says nothing of it.
  private static func text(at path: String) throws -> String {
    let descriptor = open(path, O_RDONLY | O_NONBLOCK | O_CLOEXEC)
    defer { if descriptor >= 0 { close(descriptor) } }
    var bytes = [UInt8](repeating: 0, count: 4096)
    let count = descriptor < 0 ? -1 : read(descriptor, &bytes, bytes.count)
    guard count >= 0 else {
      throw Diagnostic(
        "cannot read the accelerometer: \(String(cString: strerror(errno)))", file: path)
    }
    return String(decoding: bytes.prefix(count).trimmed, as: UTF8.self)
  }
}
