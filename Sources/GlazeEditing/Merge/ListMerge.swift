/// One item of a merged list, as its index in each version that has it.
typealias MergedItem = ThreeWay<Int?>

extension MergedItem {
  /// Whether it was in the base, and `side` no longer has it.
  func isRemoved(by side: Side) -> Bool { base != nil && self[side] == nil }

  var isRemoved: Bool { Side.allCases.contains(where: isRemoved(by:)) }

  func items<Element>(in lists: ThreeWay<[Element]>) -> ThreeWay<Element?> {
    ThreeWay<Element?>(
      base: base.map { lists.base[$0] }, ours: ours.map { lists.ours[$0] },
      theirs: theirs.map { lists.theirs[$0] })
  }

  /// The items of a list that neither side added to, shortened or reordered.
  static func unmoved(_ count: Int) -> [MergedItem] {
    (0..<count).map { MergedItem(base: $0, ours: $0, theirs: $0) }
  }

  /// Every item that either side has, in the merged order. Two additions that `areTwins` are one
  /// item. Both closures take our index and then theirs.
  static func list(
    baseCount: Int, ours: ListAlignment, theirs: ListAlignment, in context: MergeContext,
    areTwins: (Int, Int) -> Bool, oursComesFirst: (Int, Int) -> Bool = { _, _ in false }
  ) -> [MergedItem] {
    // An item's key is its index in the base, or a number past those if it was added.
    let ourKeys = ours.origins.enumerated().map { $1 ?? baseCount + $0 }
    var untwinned = ours.origins.indices.filter { ours.origins[$0] == nil }
    let theirKeys = theirs.origins.enumerated().map { index, origin -> Int in
      if let origin { return origin }
      guard let twin = untwinned.firstIndex(where: { areTwins($0, index) }) else {
        return baseCount + ourKeys.count + index
      }
      return ourKeys[untwinned.remove(at: twin)]
    }
    let keys = ThreeWay<[Int]>(base: Array(0..<baseCount), ours: ourKeys, theirs: theirKeys)
    let indices = keys.map(\.indexByElement)
    return keys.mergedOrder(in: context, oursComesFirst: oursComesFirst).map { key in
      indices.map { $0[key] }
    }
  }
}

extension ThreeWay {
  /// Every key that either side has, with both sides' reordering. A key that only one side has
  /// stays behind its predecessor there, or at the end. Where both have such keys in one gap,
  /// `oursComesFirst` decides, given our index and theirs.
  func mergedOrder<Key: Hashable>(
    in context: MergeContext, oursComesFirst: (Int, Int) -> Bool = { _, _ in false }
  ) -> [Key] where Item == [Key] {
    let shared = Set(ours).intersection(theirs)
    let order = map { $0.filter(shared.contains) }.mergedPermutation(in: context)
    let gaps = map { Gaps(in: $0, around: shared) }

    func interleaved(_ gap: (Gaps<Key>) -> Range<Int>?) -> [Key] {
      var ourRest = gap(gaps.ours) ?? 0..<0
      var theirRest = gap(gaps.theirs) ?? 0..<0
      var keys: [Key] = []
      while let our = ourRest.first, let their = theirRest.first {
        let isOurTurn = oursComesFirst(our, their)
        keys.append(isOurTurn ? ours[ourRest.removeFirst()] : theirs[theirRest.removeFirst()])
      }
      return keys + ours[ourRest] + theirs[theirRest]
    }
    var keys = interleaved { $0.leading }
    for key in order { keys += [key] + interleaved { $0.following[key] } }
    return keys + interleaved { $0.trailing }
  }

  /// Both sides have the same keys. Two of them change places if either side swapped them.
  private func mergedPermutation<Key: Hashable>(in context: MergeContext) -> [Key]
  where Item == [Key] {
    guard diverges else { return changed }
    let indices = map(\.indexByElement)
    func precedes(_ first: Key, _ second: Key) -> Bool {
      let verdicts = indices.map { index -> Bool? in
        guard let a = index[first], let b = index[second] else { return nil }
        return a < b
      }
      return verdicts.changed == true
    }
    let ranks = ours.map { key in ours.count { precedes($0, key) } }
    // Equal ranks mean a cycle, which no order satisfies.
    guard Set(ranks).count == ranks.count else { return pick(in: context["order"]) }
    return zip(ranks, ours).sorted { $0.0 < $1.0 }.map(\.1)
  }
}

/// The runs of a list's indices that lie before, between and after some of its keys.
private struct Gaps<Key: Hashable> {
  var leading: Range<Int>?
  var following: [Key: Range<Int>] = [:]
  var trailing: Range<Int>

  init(in keys: [Key], around anchors: Set<Key>) {
    let indices = keys.indices.filter { anchors.contains(keys[$0]) }
    leading = indices.first.map { 0..<$0 }
    for (index, next) in zip(indices, indices.dropFirst()) {
      following[keys[index]] = index + 1..<next
    }
    trailing = (indices.last.map { $0 + 1 } ?? 0)..<keys.count
  }
}

extension Array where Element: Hashable {
  fileprivate var indexByElement: [Element: Int] {
    Dictionary(zip(self, indices)) { first, _ in first }
  }
}
