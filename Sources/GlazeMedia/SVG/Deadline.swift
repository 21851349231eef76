import Dispatch
import GlazeCore
import Glibc
import Synchronization

/// A limit on the time of calls into a library that cannot be interrupted.
///
/// Each call runs on another thread. One that overruns is left to finish there unheard, and every
/// later call fails at once. Time in which this process does not run is not counted, so a busy or
/// suspended machine refuses nothing.
final class Deadline: Sendable {
  private final class Outcome<Value: Sendable>: Sendable {
    let result = Mutex<Result<Value, any Error>?>(nil)
    let isReady = DispatchSemaphore(value: 0)
  }

  private let seconds: Double
  private let overrun: Diagnostic
  private let hasPassed = Atomic(false)

  init(seconds: Double, task: String, file: String) {
    self.seconds = seconds
    overrun = Diagnostic(
      "it is past the limit of \(seconds.shortText) seconds \(task); simplify it, or save it as a PNG",
      file: file)
  }

  func run<Value: Sendable>(_ work: @escaping @Sendable () throws -> Value) throws -> Value {
    guard !hasPassed.load(ordering: .relaxed) else { throw overrun }
    let outcome = Outcome<Value>()
    DispatchQueue(label: "deadline").async {
      let result = Result { try work() }
      outcome.result.withLock { $0 = result }
      outcome.isReady.signal()
    }
    let start = (wall: ContinuousClock.now, processor: Self.processorSeconds)
    while min(start.wall.duration(to: .now) / .seconds(1), Self.processorSeconds - start.processor)
      < seconds
    {
      _ = outcome.isReady.wait(timeout: .now() + .milliseconds(50))
      if let result = outcome.result.withLock({ $0 }) { return try result.get() }
    }
    hasPassed.store(true, ordering: .relaxed)
    throw overrun
  }

  private static var processorSeconds: Double { Double(clock()) / Double(CLOCKS_PER_SEC) }
}
