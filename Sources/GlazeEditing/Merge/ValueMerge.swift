import GlazeCore

extension ThreeWay<Value> {
  /// Merges lists item by item, and keyframes key by key.
  func merged(as type: ValueType, in context: MergeContext) -> Value {
    guard diverges else { return changed }
    // An edit that was pasted into the source comes back written another way, and is then theirs.
    if ours.movesLike(theirs) { return theirs }
    if all.contains(where: { $0.track != nil }) {
      let canMerge = context.blendsValues || all.allSatisfy { $0.track != nil }
      return canMerge ? KeyframeMerge(self, as: type, in: context).value : pick(in: context)
    }
    guard let lists = mapAll(\.list), Set(lists.all.map(\.count)).count == 1 else {
      return pick(in: context)
    }
    guard type == .vector || type == .color else { return lists.mergedItems(of: type, in: context) }
    // Half of one point and half of another would be a point that nobody chose.
    let trial = context.trial()
    let blend = lists.mergedItems(of: type, in: trial)
    return context.blendsValues && trial.losses.isEmpty ? blend : pick(in: context)
  }
}

extension ThreeWay<Value?> {
  /// Merges what a part gives for `parameter`, where nil leaves the parameter out.
  func merged(for parameter: Parameter, in context: MergeContext) -> Value? {
    guard diverges else { return changed }
    var values = self
    // Two sides that each set one coordinate of a default both began from that default.
    if base == nil, !all.contains(parameter.defaultValue) { values.base = parameter.defaultValue }
    return values.mergedIfPresent(in: context) { $0.merged(as: parameter.type, in: context) }
  }
}

extension ThreeWay<[Value]> {
  /// The three lists are equally long.
  fileprivate func mergedItems(of type: ValueType, in context: MergeContext) -> Value {
    let isBezierVertex = MeshGradient.bezierPoints.type == .list(type)
    let itemType = if case .list(let item, _) = type { item } else { ValueType.number }
    let items = base.indices.map { index -> Value in
      let item = map { $0[index] }
      guard item.diverges else { return item.changed }
      // An automatic handle only followed some vertex, so a handle that was placed outranks it.
      if isBezierVertex, index > 0, let side = context.sideWithAutomaticHandles {
        return item[side.other]
      }
      return item.merged(as: itemType, in: context[index])
    }
    return .list(items)
  }
}
