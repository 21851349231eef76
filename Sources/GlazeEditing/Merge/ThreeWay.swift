/// One of the two versions that a merge joins.
enum Side: CaseIterable {
  case ours, theirs

  var other: Side { self == .ours ? .theirs : .ours }
}

/// The same thing in the two versions that are merged, and in the base that both began from.
struct ThreeWay<Item> {
  var base: Item
  var ours: Item
  var theirs: Item

  var all: [Item] { [base, ours, theirs] }

  subscript(side: Side) -> Item { side == .ours ? ours : theirs }

  func map<Result>(_ transform: (Item) throws -> Result) rethrows -> ThreeWay<Result> {
    try ThreeWay<Result>(
      base: transform(base), ours: transform(ours), theirs: transform(theirs))
  }

  /// Nil unless `transform` gives a result for all three.
  func mapAll<Result>(_ transform: (Item) -> Result?) -> ThreeWay<Result>? {
    guard let base = transform(base), let ours = transform(ours), let theirs = transform(theirs)
    else { return nil }
    return ThreeWay<Result>(base: base, ours: ours, theirs: theirs)
  }

  /// With `side` in the place of ours, where it wins every conflict.
  func preferring(_ side: Side) -> ThreeWay {
    ThreeWay(base: base, ours: self[side], theirs: self[side.other])
  }
}

extension ThreeWay where Item: Equatable {
  func isChanged(by side: Side) -> Bool { self[side] != base }

  /// Whether both sides changed it, and differently.
  var diverges: Bool { ours != base && theirs != base && ours != theirs }

  /// The version that was changed; ours if both were.
  var changed: Item { ours == base ? theirs : ours }

  /// Merges an item that has no parts to merge one by one.
  func pick(in context: MergeContext) -> Item {
    if diverges { context.leaveOut(.theirs) }
    return changed
  }

  /// Merges an item that a side may have added or removed. `merge` is for one that all three have.
  func mergedIfPresent<Wrapped>(
    in context: MergeContext, by merge: (ThreeWay<Wrapped>) -> Wrapped
  ) -> Wrapped? where Item == Wrapped? {
    guard diverges, let present = mapAll({ $0 }) else { return pick(in: context) }
    return merge(present)
  }
}
