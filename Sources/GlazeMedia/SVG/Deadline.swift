import Dispatch
import GlazeCore
import Glibc
import Synchronization

/// A limit on the time of calls into a library that cannot be interrupted.
///
/// Each call runs on another thread. One that overruns is left to finish there unheard, and every
/// later call fails at once. It is the thread's processor time that counts, so a busy or suspended
/// machine refuses nothing.
final class Deadline: Sendable {
  private final class Call<Value: Sendable>: Sendable {
    /// The clock of its thread, and what that read as the call began.
    let start = Mutex<(clock: clockid_t, seconds: Double)?>(nil)
    let result = Mutex<Result<Value, any Error>?>(nil)
    let isDone = DispatchSemaphore(value: 0)
  }

  /// The library may hand work to threads of its own, which only the clock on the wall can see.
  /// That clock sees other work too, so it is allowed this many times as long.
  private static let wallClockMargin = 3.0

  private let task: String
  private let file: String
  private let overrun = Mutex<Diagnostic?>(nil)

  init(task: String, file: String) {
    self.task = task
    self.file = file
  }

  func run<Value: Sendable>(within seconds: Double, _ work: @escaping @Sendable () throws -> Value)
    throws -> Value
  {
    if let overrun = overrun.withLock({ $0 }) { throw overrun }
    let call = Call<Value>()
    DispatchQueue(label: "deadline").async {
      var clock = clockid_t()
      pthread_getcpuclockid(pthread_self(), &clock)
      call.start.withLock { [clock] in $0 = (clock, Self.read(clock)) }
      let result = Result { try work() }
      call.result.withLock { $0 = result }
      call.isDone.signal()
    }

    let wallStart = Self.read(CLOCK_MONOTONIC)
    let processStart = Self.read(CLOCK_PROCESS_CPUTIME_ID)
    var spent = 0.0
    while spent < seconds {
      _ = call.isDone.wait(timeout: .now() + .milliseconds(50))
      let ownTime = call.start.withLock { $0.map { Self.read($0.clock) - $0.seconds } } ?? 0
      if let result = call.result.withLock({ $0 }) { return try result.get() }
      let wallTime = min(
        Self.read(CLOCK_MONOTONIC) - wallStart, Self.read(CLOCK_PROCESS_CPUTIME_ID) - processStart)
      spent = max(ownTime, wallTime / Self.wallClockMargin)
    }
    let error = Diagnostic(
      "it is past the limit of \(seconds.rounded(places: 1).shortText) seconds \(task); "
        + "simplify it, or save it as a PNG", file: file)
    overrun.withLock { $0 = error }
    throw error
  }

  private static func read(_ clock: clockid_t) -> Double {
    var time = timespec()
    clock_gettime(clock, &time)
    return Double(time.tv_sec) + Double(time.tv_nsec) / 1e9
  }
}
