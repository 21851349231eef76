import Dispatch
import FoundationEssentials
import GlazeCore
import GlazeFormats
import Glibc

/// Tells when any of some files has been saved, however it was saved.
///
/// It watches names in folders and never the files, which editors replace. All its state belongs
/// to its queue, on which it also reports.
final class FileWatcher: @unchecked Sendable {
  private let queue = DispatchQueue(label: "file watcher")
  private let inotify = Inotify()
  private let addWatch: @Sendable (Inotify, String) -> Int32
  private let onChange: @Sendable (Double) -> Void
  private let onWarning: @Sendable (Diagnostic) -> Void
  private let timer: any DispatchSourceTimer
  private var reader: (any DispatchSourceRead)?
  private var poller: (any DispatchSourceTimer)?
  private let workingFolder = FileManager.default.currentDirectoryPath

  private var names: [Int32: Set<String>] = [:]
  private var stamps: [String: Stamp?] = [:]
  private var noticed = 0.0

  /// `onChange` is given the `uptime` at which the watcher learnt of the change.
  init(
    addWatch: @escaping @Sendable (Inotify, String) -> Int32 = { $0.add($1) },
    onChange: @escaping @Sendable (Double) -> Void,
    onWarning: @escaping @Sendable (Diagnostic) -> Void
  ) {
    self.addWatch = addWatch
    self.onChange = onChange
    self.onWarning = onWarning
    timer = DispatchSource.makeTimerSource(queue: queue)
    timer.setEventHandler { [weak self] in self?.announce() }
    timer.activate()
    guard inotify.descriptor >= 0 else { return }
    reader = DispatchSource.makeReadSource(fileDescriptor: inotify.descriptor, queue: queue)
    reader?.setEventHandler { [weak self] in self?.readEvents() }
    reader?.setCancelHandler { [inotify] in close(inotify.descriptor) }
    reader?.activate()
  }

  deinit {
    timer.cancel()
    reader?.cancel()
    poller?.cancel()
  }

  /// Watches just these paths, which need not exist. The caller began to read them at `start`,
  /// so one that changed after that, before its watch was in place, is reported too.
  func watch(_ paths: Set<String>, readSince start: Date) {
    queue.sync {
      let paths = paths.map { FilePath.resolve($0, from: workingFolder) }
      let old = names
      names = [:]
      for step in Set(paths.flatMap { PathWalk($0).lookups }) {
        let watch = addWatch(inotify, step.folder)
        if watch >= 0 {
          names[watch, default: []].insert(step.name)
        } else if errno == ENOSPC || inotify.descriptor < 0 {
          startPolling()
        }
      }
      for watch in old.keys where names[watch] == nil { inotify.remove(watch) }
      let known = stamps
      stamps = Dictionary(paths.map { ($0, Stamp($0)) }) { first, _ in first }
      guard names != old || poller != nil else { return }
      // Files are stamped by a clock that can lag a tick of the kernel's.
      let earliest = start.timeIntervalSince1970 - 0.01
      let missed = stamps.contains { $1 != known[$0] ?? nil && $1?.changed ?? 0 >= earliest }
      if missed { announce(after: 0) }
    }
  }

  private func readEvents() {
    for event in inotify.read() {
      let overflowed = event.mask & IN_Q_OVERFLOW != 0
      guard overflowed || names[event.watch]?.contains(event.name) == true else { continue }
      // A closed or renamed file is whole. Anything else is likely a step of a save that is still
      // going on, and reading now would show an error for a moment.
      announce(after: event.mask & (IN_CLOSE_WRITE | IN_MOVED_TO) != 0 ? 0.001 : 0.15)
    }
  }

  private func announce(after seconds: Double) {
    noticed = uptime()
    timer.schedule(deadline: .now() + seconds)
  }

  private func announce() { onChange(noticed) }

  private func startPolling() {
    guard poller == nil else { return }
    let limit = inotify.descriptor < 0 ? "max_user_instances" : "max_user_watches"
    let message =
      "inotify has run out, so files are checked only 4 times a second; raise fs.inotify.\(limit)"
    onWarning(Diagnostic(message, severity: .warning))
    poller = DispatchSource.makeTimerSource(queue: queue)
    poller?.schedule(deadline: .now(), repeating: 0.25)
    poller?.setEventHandler { [weak self] in self?.compareStamps() }
    poller?.activate()
  }

  private func compareStamps() {
    for (path, stamp) in stamps where Stamp(path) != stamp {
      stamps.updateValue(Stamp(path), forKey: path)
      announce(after: 0)
    }
  }
}

/// What differs after any save.
private struct Stamp: Equatable {
  var identity: FileIdentity?
  var size: Int
  /// Seconds since 1970.
  var changed: Double

  init?(_ path: String) {
    var status = stat()
    guard stat(path, &status) == 0 else { return nil }
    identity = FileIdentity(status)
    size = status.st_size
    changed = Double(status.st_ctim.tv_sec) + Double(status.st_ctim.tv_nsec) / 1e9
  }
}
