/// A quick 64-bit digest of what something was made from, to tell when it must be made again.
package struct Fingerprint: Hashable, Sendable {
  @usableFromInline var bits: UInt64 = 0x243F_6A88_85A3_08D3

  @inlinable package init() {}

  @inlinable package mutating func add(bits word: UInt64) {
    let product = (bits ^ word).multipliedFullWidth(by: 0x9E37_79B9_7F4A_7C15)
    bits = (product.high ^ product.low) &+ 0xD1B5_4A32_D192_ED03
  }

  @inlinable package mutating func add(_ number: Int) {
    add(bits: UInt64(truncatingIfNeeded: number))
  }
  @inlinable package mutating func add(_ number: Double) { add(bits: number.bitPattern) }
  @inlinable package mutating func add(_ flag: Bool) { add(bits: flag ? 1 : 0) }
  @inlinable package mutating func add(_ other: Fingerprint) { add(bits: other.bits) }

  // One generic method would do, but other modules would not get it specialised.
  @inlinable package mutating func add(_ numbers: SIMD2<Double>) {
    add(numbers.x)
    add(numbers.y)
  }

  @inlinable package mutating func add(_ numbers: SIMD3<Double>) {
    add(SIMD2(numbers.x, numbers.y))
    add(numbers.z)
  }

  @inlinable package mutating func add(_ numbers: SIMD4<Double>) {
    add(numbers.lowHalf)
    add(numbers.highHalf)
  }
}
