final class Statement {
  enum Condition {
    case test(Expression)
    /// `let name = value`
    case unwrap(String, Expression)
    /// `case pattern = value`
    case match(Expression, Expression)

    var value: Expression {
      switch self {
      case .test(let value), .unwrap(_, let value), .match(_, let value): value
      }
    }
  }

  struct Case {
    /// Empty for `default`.
    var patterns: [Expression]
    var condition: Expression?
    var body: Block
  }

  enum Form {
    case expression(Expression)
    case properties([Property])
    case function(Function)
    case type(TypeDeclaration)
    case alias(String, TypeName)
    case enumCases([(name: String, rawValue: Expression?)])
    case `if`([Condition], Block, else: Block?)
    case `guard`([Condition], else: Block)
    case `switch`(Expression, [Case])
    case `for`(Pattern, in: Expression, where: Expression?, Block)
    case `while`([Condition], Block)
    case `do`(Block)
    case `return`(Expression?)
    case `break`, `continue`
    case invalid(Fault)
  }

  let form: Form
  let tokens: Range<Int>
  /// The names that it assigns to, once they have been looked for.
  var mutatedNames: Set<String>?

  init(_ form: Form, _ tokens: Range<Int>) {
    self.form = form
    self.tokens = tokens
  }

  var call: Expression.Call? {
    if case .expression(let expression) = form { expression.call } else { nil }
  }

  var isDeclaration: Bool {
    switch form {
    case .properties, .function, .type, .alias, .enumCases: true
    default: false
    }
  }
}

/// The names that a value is bound to.
enum Pattern {
  case name(String)
  case tuple([Pattern])
}

/// A `let` or `var`, local or not, stored or computed.
final class Property {
  var pattern = Pattern.name("_")
  /// Where its name is.
  var token = 0
  var type: TypeName?
  var isOptional = false
  var value: Expression?
  var getter: Block?
  var isMutable = false
  var modifiers = DeclarationModifiers()

  var name: String { if case .name(let name) = pattern { name } else { "_" } }
}

/// What comes before a declaration's keyword.
struct DeclarationModifiers {
  var isStatic = false
  var isMutating = false
  /// Whether it has an attribute such as `@State`.
  var isWrapped = false
  /// `key` in `@Environment(\.key)`.
  var environmentKey: String?
}

/// A function, an initialiser or a closure.
final class Function {
  struct Parameter {
    var label: String?
    var pattern: Pattern
    var type: TypeName?
    var defaultValue: Expression?
    var isVariadic = false
    var token: Int
  }

  var name = ""
  /// Nil for a closure that uses `$0`.
  var parameters: [Parameter]?
  var result: TypeName?
  var body = Block(0..<0)
  var modifiers = DeclarationModifiers()
}

/// A `struct`, `class`, `enum` or `extension`.
struct TypeDeclaration {
  var name: String
  var keyword: String
  /// The first name after the colon, which for an enum is the type of its raw values.
  var firstParent: String?
  var body: Block

  var isExtension: Bool { keyword == "extension" }
  var isStruct: Bool { keyword == "struct" }
}
