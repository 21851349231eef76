import Glibc

extension Tilt {
  /// Level with the pointer at the centre; the edge that it nears dips.
  package init(pointer: Vector, canvas: Vector) {
    self.init(deflection: 2 * pointer / pointwiseMax(canvas, .one) - 1)
  }

  /// From a position that runs from −1 to 1, right and down.
  package init(deflection: Vector) {
    let angles = deflection.clamped(lowerBound: -.one, upperBound: .one) * (.pi / 4)
    self.init(roll: angles.x, pitch: angles.y)
  }

  /// The inverse of `init(gravity:)`.
  package var gravity: SIMD3<Double> {
    SIMD3(cos(pitch) * sin(roll), -sin(pitch), -cos(pitch) * cos(roll))
  }

  /// This tilt for someone to whom `center` is level. Each angle is from −π to π.
  package func relative(to center: Tilt) -> Tilt {
    Tilt(
      roll: (roll - center.roll).remainder(dividingBy: 2 * .pi),
      pitch: (pitch - center.pitch).remainder(dividingBy: 2 * .pi))
  }

  /// Part of the way to `target`, by the short way round.
  package func blended(toward target: Tilt, by amount: Double) -> Tilt {
    guard amount < 1 else { return target }
    let step = target.relative(to: self)
    return Tilt(roll: roll + step.roll * amount, pitch: pitch + step.pitch * amount)
      .relative(to: .level)
  }
}
