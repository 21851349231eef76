import Foundation
import Glaze
import GlazeMedia
import TestSupport
import Testing

/// A folder in which a test runs the real `glaze`, with no display.
struct Workspace {
  let folder: ScratchFolder

  init() throws { folder = try ScratchFolder() }

  /// Runs a shell command line, in which `glaze` is the one under test.
  @discardableResult
  func run(_ line: String, environment: [String: String?] = [:]) throws -> Subprocess.Outcome {
    try start(line, environment: environment).wait()
  }

  /// Runs a line that must succeed with no message, and returns its output.
  @discardableResult
  func succeed(_ line: String, sourceLocation: SourceLocation = #_sourceLocation) throws -> String {
    let outcome = try run(line)
    try #require(
      outcome.status == 0 && outcome.errors == "", "\(line): \(outcome.errors)",
      sourceLocation: sourceLocation)
    return outcome.output
  }

  /// Expects a line to fail with one message, which has `cause` in it.
  func expectFailure(
    _ line: String, status: Int32 = 1, saying cause: String,
    sourceLocation: SourceLocation = #_sourceLocation
  ) throws {
    let outcome = try run(line)
    #expect(outcome.status == status, "\(line)", sourceLocation: sourceLocation)
    #expect(outcome.errors.contains(cause), sourceLocation: sourceLocation)
    #expect(outcome.errors.ranges(of: "error: ").count == 1, sourceLocation: sourceLocation)
  }

  func start(_ line: String, environment: [String: String?] = [:]) throws -> Subprocess {
    let path = FilePath.folder(of: Subprocess.glaze) + ":" + String(cString: getenv("PATH"))
    let defaults: [String: String?] = ["PATH": path, "DISPLAY": nil, "WAYLAND_DISPLAY": nil]
    return try Subprocess(
      ["bash", "-o", "pipefail", "-c", line], in: folder.path,
      environment: defaults.merging(environment) { $1 })
  }

  /// What is in the folder, hidden files too.
  func names(in subfolder: String = "") throws -> [String] {
    try FileManager.default.contentsOfDirectory(atPath: folder[subfolder]).sorted()
  }

  func bytes(_ name: String) throws -> [UInt8] { try Files().bytes(at: folder[name]) }
  func text(_ name: String) throws -> String { try Files().text(at: folder[name]).text }
  func picture(_ name: String) throws -> Bitmap { try Bitmap(png: bytes(name), name: name) }
}
