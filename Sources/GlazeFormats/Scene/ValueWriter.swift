import GlazeCore

extension Value {
  /// The value as a scene file spells it.
  package var json: JSON {
    switch self {
    case .number(let number): JSON(number)
    case .flag(let flag): JSON(.flag(flag))
    case .text(let text): JSON(text)
    case .color(let color): color.json
    case .list(let items): JSON(array: items.map(\.json))
    case .formula(let formula): JSON(formula.description)
    case .keyframes(let track): track.json
    case .animation(let animation): animation.json
    }
  }
}

extension Color {
  fileprivate var json: JSON {
    // An opacity that came from two hex digits is shorter as those than as a fraction.
    let level = (alpha * 255).rounded()
    if level / 255 == alpha, alpha != alpha.rounded(places: 3) {
      var opaque = self
      opaque.alpha = 1
      if let hex = opaque.text, hex.hasPrefix("#") {
        return JSON(hex + String(0x100 + Int(level), radix: 16).dropFirst())
      }
    }
    if let text { return JSON(text) }
    let components = components()
    return JSON(array: (0..<(alpha == 1 ? 3 : 4)).map { JSON(components[$0]) })
  }
}

extension Keyframes {
  fileprivate var json: JSON {
    let keys = keys.map { key in
      JSON(object: [
        "time": JSON(key.time), "curve": key.curve == .easeInOut ? nil : key.curve.json,
        "value": key.value.json,
      ])
    }
    return JSON(object: ["period": period.map { JSON($0) }, "keyframes": JSON(array: keys)])
  }
}

extension TimingCurve {
  fileprivate var json: JSON {
    Self.named.first { $0.curve == self }.map { JSON($0.name) }
      ?? JSON(array: [first.x, first.y, second.x, second.y].map { JSON($0) })
  }
}

extension Animation {
  var json: JSON {
    switch self {
    case .spring(let spring):
      let body = JSON(object: ["duration": JSON(spring.duration), "bounce": JSON(spring.bounce)])
      return self == .default ? JSON("spring") : JSON(object: ["spring": body])
    case .curve(let curve, let duration):
      if let name = curve.json.string { return JSON(object: [name: JSON(duration)]) }
      return JSON(object: [
        "timingCurve": JSON(object: ["duration": JSON(duration), "curve": curve.json])
      ])
    }
  }
}
