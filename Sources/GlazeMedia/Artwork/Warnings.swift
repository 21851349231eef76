import GlazeCore
import Synchronization

/// Gathers warnings from any thread, and gives each out once, however often it arises.
final class Warnings: Sendable {
  private let state = Mutex((waiting: [Diagnostic](), seen: Set<Diagnostic>()))

  func add(_ message: String, at location: Diagnostic.Location?) {
    let warning = Diagnostic(message, at: location, severity: .warning)
    state.withLock { if $0.seen.insert(warning).inserted { $0.waiting.append(warning) } }
  }

  func add(_ message: String, about path: String) {
    add(message, at: Diagnostic.Location(file: path))
  }

  func take() -> [Diagnostic] {
    state.withLock { state in
      defer { state.waiting = [] }
      return state.waiting
    }
  }
}
