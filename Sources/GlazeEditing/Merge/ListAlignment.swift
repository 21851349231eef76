/// What an item holds, for telling how alike two items are.
struct Traits: Equatable {
  private var hashes: Set<Int> = []

  var isEmpty: Bool { hashes.isEmpty }

  /// `place` says where in the item the trait is.
  mutating func insert(_ trait: some Hashable, at place: some Hashable) {
    var hasher = Hasher()
    hasher.combine(trait)
    hasher.combine(place)
    hashes.insert(hasher.finalize())
  }

  /// Dice's coefficient: from 0, with nothing in common, to 1.
  func similarity(to other: Traits) -> Double {
    let shared = hashes.count(where: other.hashes.contains)
    return shared == 0 ? 0 : Double(2 * shared) / Double(hashes.count + other.hashes.count)
  }
}

/// Which item of an old list each item of a new one is, where items have no names to go by.
struct ListAlignment {
  /// For each new item, its index in the old list; nil for one that was added.
  private(set) var origins: [Int?]

  /// What any pair is worth, so that an item counts as changed unless another fits clearly better.
  private static let pairBonus = 0.3
  /// How much further an item can shift than the lengths of the lists demand.
  private static let slack = 16
  /// Past this many comparisons, items are paired by index.
  private static let comparisonLimit = 4_000_000

  /// For items that keep their order: the pairs with the highest total `similarity`, by Needleman
  /// and Wunsch's method within a band. Items whose similarity is nil are never paired.
  init(oldCount: Int, newCount: Int, similarity: (_ old: Int, _ new: Int) -> Double?) {
    origins = Array(repeating: nil, count: newCount)
    let growth = newCount - oldCount
    let shifts = (min(growth, 0) - Self.slack)...(max(growth, 0) + Self.slack)
    guard oldCount * shifts.count <= Self.comparisonLimit else {
      for index in 0..<min(oldCount, newCount) where similarity(index, index) != nil {
        origins[index] = index
      }
      return
    }

    // Each cell holds the best total for the two lists from a pair of indices onward.
    var cells = Array(repeating: (total: 0.0, isPair: false), count: oldCount * shifts.count)
    func cell(_ old: Int, _ new: Int) -> Int? {
      guard old < oldCount, new < newCount, shifts.contains(new - old) else { return nil }
      return old * shifts.count + new - old - shifts.lowerBound
    }
    func total(_ old: Int, _ new: Int) -> Double { cell(old, new).map { cells[$0].total } ?? 0 }
    for old in (0..<oldCount).reversed() {
      for new in shifts.reversed().map({ old + $0 }) where new >= 0 {
        guard let index = cell(old, new) else { continue }
        cells[index].total = max(total(old + 1, new), total(old, new + 1))
        guard let likeness = similarity(old, new) else { continue }
        // Of pairs that are equally alike, the nearest wins.
        let distance = 1e-7 * Double(abs(new - old))
        let paired = Self.pairBonus + likeness - distance + total(old + 1, new + 1)
        if paired >= cells[index].total { cells[index] = (paired, true) }
      }
    }

    var old = 0
    var new = 0
    while let index = cell(old, new) {
      if cells[index].isPair {
        origins[new] = old
        old += 1
        new += 1
      } else if total(old + 1, new) >= total(old, new + 1) {
        old += 1
      } else {
        new += 1
      }
    }
  }

  /// Whether the old item at `index` has a counterpart.
  func keeps(_ index: Int) -> Bool { origins.contains(index) }

  /// Counts the old item at `index` as removed, and its counterpart as added.
  mutating func unpair(_ index: Int) { origins = origins.map { $0 == index ? nil : $0 } }

  /// For items that may have been reordered: first the unchanged ones that kept their order, then
  /// the most alike of the pairs that `canPair` allows.
  init(
    old: [Traits], new: [Traits],
    canPair: (_ old: Int, _ new: Int, _ similarity: Double) -> Bool
  ) {
    self.init(oldCount: old.count, newCount: new.count) { old[$0] == new[$1] ? 1 : nil }
    var free = Set(old.indices).subtracting(origins.compactMap { $0 })
    var candidates: [(similarity: Double, old: Int, new: Int)] = []
    for index in new.indices where origins[index] == nil {
      for origin in free {
        let similarity = old[origin].similarity(to: new[index])
        if canPair(origin, index, similarity) { candidates.append((similarity, origin, index)) }
      }
    }
    candidates.sort { ($1.similarity, $0.old, $0.new) < ($0.similarity, $1.old, $1.new) }
    for pair in candidates where origins[pair.new] == nil && free.contains(pair.old) {
      origins[pair.new] = pair.old
      free.remove(pair.old)
    }
  }
}
