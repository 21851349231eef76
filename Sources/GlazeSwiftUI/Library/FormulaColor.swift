import GlazeCore

/// A colour whose components can follow the time.
struct FormulaColor {
  /// Gamma-encoded sRGB and straight alpha.
  var channels: [Formula]
  /// Its name, while only its opacity differs from that colour's.
  var name: Color.Name?
  /// Why its true colour is unknown, if it stands in for one.
  var gap: Fault?

  init(_ channels: [Formula], gap: Fault? = nil) {
    self.channels = channels
    self.gap = gap
  }

  init(_ color: Color, in palette: Palette = Palette()) {
    let components = color.components(in: palette)
    channels = components.indices.map { Formula(components[$0]) }
    if case .named(let name) = color.base { self.name = name }
  }

  init(hue: Formula, saturation: Formula, brightness: Formula, opacity: Formula) {
    let (saturation, brightness) = (saturation.saturated, brightness.saturated)
    let rgb = [0, 4, 2].map { (sector: Formula) in
      let distance = Formula(.abs, [Formula(.mod, [hue * 6 + sector, 6]) - 3])
      return brightness * Formula(.mix, [1, (distance - 1).saturated, saturation])
    }
    self.init(rgb + [opacity])
  }

  init(linear rgb: [Formula], opacity: Formula) { self.init(rgb.map(\.encoded) + [opacity]) }

  init(displayP3 rgb: [Formula], opacity: Formula) {
    let toSRGB: [SIMD3<Double>] = [
      [1.2249402, -0.0420570, -0.0196376], [-0.2249402, 1.0420570, -0.0786360], [0, 0, 1.0982736],
    ]
    self.init(linear: Self.product(toSRGB, rgb.map(\.linear)), opacity: opacity)
  }

  /// Hue, saturation, brightness and alpha.
  var hsb: [Formula] {
    let (red, green, blue) = (channels[0], channels[1], channels[2])
    let most = Formula(.max, [red, Formula(.max, [green, blue])])
    let spread = most - Formula(.min, [red, Formula(.min, [green, blue])])
    func sector(_ start: Formula, _ lead: Formula) -> Formula {
      start + lead / Formula(.max, [spread, 1e-12])
    }
    let pastRed = Formula(
      .select, [Formula(.equal, [most, green]), sector(2, blue - red), sector(4, red - green)])
    let sixths = Formula(
      .select, [Formula(.equal, [most, red]), sector(0, green - blue), pastRed])
    return [
      Formula(.mod, [sixths / 6, 1]), spread / Formula(.max, [most, 1e-12]), most, channels[3],
    ]
  }

  /// Blends premultiplied, as a gradient does.
  func mixed(with other: FormulaColor, by amount: Formula, in space: ColorSpace) -> FormulaColor {
    let (a, b) = (channels[3], other.channels[3])
    let opacity = a == b ? a : Formula(.mix, [a, b, amount])
    let share = a == b ? amount : b * amount / Formula(.max, [opacity, 1e-9])
    let ends = [self, other].map { space == .device ? Array($0.channels[..<3]) : $0.coneRoots }
    let blend = zip(ends[0], ends[1]).map { Formula(.mix, [$0, $1, share]) }
    var result = FormulaColor(blend + [opacity])
    if space == .perceptual {
      let cones = blend.map { Formula(.pow, [$0, 3]) }
      result = FormulaColor(linear: Self.product(Self.fromCones, cones), opacity: opacity)
      result.channels = result.channels.map(\.saturated)
    }
    result.gap = gap ?? other.gap
    return result
  }

  private var coneRoots: [Formula] {
    Self.product(Self.toCones, channels[..<3].map(\.saturated.linear)).map {
      Formula(.pow, [$0, Formula(1.0 / 3)])
    }
  }

  // The columns of the perceptual space's matrices are what it makes of the primaries.
  private static let primaries: [SIMD3<Double>] = [[1, 0, 0], [0, 1, 0], [0, 0, 1]]
  private static let toCones = primaries.map(ColorSpace.perceptual.coordinates).map { $0 * $0 * $0 }
  private static let fromCones = primaries.map(ColorSpace.perceptual.sRGB).map { rgb in
    SIMD3(rgb.indices.map { ColorSpace.linear(rgb[$0]) })
  }

  private static func product(_ columns: [SIMD3<Double>], _ vector: [Formula]) -> [Formula] {
    (0..<3).map { row in
      let terms = zip(columns, vector).map { Formula($0[row]) * $1 }
      return terms[0] + terms[1] + terms[2]
    }
  }
}

extension Formula {
  fileprivate var saturated: Formula { Formula(.clamp, [self, 0, 1]) }

  fileprivate var linear: Formula {
    let curve = Formula(.pow, [(Formula(.max, [self, 0]) + 0.055) / 1.055, 2.4])
    return Formula(.select, [Formula(.lessOrEqual, [self, 0.04045]), self / 12.92, curve])
  }

  fileprivate var encoded: Formula {
    let curve = 1.055 * Formula(.pow, [Formula(.max, [self, 0]), Formula(1 / 2.4)]) - 0.055
    return Formula(.select, [Formula(.lessOrEqual, [self, 0.0031308]), self * 12.92, curve])
  }
}
