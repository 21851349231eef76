import GlazeCore

extension Interpreter {
  /// Makes the declarations among `statements` visible in `scope`. Their values wait until needed.
  func declare(_ statements: [Statement], in scope: Scope) throws {
    try spend(statements.count / 4)
    for statement in statements {
      switch statement.form {
      case .properties(let properties):
        for property in properties { try declare(property, in: scope) }
      case .function(let function):
        scope.functions[function.name, default: []].append(function)
      case .type(let declaration) where declaration.isExtension:
        extensions[declaration.name, default: []].append(declaration.body)
      case .type(let declaration):
        scope.types[declaration.name] = TypeDefinition(
          declaration.name, declaration: declaration, in: scope)
      case .alias(let name, let type):
        scope.types[name] = TypeDefinition(name, in: scope)
        scope.types[name]?.aliased = type
      default:
        break
      }
    }
  }

  func declare(_ property: Property, in scope: Scope) throws {
    guard case .name(let name) = property.pattern else {
      return try bind(property.pattern, to: initialValue(of: property, in: scope), in: scope)
    }
    let variable = Variable(nil, property: property, scope: scope)
    variable.mayChangeLater = property.isMutable && property.getter == nil
    scope.variables[name] = variable
  }

  func bind(_ pattern: Pattern, to value: Datum, in scope: Scope) throws {
    switch (pattern, value) {
    case (.name(let name), _):
      scope.define(name, as: value)
    case (.tuple(let patterns), .tuple(let list)) where patterns.count == list.count:
      for (pattern, item) in zip(patterns, list.items) { try bind(pattern, to: item, in: scope) }
    case (.tuple(let patterns), _):
      let fault = try tolerating { throw mismatch(value, "a tuple of \(patterns.count)") }
      for pattern in patterns { try bind(pattern, to: fault, in: scope) }
    }
  }

  /// The scope of a type's static members.
  func statics(of type: TypeDefinition) throws -> Scope {
    if let statics = type.statics { return statics }
    let scope = newScope(in: type.outer)
    (scope.owner, type.statics) = (type, scope)
    let bodies = (type.declaration.map { [$0.body] } ?? []) + (extensions[type.name] ?? [])
    var shared: [Statement] = []
    for statement in bodies.flatMap(file.statements) {
      switch statement.form {
      case .enumCases(let cases): type.cases += cases
      case .properties(let properties) where !properties[0].modifiers.isStatic:
        type.instanceMembers.append(statement)
      case .function(let function) where !function.modifiers.isStatic:
        type.instanceMembers.append(statement)
      default: shared.append(statement)
      }
    }
    try declare(shared, in: scope)
    for (name, _) in type.cases {
      scope.define(name, as: .symbol(Symbol(name, at: position, type: type)))
    }
    return scope
  }

  /// A new instance's members, or with `receiver`, those that the file gives to that value.
  func instance(of type: TypeDefinition, receiver: Datum? = nil) throws -> Scope {
    let scope = newScope(in: try statics(of: type))
    scope.receiver = receiver ?? .object(scope)
    scope.owner = type
    try declare(type.instanceMembers, in: scope)
    return scope
  }

  func type(named name: String, in scope: Scope) -> TypeDefinition? {
    for scope in scope.chain {
      if name == "Self", let owner = scope.owner { return owner }
      if let type = scope.types[name] { return type }
    }
    let family = TypeName.family(of: name)
    guard Self.builtInTypeNames.contains(family) || extensions[family] != nil else { return nil }
    return builtInType(family)
  }

  func builtInType(_ name: String) -> TypeDefinition {
    if let type = builtInTypes[name] { return type }
    let type = TypeDefinition(name, in: fileScope)
    builtInTypes[name] = type
    return type
  }

  func value(named name: String, in scope: Scope) throws -> Datum {
    let token = position
    for scope in scope.chain {
      if let value = try own(name, of: scope) { return value }
      guard let receiver = scope.receiver else { continue }
      if name == "self" { return receiver }
      if let value = try builtInMember(name, of: receiver) { return value }
    }
    switch name {
    case "true", "false": return .flag(name == "true")
    case "nil": return .none
    case "self": return .object(fileScope)
    case "M_PI": return .real(Formula(.pi))
    case "colorScheme": return environment(name, named: name, at: token)
    default: break
    }
    if let type = type(named: name, in: scope) { return .type(type) }
    // `$name` is a binding to a variable, and `_name` its wrapper.
    if name.first == "$" || name.first == "_",
      let variable = scope.variable(String(name.dropFirst()))
    {
      return try read(variable)
    }
    return missing(name, at: token)
  }

  /// What `scope` itself calls `name`.
  func own(_ name: String, of scope: Scope) throws -> Datum? {
    if let variable = scope.variables[name] { return try read(variable) }
    if let type = scope.types[name] { return .type(type) }
    guard let function = scope.functions[name]?.first else { return nil }
    return .function { [unowned self] in try apply(function, to: $0.items, in: scope) }
  }

  func read(_ variable: Variable) throws -> Datum {
    guard let property = variable.property, let scope = variable.scope else {
      return variable.value ?? .none
    }
    if let getter = property.getter {
      if let replacement = session.replacement(for: property) { return replacement }
      return try coerce(run(getter, in: newScope(in: scope)), to: property.type, in: scope)
    }
    if variable.value == nil {
      variable.value = .unknown(
        Fault("'\(property.name)' is defined in terms of itself", at: property.token))
      let wasInitializing = isInitializing
      isInitializing = true
      defer { isInitializing = wasInitializing }
      variable.value = try initialValue(of: property, in: scope)
    }
    if variable.mayChangeLater, !isInitializing {
      variable.mayChangeLater = false
      variable.value = try laterValue(of: variable, declaredBy: property) ?? variable.value
    }
    return variable.value ?? .none
  }

  func initialValue(of property: Property, in scope: Scope) throws -> Datum {
    try tolerating {
      if let given = try session.replacement(for: property)
        ?? property.value.map({ try evaluate($0, in: scope) })
      {
        return try property.type.map { try coerce(given, to: $0, in: scope) } ?? settle(given)
      }
      if let key = property.modifiers.environmentKey {
        return environment(key, named: property.name, at: property.token)
      }
      if property.isOptional, property.isMutable { return .none }
      return try coerce(missing(property.name, at: property.token), to: property.type, in: scope)
    }
  }

  /// The environment is that of a new phone, in the scene's appearance.
  private func environment(_ key: String, named name: String, at token: Int) -> Datum {
    switch key {
    case "colorScheme":
      session.supplied(key, at: token)
        ?? .symbol(Symbol(session.palette.appearance.rawValue, at: token))
    case "scenePhase": .symbol(Symbol("active", at: token))
    case "colorSchemeContrast": .symbol(Symbol("standard", at: token))
    case "isEnabled": .flag(true)
    default:
      key.hasPrefix("accessibility") || key == "isLuminanceReduced"
        ? .flag(false) : missing(name, at: token)
    }
  }
}
