import GlazeCore

/// Turns JSON into values. It goes by a parameter's type only to tell what a string or an object
/// means; whether the result suits the parameter is for the parameter to say.
struct ValueReader {
  let source: SourceText

  func value(_ json: JSON, as type: ValueType) throws -> Value {
    if type == .animation { return .animation(try animation(json)) }
    switch json.content {
    case .null:
      throw source.error(
        "null is not a value; give \(type.noun), or remove the key", at: json.offset)
    case .flag(let flag):
      return .flag(flag)
    case .number(let number):
      return .number(number)
    case .string(let text):
      return try source.locating(at: json.offset) { try Value(word: text, as: type) }
    case .array(let items):
      let itemType = if case .list(let item, _) = type { item } else { ValueType.number }
      let values = try items.map { try value($0, as: itemType) }
      return type == .color ? Self.color(from: values) : .list(values)
    case .object:
      return .keyframes(try keyframes(json, of: type))
    }
  }

  private static func color(from components: [Value]) -> Value {
    let numbers = components.compactMap(\.number)
    guard numbers.count == components.count, numbers.count == 3 || numbers.count == 4 else {
      return .list(components)
    }
    let opacity = numbers.count == 4 ? numbers[3] : 1
    return .color(Color(red: numbers[0], green: numbers[1], blue: numbers[2], opacity: opacity))
  }

  private func keyframes(_ json: JSON, of type: ValueType) throws -> Keyframes {
    guard json["keyframes"] != nil || json["period"] != nil else {
      throw source.error("expected \(type.noun), or {\"keyframes\": [...]}", at: json.offset)
    }
    try source.members(of: json, "keyframes", keys: ["keyframes", "period"])
    let keys = try source.list("keyframes", in: json).map { key in
      try source.members(of: key, "a keyframe", keys: ["time", "value", "curve"])
      guard let time = try source.number("time", in: key), let given = key["value"] else {
        throw source.error("a keyframe needs a 'time' and a 'value'", at: key.offset)
      }
      return Keyframes.Key(
        time: time, value: try value(given, as: type),
        curve: try key["curve"].map(curve) ?? .easeInOut)
    }
    return Keyframes(keys, period: try source.number("period", in: json))
  }

  private func curve(_ json: JSON) throws -> TimingCurve {
    if let controls = json.array?.compactMap(\.number), controls.count == 4 {
      return TimingCurve(controls[0], controls[1], controls[2], controls[3])
    }
    if let named = TimingCurve.named.first(where: { $0.name == json.string }) { return named.curve }
    throw Diagnostic.unknown(
      "curve", json.string ?? source[json.range],
      among: TimingCurve.named.map(\.name) + ["[x1, y1, x2, y2]"],
      at: source.location(at: json.offset))
  }

  /// `"spring"`, `{"easeOut": 0.2}`, `{"spring": {"bounce": 0.3}}` and the like.
  func animation(_ json: JSON) throws -> Animation {
    let names = ["spring", "timingCurve"] + TimingCurve.named.map(\.name)
    var (name, body) = try tagged(json, "animation", among: names)
    if body.number != nil {
      body = JSON(.object([JSON.Member("duration", body)]), range: body.range)
    }
    if name == "spring" { return .spring(try spring(body)) }
    let isCustom = name == "timingCurve"
    try source.members(of: body, name, keys: isCustom ? ["duration", "curve"] : ["duration"])
    return .curve(
      try curve(body["curve"] ?? JSON(.string(isCustom ? "easeInOut" : name))),
      duration: try source.number("duration", in: body) ?? Animation.defaultCurveDuration)
  }

  private func spring(_ json: JSON) throws -> Spring {
    let isClassic = json["response"] != nil || json["dampingFraction"] != nil
    let keys = isClassic ? ["response", "dampingFraction"] : ["duration", "bounce"]
    try source.members(of: json, "a spring", keys: keys)
    let duration = try source.number(keys[0], in: json) ?? Spring().duration
    let second = try source.number(keys[1], in: json)
    return isClassic
      ? Spring(response: duration, dampingRatio: second ?? 0.825)
      : Spring(duration: duration, bounce: second ?? 0)
  }

  /// Splits `{"name": body}`. A bare `"name"` has an empty body.
  func tagged(_ json: JSON, _ what: String, among names: [String]) throws -> (String, body: JSON) {
    let bare = json.string.map {
      JSON.Member($0, JSON(.object([]), range: json.range), keyOffset: json.offset)
    }
    guard let member = bare ?? (json.members?.count == 1 ? json.members?.first : nil) else {
      let example = "{\"\(names[0])\": {...}}"
      throw source.error(
        "write each \(what) as a name, or an object with one key, such as \(example)",
        at: json.offset)
    }
    guard names.contains(member.key) else {
      throw Diagnostic.unknown(
        what, member.key, among: names, at: source.location(at: member.keyOffset))
    }
    return (member.key, member.value)
  }
}

extension Value {
  /// What a string means where `type` is wanted.
  init(word: String, as type: ValueType) throws {
    switch type {
    case .color: self = .color(try Color(parsing: word))
    case .number, .integer: self.init(try Formula(parsing: word))
    default: self = .text(word)
    }
  }

  /// Reads a value as typed on a command line: JSON, with outer quotes and brackets optional.
  package init(parsing text: String, as type: ValueType) throws {
    let isList = if case .list = type { true } else { type == .color && text.contains(",") }
    let source = SourceText(
      isList && !"[{".contains(text.first ?? " ") ? "[\(text)]" : text, name: "")
    let isJSON =
      switch type {
      case .text, .file, .choice: false
      case .flag: true
      default: isList || "[{\"".contains(text.first ?? " ")
      }
    do {
      let json = isJSON ? try JSON(parsing: source) : JSON(.string(text))
      self = try ValueReader(source: source).value(json, as: type)
    } catch let error as Diagnostic {
      throw Diagnostic(type == .flag ? "expected \(type.noun)" : error.message)
    }
  }
}
