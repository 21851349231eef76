/// Tells which of a module's tokens mean something that it declares, and so take its prefix.
struct PrivateNames {
  private let tokens: [ShaderToken]
  /// Where the first declaration of each name begins.
  private let starts: [String: Int]
  private let outerMacros: Set<String>
  private let isGlazes: [Bool]
  private var (isOpeningStruct, isInStruct) = (false, false)
  private var macro: (parameters: Set<String>, end: Int) = ([], 0)

  /// A user's words that match `outerMacros` count too, as those would replace them.
  init(of module: ShaderModule, outerMacros: [String]) {
    tokens = module.tokens
    starts = Dictionary(
      module.declarations.owned.map { ($0.name, $0.statement.lowerBound) }, uniquingKeysWith: min)
    self.outerMacros = module.isUsers ? Set(outerMacros) : []
    isGlazes = module.sources.map { module.isUsers && $0.origin == .builtIn }
  }

  func has(macro name: String) -> Bool { starts[name] != nil || outerMacros.contains(name) }

  /// Ask about the tokens in order.
  mutating func has(tokenAt index: Int) -> Bool {
    let (token, previous) = (tokens[index], index > 0 ? tokens[index - 1].text : "")
    follow(token, at: index)
    guard token.sort == .name, previous != "#" else { return false }
    if outerMacros.contains(token.text) { return true }
    guard let start = starts[token.text], previous != ".", !declaresField(at: index) else {
      return false
    }
    if index < macro.end, macro.parameters.contains(token.text) { return false }
    // Where Glaze's own code calls a built-in function, a user's later namesake is not meant.
    return index >= start || !isGlazes[token.source]
  }

  private mutating func follow(_ token: ShaderToken, at index: Int) {
    switch token.text {
    case "struct" where token.isCode: isOpeningStruct = true
    case "{": (isOpeningStruct, isInStruct) = (false, isOpeningStruct)
    case "}": isInStruct = false
    case "("
    where token.isDirective && !token.isSpaced && index >= 2 && tokens[index - 2].text == "define":
      let line = tokens[index...].prefix { $0.sort != .newline }
      macro = (Set(line.prefix { $0.text != ")" }.map(\.text)), line.endIndex)
    default: break
    }
  }

  /// A struct's fields are reached through a dot, and so keep their names.
  private func declaresField(at index: Int) -> Bool {
    isInStruct
      && [";", ",", "["].contains(tokens[(index + 1)...].prefix(8).first(where: \.isCode)?.text)
  }
}
