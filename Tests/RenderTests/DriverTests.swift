import Foundation
import GlazeGL
import Testing

struct DriverTests {
  /// `scripts/test-drivers` sets this to the driver that it has asked Mesa for.
  private static let wanted = ProcessInfo.processInfo.environment["GLAZE_DRIVER"]

  @Test(.enabled(if: wanted != nil)) func theDriverIsTheOneAskedFor() throws {
    let wanted = try #require(Self.wanted)
    let name = withExtendedLifetime(try HeadlessContext()) { Driver.current.renderer }
    #expect(name.hasPrefix(wanted))
  }
}
