extension Parser {
  /// Nil if no declaration comes next.
  mutating func declaration() throws(Fault) -> Statement.Form? {
    let modifiers = modifiers()
    let keyword = word
    position += 1
    switch keyword {
    case "let", "var":
      var properties: [Property] = []
      repeat {
        properties.append(try property(isMutable: keyword == "var", modifiers))
      } while take(",")
      return .properties(properties)
    case "func":
      let name = word
      skip()
      return .function(try function(name, modifiers))
    case "init":
      _ = take("?")
      return .function(try function(keyword, modifiers))
    case "struct", "class", "enum", "extension",
      "actor" where token.kind == .name:
      return .type(try typeDeclaration(keyword))
    case "typealias":
      let name = try takeName()
      guard take("=") else { throw expected("'='") }
      return .alias(name, try type())
    case "case":
      var cases: [(name: String, rawValue: Expression?)] = []
      repeat {
        let name = try takeName()
        if token.is("(") { skip() }
        cases.append((name, take("=") ? try expression() : nil))
      } while take(",")
      return .enumCases(cases)
    default:
      position -= 1
      return nil
    }
  }

  private mutating func modifiers() -> DeclarationModifiers {
    var modifiers = DeclarationModifiers()
    while token.kind == .name {
      switch word {
      case "static":
        modifiers.isStatic = true
      case "class"
      where file.token(position + 1, is: "var") || file.token(position + 1, is: "func"):
        modifiers.isStatic = true
      case "mutating":
        modifiers.isMutating = true
      case "private", "fileprivate", "internal", "public", "nonisolated":
        break
      case "open", "package", "final", "lazy", "weak", "override", "convenience",
        "required", "indirect":
        guard peek(1).kind == .name, !peek(1).startsLine else { return modifiers }
      case let attribute where attribute.first == "@":
        modifiers.isWrapped = true
        if attribute == "@Environment", peek(2).is("\\"), peek(4).kind == .name {
          modifiers.environmentKey = file.text(position + 4)
        }
      default:
        return modifiers
      }
      position += 1
      if token.is("("), !token.followsSpace { skip() }
    }
    return modifiers
  }

  private mutating func property(isMutable: Bool, _ modifiers: DeclarationModifiers) throws(Fault)
    -> Property
  {
    let property = Property()
    (property.token, property.isMutable, property.modifiers) = (position, isMutable, modifiers)
    property.pattern = try pattern()
    if take(":") {
      property.type = try type()
      property.isOptional = ["?", "!", ">?"].contains { file.token(position - 1, is: $0) }
    }
    if take("=") { property.value = initialValue() }
    guard token.is("{") else { return property }
    let isComputed = !isAtObservers
    let body = try block()
    var inside = entering(body)
    if isComputed {
      property.getter =
        inside.peek(1).is("{") && inside.take(word: "get") ? try inside.block() : body
    }
    return property
  }

  /// An invalid value still declares its name, so that a use of it reports the real trouble.
  private mutating func initialValue() -> Expression {
    let start = position
    do throws(Fault) {
      let value = try expression()
      guard isAtLineEnd || token.is(",") || token.is("{") else { throw expected("an operator") }
      return value
    } catch {
      skipLine()
      return Expression(.invalid(error), start..<position)
    }
  }

  mutating func pattern() throws(Fault) -> Pattern {
    guard token.is("(") else { return .name(try takeName()) }
    return .tuple(try list { parser throws(Fault) in try parser.pattern() })
  }

  private mutating func function(_ name: String, _ modifiers: DeclarationModifiers) throws(Fault)
    -> Function
  {
    let function = Function()
    (function.name, function.modifiers) = (name, modifiers)
    if token.is("<") { _ = skipGenerics() }
    function.parameters = try list { parser throws(Fault) in
      var parameter = try parser.parameter()
      if parser.take("=") { parameter.defaultValue = try parser.expression() }
      return parameter
    }
    function.result = try resultType()
    if take(word: "where") { skipToBody() }
    function.body = try block()
    return function
  }

  mutating func parameter() throws(Fault) -> Function.Parameter {
    _ = token.firstByte == .ascii("@") ? modifiers() : nil
    let label = word == "_" ? nil : word
    if token.kind == .name, peek(1).kind == .name, !file.token(position + 1, is: "in") {
      position += 1
    }
    let start = position
    var parameter = Function.Parameter(label: label, pattern: try pattern(), token: start)
    if take(":") { parameter.type = try type() }
    parameter.isVariadic = take(word: "...")
    return parameter
  }

  private mutating func typeDeclaration(_ keyword: String) throws(Fault) -> TypeDeclaration {
    let name = if case .named(let name) = try type() { name } else { "Array" }
    let firstParent = take(":") ? word : nil
    skipToBody()
    return TypeDeclaration(
      name: name, keyword: keyword, firstParent: firstParent, body: try block())
  }

  private mutating func skipToBody() {
    while !isAtEnd, !token.is("{") { skip() }
  }
}
