/// What a shader declares at file scope. This reads only as much GLSL as that takes; finding
/// mistakes is the driver's job.
package struct ShaderDeclarations: Sendable {
  /// A variable, a function or a struct. Its ranges are of the module's tokens.
  package struct Declaration: Sendable {
    package var type: String
    package var name: String
    /// Its brackets are empty, or hold more than a number, where `length` is nil.
    package var isArray = false
    package var length: Int?
    /// The words before its type.
    var qualifiers: [String] = []
    var nameToken: Int
    /// What follows `=`.
    var initializer: Range<Int>?
    /// What is in a function's parentheses.
    var parameters: Range<Int>?
    /// The whole statement, which may declare others too, with its semicolon or body.
    var statement: Range<Int>
    var hasBraces = false

    /// Its name as its author wrote it.
    package var parameterName: String { String(name.trimmingPrefix(ShaderModule.escape)) }

    var isUniform: Bool { qualifiers.contains("uniform") || type == "uniform" }
    var isInput: Bool { qualifiers.contains { $0 == "in" || $0 == "varying" || $0 == "attribute" } }
    var isOutput: Bool { qualifiers.contains("out") }
  }

  private(set) var all: [Declaration] = []
  private(set) var macros: Set<String> = []

  var uniforms: [Declaration] { all.filter(\.isUniform) }
  var functions: [Declaration] { all.filter { $0.parameters != nil } }
  /// All but the inputs and outputs, whose names must match another stage's.
  var owned: [Declaration] { all.filter { !$0.isInput && !$0.isOutput } }

  init(_ tokens: [ShaderToken] = []) {
    var statement: [Int] = []
    var (depth, isFunction, isPastHead) = (0, false, false)
    for (index, token) in tokens.enumerated() {
      if token.isDirective, token.sort == .name, index >= 2, tokens[index - 1].text == "define",
        tokens[index - 2].text == "#"
      {
        macros.insert(token.text)
      }
      guard token.isCode else { continue }
      if token.nesting < 0 { depth = max(depth - 1, 0) }
      if depth == 0 { statement.append(index) }
      if token.nesting > 0 { depth += 1 }
      guard statement.last == index else { continue }
      // A function ends at its brace, but variables can follow a struct's or an initialiser's.
      if token.text == "{" { isFunction = !isPastHead }
      isPastHead =
        isPastHead || token.text == "=" || token.text == "struct" || token.text == "uniform"
      if token.text == ";" || token.text == "}" && isFunction {
        read(statement, of: tokens)
        statement.removeAll()
        (isFunction, isPastHead) = (false, false)
      }
    }
  }

  /// `statement` holds only the tokens outside brackets, and the brackets themselves.
  private mutating func read(_ statement: [Int], of tokens: [ShaderToken]) {
    let words = statement.map { tokens[$0].text }
    guard words[0] != "precision" else { return }
    let range = statement[0]..<statement[statement.count - 1] + 1
    if let keyword = words.firstIndex(of: "struct"), keyword + 1 < words.count,
      words[keyword + 1] != "{"
    {
      all.append(
        Declaration(
          type: "struct", name: words[keyword + 1], nameToken: statement[keyword + 1],
          statement: range))
    }
    var first: Declaration?
    var start = 0
    for end in words.indices where words[end] == "," || end == words.count - 1 {
      defer { start = end + 1 }
      let equals = words[start..<end].firstIndex(of: "=")
      let head = (start..<(equals ?? end)).filter { tokens[statement[$0]].sort == .name }
      // The name is the last word before any initialiser, and the first has a type before it.
      guard let name = head.last, first != nil || head.count >= 2 else { continue }
      var item = Declaration(
        type: first?.type ?? words[head[head.count - 2]], name: words[name],
        qualifiers: first?.qualifiers ?? head.dropLast(2).suffix(8).map { words[$0] },
        nameToken: statement[name],
        initializer: equals.map { statement[$0] + 1..<statement[end] }, statement: range,
        hasBraces: words[start..<(equals ?? end)].contains("{"))
      if words[name + 1] == "(", name + 2 < words.count {
        item.parameters = statement[name + 1] + 1..<statement[name + 2]
      }
      if let bracket = words[start..<(equals ?? end)].firstIndex(of: "[") {
        item.isArray = true
        item.length =
          statement[bracket + 1] == statement[bracket] + 2
          ? Int(tokens[statement[bracket] + 1].text) : nil
      }
      first = first ?? item
      if item.type != "struct" { all.append(item) }
    }
  }
}
