import Foundation
import TestSupport
import Testing

/// Runs `body` in a process of its own, by starting the test program again for this one test.
///
/// Swift Testing's exit tests do the same, but Swift 6.0 has none. A test calls this once, and
/// takes no arguments.
func inOwnProcess(_ body: () throws -> Void) {
  let variable = "GLAZE_TEST_RECEIPT"
  #expect(throws: Never.self) {
    if let receipt = ProcessInfo.processInfo.environment[variable] {
      try body()
      return try Data().write(to: URL(filePath: receipt))
    }
    let folder = try ScratchFolder()
    let filter = NSRegularExpression.escapedPattern(for: "\(try #require(Test.current).id)")
    let child = try Subprocess(
      [Bundle.main.executablePath ?? "", "--testing-library", "swift-testing", "--filter", filter],
      environment: [variable: folder["receipt"]])
    // `wait` has a time limit, which the soak tests exceed.
    while child.isRunning { usleep(10_000) }
    let outcome = try child.wait()
    #expect(outcome.status == 0, "\(outcome.output)\(outcome.errors)")
    // A filter that matches no test succeeds too.
    #expect(FileManager.default.fileExists(atPath: folder["receipt"]), "it did not run to its end")
  }
}
