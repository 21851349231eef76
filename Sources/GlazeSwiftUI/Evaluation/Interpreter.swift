import GlazeCore
import GlazeFormats

/// Evaluates the side-effect-free part of Swift that meshes are written in.
///
/// One interpreter sees each looping animation in one phase. Running one for each phase gives the
/// keys of the animation.
final class Interpreter {
  let session: ImportSession
  let fileScope = Scope(parent: nil)
  /// The loop that is not in its first phase, if any.
  let variation: (loop: Loop, phase: Int)?
  var file: SourceFile { session.file }

  /// The token that a new fault points at.
  var position = 0
  /// True in a stored property's initial value, where `Date()` is when the scene began.
  var isInitializing = false
  var random = SeededGenerator(seed: 1)
  var extensions: [String: [Block]] = [:]
  var builtInTypes: [String: TypeDefinition] = [:]
  /// The instance of each type that stands for the one on screen.
  var representatives: [ObjectIdentifier: Scope] = [:]
  /// The functions whose callers are being looked for, by their first token.
  var searches: Set<Int> = []
  /// What assignments have overwritten, while they may need to be undone.
  var journal: [(variable: Variable, value: Datum?)]?
  /// Returns of the running function that happen only at some times.
  var earlyReturns: [(condition: Formula, value: Datum)] = []

  private var scopes: [Scope] = []
  private var depth = 0

  init(_ session: ImportSession, variation: (loop: Loop, phase: Int)? = nil) throws {
    self.session = session
    self.variation = variation
    let statements = file.statements(in: file.root)
    try declare(statements, in: fileScope)
    for statement in statements where !statement.isDeclaration {
      try executeForEffects(statement, in: fileScope)
    }
  }

  /// Closures and their scopes hold one another.
  deinit {
    fileScope.clear()
    for scope in scopes { scope.clear() }
  }

  func newScope(in parent: Scope) -> Scope {
    let scope = Scope(parent: parent)
    scopes.append(scope)
    return scope
  }

  func spend(_ steps: Int = 1) throws { try session.spend(steps, at: position) }

  /// Parsing an `else if` scans the rest of its chain, so a long chain costs its length squared.
  func statements(in block: Block) throws -> [Statement] {
    if !block.isParsed, file.token(block.tokens.lowerBound - 1, is: "else") {
      try spend(block.tokens.count / 16)
    }
    return file.statements(in: block)
  }

  /// The first search for a word reads the whole file.
  func spendOnSearch(for word: String) throws {
    if !file.hasSearched(for: word) { try spend(file.tokens.count / 64) }
  }

  /// Runs `body` one level deeper.
  func nested<Result>(_ body: () throws -> Result) throws -> Result {
    guard depth < Limit.evaluationDepth.maximum else {
      throw Fault(past: .evaluationDepth, at: position)
    }
    try spend()
    depth += 1
    defer { depth -= 1 }
    return try body()
  }

  func fault(_ message: String) -> Fault { Fault(message, at: position) }

  func warn(_ message: String, at token: Int? = nil) {
    session.warn(Fault(message, at: token ?? position))
  }

  /// What `body` gives, or else its fault, to be thrown if the value is ever needed.
  func tolerating(_ body: () throws -> Datum) throws -> Datum {
    do {
      return try body()
    } catch let fault as Fault {
      return .unknown(fault.missingName == nil ? fault : fault.passedOn())
    }
  }

  /// Nil where `body` meets a fault.
  func attempt<Result>(_ body: () throws -> Result?) throws -> Result? {
    do {
      return try body()
    } catch is Fault {
      return nil
    }
  }

  /// The value that the user gave for `name`, or else the fault that asks for one.
  func missing(_ name: String, at token: Int) -> Datum {
    session.supplied(name, at: token) ?? .unknown(Fault(missing: name, at: token))
  }

  func list(_ items: [Datum], labels: [String?] = []) throws -> List {
    try spend(items.count / 8)
    let list = List(items, labels: labels)
    guard list.depth <= Limit.nesting.maximum else { throw Fault(past: .nesting, at: position) }
    return list
  }

  /// Every formula that evaluation keeps passes through here, as a loop can double its size.
  func checked(_ formula: Formula) throws -> Formula {
    try spend(formula.terms.count / 32)
    guard formula.terms.count <= Limit.formulaTerms.maximum else {
      throw Fault(past: .formulaTerms, at: position)
    }
    return formula
  }
}

extension Limit {
  static let evaluationDepth = Limit(maximum: 1000, name: "nested calls and expressions")
}
