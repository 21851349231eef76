import Foundation

/// The real `glaze` in a real window, driven as a user would drive it. Positions are in pixels.
public final class LiveWindow {
  public let process: Subprocess
  public let display: Display
  /// The working directory. Drafts of unsaved work go in here too.
  public let folder: ScratchFolder
  private let id: String

  /// Returns once the window is on the screen; its first frame may come later.
  public init(
    _ arguments: [String], in folder: ScratchFolder? = nil, on display: Display? = nil,
    environment: [String: String] = [:]
  ) throws {
    let (folder, display) = (try folder ?? ScratchFolder(), try display ?? Display())
    var own = display.environment
    own["XDG_STATE_HOME"] = folder[".state"]
    let process = try Subprocess(
      Subprocess.hearingSignals + [Subprocess.glaze] + arguments, in: folder.path,
      environment: own.merging(environment) { $1 })
    id = try poll(for: "a window; glaze said: \(process.errors)") {
      let found = try display.run(["xdotool", "search", "--onlyvisible", "--name", "Glaze"])
      guard process.isRunning else { throw Timeout(description: process.errors) }
      return Int(found).map(String.init)
    }
    (self.folder, self.display, self.process) = (folder, display, process)
    try xdotool("windowfocus", id)
  }

  deinit { process.send(SIGKILL) }

  public func title() throws -> String { try xdotool("getwindowname", id) }

  /// In pixels, as `WxH`.
  public func size() throws -> String? {
    try xdotool("getwindowgeometry", id).firstMatch(of: /Geometry: (\S+)/).map { String($0.1) }
  }

  /// One of the window's X properties, as `xprop` prints it.
  public func property(_ name: String) throws -> String {
    try display.run(["xprop", "-id", id, name])
  }

  public func move(to x: Int, _ y: Int) throws { try xdotool("mousemove", "\(x)", "\(y)") }
  public func press(at x: Int, _ y: Int) throws {
    try xdotool("mousemove", "\(x)", "\(y)", "mousedown", "1")
  }
  public func release() throws { try xdotool("mouseup", "1") }

  public func click(at x: Int, _ y: Int) throws {
    try press(at: x, y)
    try release()
  }

  public func drag(from start: (x: Int, y: Int), to end: (x: Int, y: Int)) throws {
    try press(at: start.x, start.y)
    try move(to: end.x, end.y)
    try release()
  }

  /// By X's names, such as `ctrl+s`, `Return` or `F12`.
  public func key(_ name: String) throws { try xdotool("key", name) }
  public func type(_ text: String) throws { try xdotool("type", "--", text) }

  public func resize(to width: Int, _ height: Int) throws {
    try xdotool("windowsize", id, "\(width)", "\(height)")
  }

  /// Presses Ctrl+Q, and returns the exit status.
  @discardableResult
  public func quit() throws -> Int32 {
    try key("ctrl+q")
    return try process.wait().status
  }

  /// Waits for a picture that `condition` accepts, and returns it.
  @discardableResult
  public func waitForPicture(_ what: String, _ condition: (Screenshot) -> Bool) throws -> Screenshot
  {
    try poll(for: "\(what); glaze said: \(process.errors)") {
      let picture = try display.screenshot()
      return condition(picture) ? picture : nil
    }
  }

  public func waitForColor(_ color: SIMD3<Int>, at x: Int, _ y: Int, within levels: Int = 3) throws
  {
    var seen = SIMD3<Int>.zero
    try poll(until: "\(color) at \(x), \(y), not \(seen); glaze said: \(process.errors)") {
      let picture = try display.screenshot()
      seen = picture[x, y]
      return picture.shows(color, at: x, y, within: levels)
    }
  }

  /// Waits for `text` on standard error.
  public func waitForMessage(_ text: String) throws {
    try poll(until: "'\(text)' in: \(process.errors)") { process.errors.contains(text) }
  }

  @discardableResult
  public func xdotool(_ arguments: String...) throws -> String {
    try display.run(["xdotool"] + arguments)
  }
}
