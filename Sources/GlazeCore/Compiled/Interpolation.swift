/// How a value's numbers pass from one keyframe or state to another.
enum Interpolation: Sendable {
  /// Each number in a straight line.
  case numbers
  /// Four numbers at a time, in the perceptual space, as SwiftUI animates a colour.
  case colors

  init(of type: ValueType) { self = type.leaf == .color ? .colors : .numbers }

  /// Fills `slot` with a blend of the numbers that begin at the offsets `from` and `to`.
  func blend(_ values: inout [Double], from: Int, to: Int, by amount: Double, into slot: Slot) {
    switch self {
    case .numbers:
      for index in 0..<slot.count {
        let start = values[from + index]
        values[slot.offset + index] = start + (values[to + index] - start) * amount
      }
    case .colors:
      for index in stride(from: 0, to: slot.count, by: 4) {
        let start = PremultipliedColor(in: values, at: from + index)
        let end = PremultipliedColor(in: values, at: to + index)
        let components = start.blended(toward: end, by: amount).components
        for channel in 0..<4 { values[slot.offset + index + channel] = components[channel] }
      }
    }
  }
}

extension PremultipliedColor {
  /// The four of a frame's numbers that begin at `offset`.
  init(in values: [Double], at offset: Int) {
    self.init(
      components: SIMD4(values[offset], values[offset + 1], values[offset + 2], values[offset + 3]))
  }
}
