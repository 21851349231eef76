import GlazeCore
import Glibc

/// All that a picture can touch, before anti-aliasing.
///
/// A rectangle alone would grow with every turn and every blur, so that nesting them would cost far
/// more than their sum. So it is also held within a circle, which a turn does not enlarge, and whose
/// blurs add up as variances.
struct Extent {
  private(set) var bounds = Rect.empty
  private var center = Vector.zero
  private var radius = 0.0
  /// Of the Gaussian that softens the circle.
  private var variance = 0.0

  /// In deviations. Faint shadows end sooner, but no sooner than this: their tails add up where they
  /// are stacked, and here a stack that comes to full black leaves a third of an 8-bit level.
  private static let reachOfFaintShadow = 3.0

  static var empty: Extent { Extent(.empty) }

  init(_ rect: Rect) {
    guard !rect.isEmpty else { return }
    bounds = rect
    center = rect.center
    radius = rect.size.length / 2
  }

  func union(_ other: Extent) -> Extent {
    guard !bounds.isEmpty else { return other }
    guard !other.bounds.isEmpty else { return self }
    var union = Extent(bounds.union(other.bounds))
    union.radius = max(
      (center - union.center).length + radius, (other.center - union.center).length + other.radius)
    union.variance = max(variance, other.variance)
    return union
  }

  func intersection(_ rect: Rect) -> Extent {
    var overlap = self
    overlap.bounds = bounds.intersection(rect)
    return overlap.bounds.isEmpty ? .empty : overlap
  }

  /// `reach` is in deviations.
  func blurred(by deviation: Double, reach: Double = Shadow.reach) -> Extent {
    guard !bounds.isEmpty else { return self }
    var blurred = self
    blurred.bounds = bounds.outset(by: reach * deviation)
    blurred.variance += deviation * deviation
    return blurred.trimmed
  }

  /// The extent of the shadow that it casts.
  func shadow(deviation: Double, offset: Vector, opacity: Double) -> Extent {
    guard !bounds.isEmpty else { return self }
    var caster = self
    caster.bounds = bounds.offset(by: offset)
    caster.center += offset
    // Each shadow of a shadow multiplies its Gaussian tail by up to 1 + opacity. A tail of n such
    // steps is as strong as before at n times this distance further out.
    if variance > 0 { caster.radius += deviation * (2 * log(1 + opacity)).squareRoot() }
    let reach = Self.reachOfFaintShadow + (Shadow.reach - Self.reachOfFaintShadow) * opacity
    return caster.blurred(by: deviation, reach: reach)
  }

  /// As seen from the layer's parent.
  func placed(_ placement: Frame.Placement, keepsShapes: Bool) -> Extent {
    let mapped = placement.local.apply(to: bounds)
    guard keepsShapes, !mapped.isEmpty, let newCenter = placement.local.apply(to: center) else {
      return Extent(mapped)
    }
    var placed = self
    placed.bounds = mapped
    placed.center = newCenter
    placed.radius *= placement.scale
    placed.variance *= placement.scale * placement.scale
    return placed.trimmed
  }

  private var trimmed: Extent {
    let reach = radius + Shadow.reach * variance.squareRoot()
    return intersection(Rect(min: center, max: center).outset(by: reach))
  }
}
