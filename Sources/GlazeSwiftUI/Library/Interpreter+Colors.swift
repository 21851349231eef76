import GlazeCore

extension Interpreter {
  static let colorMethods: Set = [
    "opacity", "mix", "withAlphaComponent", "resolve", "resolvedColor",
  ]

  /// An unknown colour becomes one with a `gap`, which the mesh then reports or stands in for.
  func color(_ value: Datum) throws -> FormulaColor {
    let typed = try coerce(value, to: .color, in: fileScope)
    if case .color(let tint) = typed { return tint }
    guard case .unknown(let fault) = typed, let name = fault.missingName else {
      throw mismatch(typed, "a colour")
    }
    // Each name gets a shade of its own, so that the mesh's shape and motion still show.
    var shades = SeededGenerator(seed: name.utf8.reduce(0) { $0 &* 31 &+ UInt64($1) })
    let grey = FormulaColor(Color(white: .random(in: 0...1, using: &shades)))
    let shade = FormulaColor(SwiftUIImport.Placeholder.color).mixed(
      with: grey, by: 0.7, in: .device)
    return FormulaColor(shade.channels, gap: fault)
  }

  func color(named name: String, isUIKit: Bool) -> Datum? {
    let palette = session.palette
    if name == "accentColor" || name == "tintColor" {
      if let supplied = session.supplied(name, at: position) { return supplied }
      warn("'\(name)' is taken to be blue; supply the app's own with --set \(name)=VALUE")
      return .color(FormulaColor(.blue, in: palette))
    }
    let color =
      isUIKit
      ? Color(uiKit: name, in: palette.appearance)
      : Color.Name(rawValue: name).map { Color($0) }
        ?? Color(hierarchical: name, in: palette.appearance)
    return color.map { .color(FormulaColor($0, in: palette)) }
  }

  func makeColor(_ arguments: List, isUIKit: Bool) throws -> Datum? {
    func channels(_ labels: String...) throws -> [Formula] {
      try labels.map { try real(required(arguments, $0)) }
    }
    let opacity = try (arguments["opacity"] ?? arguments["alpha"]).map(real) ?? 1
    let space = arguments.label(0) == nil ? arguments.items.first?.symbol?.name : nil
    var tint: FormulaColor
    if let hex = arguments["hex"] ?? arguments["hexString"] ?? arguments["rgb"] {
      return try colorMethod("opacity", of: color(hex: hex), List([.real(opacity)]))
    } else if arguments["hue"] != nil {
      let hsb = try channels("hue", "saturation", "brightness")
      tint = FormulaColor(hue: hsb[0], saturation: hsb[1], brightness: hsb[2], opacity: opacity)
    } else if arguments["blue"] != nil || arguments["white"] != nil {
      let red =
        ["displayP3Red", "srgbRed", "calibratedRed"].first { arguments[$0] != nil } ?? "red"
      let rgb =
        try arguments["white"] != nil
        ? channels("white", "white", "white") : channels(red, "green", "blue")
      if space == "displayP3" || red == "displayP3Red" {
        tint = FormulaColor(displayP3: rgb, opacity: opacity)
      } else {
        tint =
          space == "sRGBLinear"
          ? FormulaColor(linear: rgb, opacity: opacity) : FormulaColor(rgb + [opacity])
      }
    } else {
      return try convertedColor(arguments, from: isUIKit ? .color : .named("UIColor"))
    }
    tint.channels = try tint.channels.map(checked)
    return .color(tint)
  }

  /// `Color("Asset")`, `Color(.systemBlue)`, `Color(uiColor:)`, `UIColor { traits in … }` and the like.
  private func convertedColor(_ arguments: List, from type: TypeName) throws -> Datum? {
    if case .function(let provider) = arguments.items.last {
      let style = Datum.symbol(Symbol(session.palette.appearance.rawValue, at: position))
      let traits = Datum.tuple(List([style], labels: ["userInterfaceStyle"]))
      return try coerce(
        nested { try provider(List([traits])) }, to: .named("UIColor"), in: fileScope)
    }
    guard let value = arguments.items.first else { return nil }
    let label = arguments.label(0)
    guard label == nil || ["named", "uiColor", "nsColor", "cgColor"].contains(label) else {
      return nil
    }
    switch value {
    case .string(let asset): return missing(asset.filter { !$0.isNewline }, at: position)
    case .number where label == nil:
      return try makeColor(
        List(arguments.items, labels: ["hex", "opacity"].prefix(arguments.count).map { $0 }),
        isUIKit: false)
    case .symbol(let symbol):
      let converted = try coerce(value, to: type, in: fileScope)
      // `Color(.brand)` names an asset.
      return converted.isUnknown && symbol.links.count == 1
        ? missing(symbol.name, at: position) : converted
    case .color, .unknown: return arguments.count == 1 ? value : nil
    default: return nil
    }
  }

  private func color(hex: Datum) throws -> FormulaColor {
    var text: String
    switch hex {
    case .string(let digits):
      text = String(digits.lowercased().filter { $0 != " " && $0 != "#" }.trimmingPrefix("0x"))
    case .number:
      let digits = String(try integer(hex), radix: 16)
      text =
        String(repeating: "0", count: max(0, (digits.count > 6 ? 8 : 6) - digits.count)) + digits
    default: return try color(hex)
    }
    if text.count == 8 {
      warn(
        "eight hex digits are taken as alpha, red, green, blue; if Color(hex:) has another order, put its definition in this file"
      )
      text = String(text.dropFirst(2) + text.prefix(2))
    }
    guard text.allSatisfy(\.isHexDigit), let color = try? Color(parsing: "#" + text) else {
      throw fault("'\(text.prefix(20))' is not a hex colour; write 3, 6 or 8 digits")
    }
    return FormulaColor(color)
  }

  func colorMethod(_ name: String, of tint: FormulaColor, _ arguments: List) throws -> Datum? {
    var tint = tint
    switch name {
    case "opacity":
      let factor = try real(first(of: arguments))
      tint.channels[3] = tint.channels[3] == 1 ? factor : tint.channels[3] * factor
    case "withAlphaComponent":
      tint.channels[3] = try real(first(of: arguments))
    case "mix" where arguments["by"] != nil:
      let space = try arguments["in"].map(colorSpace) ?? .perceptual
      tint = try tint.mixed(
        with: color(required(arguments, "with")), by: real(required(arguments, "by")), in: space)
    case "resolve", "resolvedColor", "ignoresSafeArea", "edgesIgnoringSafeArea":
      break
    default:
      return nil
    }
    tint.channels = try tint.channels.map(checked)
    return .color(tint)
  }

  func colorSpace(_ value: Datum) throws -> ColorSpace {
    guard let space = value.symbol.flatMap({ ColorSpace(rawValue: $0.name) }) else {
      throw mismatch(value, ".device or .perceptual")
    }
    return space
  }
}
