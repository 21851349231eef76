import GlazeCore
import GlazeGL
import GlazeShading
import Synchronization

/// A variant that the driver has compiled.
final class LinkedProgram: Sendable {
  let program: Program
  let values: Uniform?
  let source: (vertex: String, fragment: String)

  fileprivate init(_ program: Program, source: (String, String), samplers: [String]) {
    self.program = program
    self.source = source
    values = program.uniform("glazeValues")
    program.assign(samplers: samplers)
  }
}

/// The programs that any `ProgramSet` holds, by their text, so that a reload compiles only what
/// changed.
package final class ProgramCache: Sendable {
  private struct Entry {
    weak var program: LinkedProgram?
  }

  private let entries = Mutex<[String: Entry]>([:])
  private let compiled = Atomic(0)

  package init() {}

  /// How many programs have been built.
  package var compileCount: Int { compiled.load(ordering: .relaxed) }

  /// The text of each program in use, as the driver got it.
  package var sources: [(vertex: String, fragment: String)] {
    entries.withLock { $0.values.compactMap(\.program?.source) }
  }

  /// Throws a `Diagnostic` at the line that the shader's author sees.
  func program(for variant: ProgramVariant, forwardsValues: Bool) throws -> LinkedProgram {
    let source = variant.template.source
    let (vertex, fragment) = source.text(for: variant.features, forwardsValues: forwardsValues)
    let key = vertex.text + fragment.text
    if let known = entries.withLock({ $0[key]?.program }) { return known }
    do {
      // The lock is not held meanwhile: another thread may be drawing.
      let program = LinkedProgram(
        try Program(vertex: vertex.text, fragment: fragment.text),
        source: (vertex.text, fragment.text), samplers: source.layout.samplers)
      compiled.add(1, ordering: .relaxed)
      entries.withLock {
        $0 = $0.filter { $0.value.program != nil }
        $0[key] = Entry(program: program)
      }
      return program
    } catch {
      var diagnostic = (error.stage == .vertex ? vertex : fragment).diagnostic(fromLog: error.log)
      diagnostic.location =
        diagnostic.location ?? Diagnostic.Location(file: variant.template.blamedFile)
      throw diagnostic
    }
  }
}
