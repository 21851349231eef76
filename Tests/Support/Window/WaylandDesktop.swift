import Foundation

/// A Wayland compositor of a test's own, with no screen.
///
/// It offers Xwayland too. GLFW 3.4 and later pick Wayland; 3.3 is built for one or the other.
public final class WaylandDesktop {
  public let folder: ScratchFolder
  private let compositor: Subprocess
  private var environment: [String: String?]

  /// Sway, with an output of 800×400 points. A lone window fills it.
  public static func sway(scale: Int = 1) throws -> WaylandDesktop {
    let folder = try ScratchFolder()
    // Xwayland admits only Sway's user unless it is told of the test's.
    let config = """
      output * resolution \(800 * scale)x\(400 * scale) scale \(scale)
      default_border none
      xwayland force
      exec xhost '+si:localuser:#\(getuid())' && env > part && mv part environment
      """
    var command = ["WLR_BACKENDS=headless", "WLR_RENDERER=pixman"]
    // Sway 1.7 will not run as root, so there it runs as the user `nobody`.
    if getuid() == 0 {
      chown(folder.path, 65534, 65534)
      command += ["setpriv", "--reuid=65534", "--regid=65534", "--clear-groups"]
    }
    command += ["sway", "--unsupported-gpu", "--config", try folder.write("config", config)]
    let desktop = try WaylandDesktop(command, in: folder)
    let variables = try poll(for: "sway, which said: \(desktop.compositor.errors)") {
      try? String(contentsOfFile: folder["environment"], encoding: .utf8)
    }
    for match in variables.matches(of: /(?m)^(DISPLAY|WAYLAND_DISPLAY|SWAYSOCK)=(.*)$/) {
      desktop.environment[String(match.1)] = String(match.2)
    }
    return desktop
  }

  /// Weston, which has no seat when it has no screen.
  public static func seatless() throws -> WaylandDesktop {
    let desktop = try WaylandDesktop(
      ["weston", "--backend=headless-backend.so", "--xwayland", "--no-config", "--socket=test"],
      in: ScratchFolder())
    let display = try poll(for: "weston, which said: \(desktop.compositor.errors)") {
      desktop.compositor.errors.firstMatch(of: /listening on display (:\d+)/).map { String($0.1) }
    }
    desktop.environment["DISPLAY"] = display
    desktop.environment["WAYLAND_DISPLAY"] = "test"
    return desktop
  }

  private init(_ command: [String], in folder: ScratchFolder) throws {
    chmod(folder.path, 0o700)
    self.folder = folder
    environment = [
      "XDG_RUNTIME_DIR": folder.path, "XDG_STATE_HOME": folder[".state"], "XDG_SESSION_TYPE": nil,
      "DISPLAY": nil, "WAYLAND_DISPLAY": nil, "SWAYSOCK": nil,
    ]
    compositor = try Subprocess(
      Subprocess.hearingSignals + command, in: folder.path, environment: environment)
  }

  deinit { stop() }

  public func stop() {
    compositor.send(SIGTERM)
    _ = try? compositor.wait()
  }

  /// Starts a program on this desktop, in `folder`.
  public func start(_ command: [String]) throws -> Subprocess {
    try Subprocess(command, in: folder.path, environment: environment)
  }

  /// The red, green and blue of the pixel at a point, from 0 to 255. Only Sway can tell.
  public func color(at x: Int, _ y: Int) throws -> SIMD3<Int>? {
    let picture = try start(["grim", "-t", "ppm", "-s", "1", "-g", "\(x),\(y) 1x1", "-"]).wait()
    return picture.status == 0 ? SIMD3(picture.bytes.suffix(3).map(Int.init)) : nil
  }
}
