import Glaze
import GlazeGL
import GlazeMotion
import GlazeStudio
import Glibc

extension Command {
  static let info = Command(
    name: "info", summary: "Show the renderer, the GL version, EGL devices and motion sources",
    optional: [ViewOptions.device],
    examples: [("glaze info", "See what render and bench will draw with")]
  ) { arguments in
    func print(_ label: String, _ lines: [String]) throws {
      for (index, line) in lines.enumerated() {
        try Terminal.print((index == 0 ? label + ":" : "").padded(to: 17) + line)
      }
    }
    let devices = HeadlessContext.devices.map { device in
      let context = try? HeadlessContext(device: device.index)
      let renderer = withExtendedLifetime(context) { context.map { _ in Driver.current.renderer } }
      return "\(device.index)  \(device.name): \(renderer ?? "no OpenGL 3.3")"
    }
    // What needs no driver is still shown where there is none.
    let driver = Result { try arguments.withContext { Driver.current } }
    try print("Glaze", [CommandLineTool.version])
    if case .success(let driver) = driver {
      try print("Renderer", [driver.renderer + (driver.isSoftware ? " (software)" : "")])
      try print("GL version", [driver.version])
      try print("Largest side", ["\(driver.maximumSide) pixels"])
    }
    try print("EGL devices", devices.isEmpty ? ["none"] : devices)
    let displays = ["WAYLAND_DISPLAY", "DISPLAY"].compactMap { (name: String) in getenv(name) }
    try print("Display", [displays.first.map { String(cString: $0) } ?? "none"])
    try print("Motion sources", MotionSource.available + Gamepad.names().map { "gamepad: \($0)" })
    _ = try driver.get()
  }
}
