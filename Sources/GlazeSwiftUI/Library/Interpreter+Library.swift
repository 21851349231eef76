import GlazeCore

/// Routes a name that the file does not define to the part of Swift or SwiftUI that has it.
extension Interpreter {
  /// The types whose values are known only by how they are written.
  private static let symbolicTypeNames: Set = [
    "Animation", "UnitCurve", "Timer", "Duration", "ColorScheme", "MeshGradient", "Gradient",
    "RoundedCornerStyle", "Rectangle", "RoundedRectangle", "Circle", "Ellipse", "Capsule",
  ]

  static let builtInTypeNames = symbolicTypeNames.union([
    "Double", "Int", "Bool", "String", "SIMD2", "Color", "UIColor", "Array", "Date", "Angle",
    "BezierPoint", "Scanner", "CharacterSet", "State", "Swift", "SwiftUI", "Foundation", "Darwin",
  ])

  static func axis(named name: String) -> Int? {
    ["x", "y", "z", "w"].firstIndex(of: name) ?? ["width", "height"].firstIndex(of: name)
      ?? ["dx", "dy"].firstIndex(of: name)
  }

  func builtInFunction(_ name: String, _ arguments: List, in scope: Scope) throws -> Datum? {
    switch name {
    case "#available": .flag(true)
    case "#unavailable": .flag(false)
    case "#colorLiteral": try makeColor(arguments, isUIKit: true)
    case "withAnimation", "Task": try runTrailingClosure(of: arguments)
    case "CACurrentMediaTime", "CFAbsoluteTimeGetCurrent": now
    default: try mathFunction(name, arguments, in: scope) ?? sequenceFunction(name, arguments)
    }
  }

  func builtInInitializer(of type: String, _ arguments: List, in scope: Scope) throws -> Datum? {
    switch type {
    case "Double", "Int": return try cast(arguments, toInteger: type == "Int")
    case "SIMD2": return try makeVector(arguments)
    case "Color", "UIColor": return try makeColor(arguments, isUIKit: type == "UIColor")
    case "Array": return try makeArray(arguments)
    case "Date": return arguments.items.first ?? now
    case "Angle": return try angle(arguments.label(0) ?? "", arguments)
    case "BezierPoint": return .tuple(arguments)
    case "State", "String", "Scanner": return arguments.items.first
    case "CharacterSet": return arguments["charactersIn"]
    default:
      return Self.symbolicTypeNames.contains(type)
        ? .symbol(Symbol(type, arguments, at: position)) : nil
    }
  }

  func builtInStatic(_ name: String, of type: TypeDefinition) throws -> Datum? {
    switch (type.name, name) {
    case ("Color", _), ("UIColor", _): return color(named: name, isUIKit: type.name == "UIColor")
    case ("Double", _), ("Int", _), ("SIMD2", _): return constant(named: name, of: type.name)
    case ("Date", "now"), ("Date", "timeIntervalSinceReferenceDate"): return now
    case ("MeshGradient", "BezierPoint"), ("SwiftUI", _), ("Swift", _):
      return self.type(named: name, in: fileScope).map(Datum.type)
    case ("MeshGradient", "Locations"), ("MeshGradient", "Colors"), ("Gradient", "ColorSpace"):
      return .type(type)
    default:
      let isSymbolic = Self.symbolicTypeNames.contains(type.name) || type.name == "CharacterSet"
      return isSymbolic ? .symbol(Symbol(name, at: position)) : nil
    }
  }

  func builtInStatic(
    _ name: String, of type: TypeDefinition, _ arguments: List, in scope: Scope
  ) throws -> Datum? {
    switch (type.name, name) {
    case ("Bool", "random"): return .flag(Bool.random(using: &random))
    case ("Double", "random"), ("Int", "random"), ("SIMD2", "random"):
      return try randomValue(of: type.name, in: required(arguments, "in"))
    case ("Angle", _): return try angle(name, arguments)
    case ("Swift", _), ("SwiftUI", _), ("Foundation", _), ("Darwin", _),
      ("MeshGradient", "BezierPoint"):
      return try self.type(named: name, in: fileScope).flatMap {
        try construct($0, arguments, in: scope)
      }
        ?? builtInFunction(name, arguments, in: scope)
    default:
      return Self.symbolicTypeNames.contains(type.name)
        ? .symbol(Symbol(name, arguments, at: position)) : nil
    }
  }

  func builtInMember(_ name: String, of value: Datum) throws -> Datum? {
    switch value {
    case .number(let number): try numberMember(name, of: number)
    case .vector(let components):
      Self.axis(named: name).flatMap { $0 < components.count ? .real(components[$0]) : nil }
    case .tuple(let list):
      list[name] ?? Int(name).flatMap { list.items.indices.contains($0) ? list.items[$0] : nil }
    case .symbol(let symbol): name == "rawValue" ? try rawValue(of: symbol) : nil
    case .string(let text): stringMember(name, of: text)
    case .array, .range: try collectionMember(name, of: value)
    default: nil
    }
  }

  func builtInMethod(
    _ name: String, of value: Datum, _ arguments: List, in scope: Scope
  ) throws -> Datum? {
    switch value {
    case .number(let number): try numberMethod(name, of: number, arguments, in: scope)
    case .color(let tint): try colorMethod(name, of: tint, arguments)
    case .string(let text): try stringMethod(name, of: text, arguments)
    case .array, .range: try collectionMethod(name, of: value, arguments, in: scope)
    default: nil
    }
  }

  /// A date is the scene's time, whatever it is measured from.
  private var now: Datum { .real(isInitializing ? 0 : Formula(.time)) }

  private func angle(_ unit: String, _ arguments: List) throws -> Datum? {
    guard unit == "degrees" || unit == "radians" else { return nil }
    let value = try real(first(of: arguments))
    let perDegree = Formula(.pi / 180)
    let both = unit == "degrees" ? [value, value * perDegree] : [value / perDegree, value]
    return .tuple(List(try both.map { .real(try checked($0)) }, labels: ["degrees", "radians"]))
  }
}
