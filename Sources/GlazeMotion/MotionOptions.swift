import GlazeCore

package struct MotionOptions: Hashable, Sendable {
  package static let rates = 0.1...1000

  package var source: MotionSource
  /// Readings a second. By default 15, or 60 from a gamepad.
  package var rate: Double?
  /// How the sensor's device is turned. The pointer and a gamepad are not affected.
  package var orientation: MotionOrientation
  /// Whether the first reading counts as level.
  package var recenters: Bool

  package init(
    source: MotionSource = .pointer, rate: Double? = nil,
    orientation: MotionOrientation = .portrait, recenters: Bool = false
  ) {
    self.source = source
    self.rate = rate
    self.orientation = orientation
    self.recenters = recenters
  }

  /// Seconds between readings.
  func interval() throws -> Double {
    let rate = rate ?? (source == .gamepad ? 60 : 15)
    guard Self.rates.contains(rate) else {
      let (lowest, highest) = (Self.rates.lowerBound.shortText, Self.rates.upperBound.shortText)
      throw Diagnostic(
        "the motion rate runs from \(lowest) to \(highest) readings a second, not \(rate.shortText)"
      )
    }
    return 1 / rate
  }
}

/// How a device is turned under an upright picture, by UIKit's names for a device's orientation.
package enum MotionOrientation: String, CaseIterable, Sendable {
  /// The way its sensor counts as upright, which for a laptop is wider than tall.
  case portrait
  /// Its top edge is on the left.
  case landscapeLeft
  case portraitUpsideDown
  /// Its top edge is on the right.
  case landscapeRight

  /// The picture's tilt, given the device's.
  func apply(to tilt: Tilt) -> Tilt {
    let g = tilt.gravity
    let turned: SIMD3<Double>
    switch self {
    case .portrait: return tilt
    case .landscapeLeft: turned = SIMD3(-g.y, g.x, g.z)
    case .portraitUpsideDown: turned = SIMD3(-g.x, -g.y, g.z)
    case .landscapeRight: turned = SIMD3(g.y, -g.x, g.z)
    }
    return Tilt(gravity: turned) ?? tilt
  }
}
