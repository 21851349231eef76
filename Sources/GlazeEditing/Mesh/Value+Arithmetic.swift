import GlazeCore

/// Arithmetic that reaches through keyframes and formulas, so that an edit keeps an animation.
extension Value {
  var track: Keyframes? { if case .keyframes(let track) = self { track } else { nil } }

  /// Changes the value, or that of each of its keyframes.
  func mappingKeys(_ change: (Value) throws -> Value) rethrows -> Value {
    guard var track else { return try change(self) }
    for index in track.keys.indices {
      track.keys[index].value = try track.keys[index].value.mappingKeys(change)
    }
    return .keyframes(track)
  }

  /// Changes a list's items, in each keyframe if it has them.
  func mappingItems(_ change: (inout [Value]) throws -> Void) rethrows -> Value {
    try mappingKeys { value in
      guard var items = value.list else { return value }
      try change(&items)
      return .list(items)
    }
  }

  /// A point moved by `offset`. A coordinate that moves is rounded to `places`.
  func moved(by offset: Vector, places: Int) -> Value {
    mappingItems { coordinates in
      for axis in 0..<2 where offset[axis].rounded(places: 9) != 0 {
        coordinates[axis] = coordinates[axis].mappingKeys {
          $0.adding(offset[axis], places: places)
        }
      }
    }
  }

  /// Halfway between two points or two colours, at every moment.
  func midpoint(with other: Value, in palette: Palette) -> Value {
    func halfway(_ a: Value, _ b: Value) -> Value { a.midpoint(with: b, in: palette) }
    guard self != other else { return self }
    switch (self, other) {
    case (.keyframes(var a), .keyframes(let b)) where a.keepsTime(with: b):
      for key in a.keys.indices {
        a.keys[key].value = halfway(a.keys[key].value, b.keys[key].value)
      }
      return .keyframes(a)
    case (.keyframes, _):
      return mappingKeys { halfway($0, other) }
    case (_, .keyframes):
      return other.mappingKeys { halfway(self, $0) }
    case (.color(let a), .color(let b)):
      let sum =
        a.premultiplied(in: palette).components + b.premultiplied(in: palette).components
      let mean = PremultipliedColor(components: sum / 2)
      return .color(Color(roundingComponents: SIMD4(mean.straightRGB, mean.alpha)))
    case (.color, _), (.list, _):
      let (a, b) = (components(in: palette), other.components(in: palette))
      // A colour's alpha can be left out.
      return .list(zip(a + [1], b + [1]).prefix(max(a.count, b.count)).map(halfway))
    default:
      guard let a = formula, let b = other.formula else { return self }
      return Value((a + b) / 2)
    }
  }

  private var formula: Formula? {
    if case .formula(let formula) = self { formula } else { number.map { Formula($0) } }
  }

  private func components(in palette: Palette) -> [Value] {
    guard let rgba = color?.components(in: palette) else { return list ?? [] }
    return (0..<4).map { .number(rgba[$0]) }
  }

  private func adding(_ amount: Double, places: Int) -> Value {
    guard case .formula(let formula) = self else {
      return number.map { .number(($0 + amount).rounded(places: places)) } ?? self
    }
    let (moving, constant) = formula.splittingConstant
    let sum = (constant + amount).rounded(places: places)
    return Value(sum == 0 ? moving : sum > 0 ? moving + Formula(sum) : moving - Formula(-sum))
  }
}

extension Formula {
  /// Takes off a constant that is added last, so that drag after drag leaves one offset.
  fileprivate var splittingConstant: (rest: Formula, constant: Double) {
    let (whole, last): (Formula, [Formula]) = reduce { term, operands in
      switch term {
      case .number(let number): (Formula(number), [])
      case .variable(let variable): (Formula(variable), [])
      case .operation(let operation): (Formula(operation, operands.map(\.0)), operands.map(\.0))
      }
    }
    guard let constant = last.last?.constant else { return (whole, 0) }
    return switch terms.last {
    case .operation(.add): (last[0], constant)
    case .operation(.subtract): (last[0], -constant)
    default: (whole, 0)
    }
  }
}

extension Keyframes {
  fileprivate func keepsTime(with other: Keyframes) -> Bool {
    period == other.period
      && keys.elementsEqual(other.keys) { $0.time == $1.time && $0.curve == $1.curve }
  }
}

extension Color {
  /// The nearest colour that is short to write. Alpha is straight.
  init(roundingComponents rgba: SIMD4<Double>) {
    let rgba = rgba.clamped(lowerBound: .zero, upperBound: .one)
    let rgb = (rgba * 255).rounded(.toNearestOrEven) / 255
    self.init(red: rgb.x, green: rgb.y, blue: rgb.z, opacity: rgba.w.rounded(places: 3))
  }
}
