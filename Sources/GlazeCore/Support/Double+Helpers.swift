import Glibc

extension Comparable {
  @inlinable package func clamped(to range: ClosedRange<Self>) -> Self {
    min(max(self, range.lowerBound), range.upperBound)
  }
}

extension Double {
  /// The shortest text that reads back as this number, with no `.0` on a whole one.
  package var shortText: String {
    self == rounded() && magnitude < 1e15 ? String(Int(self)) : String(self)
  }

  package func rounded(places: Int) -> Double {
    let factor = pow(10, Double(places))
    return (self * factor).rounded() / factor
  }

  /// The remainder that has the divisor's sign, so that loops run the same before time 0.
  package func wrapped(to period: Double) -> Double {
    self - period * (self / period).rounded(.down)
  }
}
