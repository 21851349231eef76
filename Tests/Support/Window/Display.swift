import Foundation

/// An X server of a test's own, with no window manager: a window opens at its top left.
public final class Display {
  /// The value for `DISPLAY`.
  public let name: String
  private let server: Subprocess
  private let folder: ScratchFolder
  private var clipboardOwner: Subprocess?

  /// A `dpi` of 96 is a scale of 1. `layout` is the keyboard's, as `setxkbmap` names it.
  public init(dpi: Int? = nil, layout: String? = nil) throws {
    folder = try ScratchFolder()
    let options = "-displayfd 1 -screen 0 1280x800x24 -nolisten tcp -nocursor -noreset -fbdir ."
    let server = try Subprocess(
      Subprocess.hearingSignals + ["Xvfb"] + options.components(separatedBy: " "), in: folder.path)
    self.server = server
    name = try poll(for: "Xvfb, which said: \(server.errors)") {
      server.output.split(separator: "\n").compactMap { Int($0) }.first.map { ":\($0)" }
    }
    if let dpi { try run(["xrdb", "-nocpp", try folder.write("resources", "Xft.dpi: \(dpi)\n")]) }
    if let layout {
      // The server gives its test keyboard a layout of its own at the first key.
      try run(["xdotool", "key", "shift"])
      try run(["setxkbmap", layout])
    }
  }

  /// What sends a program to this display. GLFW would otherwise prefer the user's Wayland desktop.
  public var environment: [String: String] { ["DISPLAY": name, "XDG_SESSION_TYPE": "x11"] }

  deinit { stop() }

  /// Lets the server remove its socket, which a kill would leave behind.
  public func stop() {
    server.send(SIGTERM)
    _ = try? server.wait()
  }

  /// Runs a program on this display to its end, and returns what it printed.
  @discardableResult
  public func run(_ command: [String]) throws -> String {
    try Subprocess.run(command, environment: ["DISPLAY": name]).output.trimmingCharacters(
      in: .newlines)
  }

  public func clipboard() throws -> String { try run(["xclip", "-o", "-selection", "clipboard"]) }

  public func setClipboard(_ text: String) throws {
    let command = [
      "xclip", "-quiet", "-selection", "clipboard", try folder.write("clipboard", text),
    ]
    clipboardOwner = try Subprocess(command, environment: ["DISPLAY": name])
    try poll(until: "the clipboard changes") {
      try clipboard() == text.trimmingCharacters(in: .newlines)
    }
  }

  public func screenshot() throws -> Screenshot {
    Screenshot(xwd: try Data(contentsOf: URL(filePath: folder["Xvfb_screen0"])))
  }
}

extension Subprocess {
  /// Goes before a program that a test will signal: a child inherits that test threads block them.
  public static let hearingSignals = ["env", "--default-signal"]
}

/// The pixels of a whole screen.
public struct Screenshot: Equatable {
  private let bytes: Data
  private let start: Int
  private let rowBytes: Int

  init(xwd: Data) {
    func field(_ index: Int) -> Int {
      xwd[index * 4..<index * 4 + 4].reduce(0) { $0 << 8 | Int($1) }
    }
    bytes = xwd
    // The header, then a colour table of 12 bytes an entry.
    start = field(0) + field(19) * 12
    rowBytes = field(12)
  }

  /// Red, green and blue, from 0 to 255.
  public subscript(x: Int, y: Int) -> SIMD3<Int> {
    let at = start + y * rowBytes + x * 4
    return SIMD3(Int(bytes[at + 2]), Int(bytes[at + 1]), Int(bytes[at]))
  }

  public func shows(_ color: SIMD3<Int>, at x: Int, _ y: Int, within levels: Int = 3) -> Bool {
    let difference = self[x, y] &- color
    return max(difference.max(), -difference.min()) <= levels
  }
}
