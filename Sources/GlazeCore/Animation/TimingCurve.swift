/// A cubic Bézier from (0, 0) to (1, 1) that maps elapsed time to progress.
public struct TimingCurve: Hashable, Sendable {
  package var first: Vector
  package var second: Vector

  public init(_ x1: Double, _ y1: Double, _ x2: Double, _ y2: Double) {
    first = Vector(x1, y1)
    second = Vector(x2, y2)
  }

  public static let linear = TimingCurve(0, 0, 1, 1)
  public static let easeIn = TimingCurve(0.42, 0, 1, 1)
  public static let easeOut = TimingCurve(0, 0, 0.58, 1)
  public static let easeInOut = TimingCurve(0.42, 0, 0.58, 1)

  package static let named: [(name: String, curve: TimingCurve)] = [
    ("linear", linear), ("easeIn", easeIn), ("easeOut", easeOut), ("easeInOut", easeInOut),
  ]

  package func value(at time: Double) -> Double {
    guard time > 0 else { return 0 }
    guard time < 1 else { return 1 }
    // x rises with the parameter, but its slope can be zero, which would throw Newton's method.
    var (parameter, step) = (0.5, 0.25)
    for _ in 0..<36 {
      parameter += point(at: parameter).x < time ? step : -step
      step /= 2
    }
    return point(at: parameter).y
  }

  private func point(at t: Double) -> Vector {
    3 * t * (1 - t) * ((1 - t) * first + t * second) + t * t * t
  }

  func validate() throws {
    guard (0...1).contains(first.x), (0...1).contains(second.x),
      (-10...10).contains(first.y), (-10...10).contains(second.y)
    else { throw Diagnostic("a curve's x1 and x2 run from 0 to 1, and y1 and y2 from -10 to 10") }
  }
}
