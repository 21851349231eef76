/// The one declaration of a setting. The file format, validation, the inspector, the schema and
/// the shader's uniform of the same name all derive from it.
package struct Parameter: Hashable, Sendable {
  /// What holds when the scene gives no value.
  package enum Fallback: Hashable, Sendable {
    case value(Value)
    /// Its absence means something, such as "as large as the canvas".
    case optional
    case required
  }

  package var name: String
  package var type: ValueType
  package var fallback: Fallback
  package var summary: String
  /// Every number in the value must lie here. Animated ones are clamped to it.
  package var limits: ClosedRange<Double>
  /// The useful part of `limits`, for a control.
  package var slider: ClosedRange<Double>
  /// Whether formulas, keyframes and states can change it.
  package var isAnimatable: Bool
  /// What to do instead, for someone who gives it a value of another type.
  private(set) var advice: String?

  /// Far past any picture, yet small enough that products of lengths stay finite in a `Float`.
  package static let anyNumber = -1e6...1e6
  package static let anyLength = 0...1e6

  package init(
    _ name: String, _ type: ValueType, _ fallback: Fallback,
    limits: ClosedRange<Double> = anyNumber,
    slider: ClosedRange<Double>? = nil, isAnimatable: Bool = true, summary: String
  ) {
    self.name = name
    self.type = type
    self.fallback = fallback
    self.summary = summary
    self.limits = type.leaf == .color ? 0...1 : limits
    self.slider = slider ?? self.limits
    self.isAnimatable = isAnimatable && type.isContinuous
  }

  /// A choice among an enum's cases.
  package init<Choice: CaseIterable & RawRepresentable<String>>(
    _ name: String, choosing choice: Choice, summary: String
  ) {
    let names = Choice.allCases.map(\.rawValue)
    self.init(name, .choice(names), .value(.text(choice.rawValue)), summary: summary)
  }

  package var defaultValue: Value? { if case .value(let value) = fallback { value } else { nil } }

  func advising(_ advice: String) -> Parameter {
    var parameter = self
    parameter.advice = advice
    return parameter
  }
}

package indirect enum ValueType: Hashable, Sendable {
  case number, integer, flag, color, text, animation
  /// A path from the scene file's folder.
  case file
  case choice([String])
  /// So many items, or any number of them.
  case list(ValueType, count: Int? = nil)

  package static let vector = list(.number, count: 2)

  /// The type of the innermost items.
  package var leaf: ValueType { if case .list(let item, _) = self { item.leaf } else { self } }

  var isContinuous: Bool { leaf == .number || leaf == .color }

  /// What a message calls a value of this type.
  package var noun: String {
    switch self {
    case .number: "a number"
    case .integer: "a whole number"
    case .flag: "true or false"
    case .color: ##"a colour, such as "blue", "#ff8800" or [1, 0.5, 0]"##
    case .text: "text in quotes"
    case .animation: #"an animation, such as "spring" or {"easeOut": 0.2}"#
    case .file: "a file's path in quotes"
    case .choice(let names): "one of " + names.joined(separator: ", ")
    case .list(.number, let count?): "a list of \(count) numbers"
    case .list(_, let count?): "a list of \(count) items"
    case .list: "a list"
    }
  }
}
