import Foundation
import GlazeCore
import Synchronization
import TestSupport
import Testing

@testable import GlazeStudio

@Suite struct FileWatcherTests {
  private final class Reports: Sendable {
    let changes = Atomic(0)
    let warnings = Mutex<[String]>([])

    func watcher(addWatch: @escaping @Sendable (Inotify, String) -> Int32 = { $0.add($1) })
      -> FileWatcher
    {
      FileWatcher(addWatch: addWatch) { [self] _ in
        changes.add(1, ordering: .relaxed)
      } onWarning: { [self] warning in
        warnings.withLock { $0.append(warning.message) }
      }
    }

    func waitForChange() throws {
      try poll(until: "a change is reported") { changes.exchange(0, ordering: .relaxed) > 0 }
    }
  }

  @Test func aSaveBetweenTheReadAndTheWatchIsNotLost() throws {
    let (folder, reports, start) = (try ScratchFolder(), Reports(), Date())
    let watcher = reports.watcher()
    watcher.watch([try folder.write("a.glsl", "new")], readSince: start)
    try reports.waitForChange()
    withExtendedLifetime(watcher) {}
  }

  @Test func withNoWatchesLeftItSaysSoOnceAndPolls() throws {
    let (folder, reports) = (try ScratchFolder(), Reports())
    let watcher = reports.watcher { _, _ in
      errno = ENOSPC
      return -1
    }
    watcher.watch([try folder.write("a.glsl", "old"), folder["b.glsl"]], readSince: .distantFuture)
    for name in ["a.glsl", "b.glsl"] {
      try folder.write(name, "newer")
      try reports.waitForChange()
    }
    let warnings = reports.warnings.withLock { $0 }
    #expect(warnings.count == 1 && warnings[0].contains("fs.inotify.max_user_watches"))
    withExtendedLifetime(watcher) {}
  }
}
