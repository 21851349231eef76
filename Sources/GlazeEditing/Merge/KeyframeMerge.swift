import GlazeCore

/// Merges a value that has keyframes in at least one version.
///
/// Keys are recognised by their times and values, so one can be retimed by one side and changed by
/// the other. A plain value stands for all keys: a change to it goes into each key that the other
/// side made of it. In the same way, a change that a side made to every key goes into the keys that
/// the other side added.
struct KeyframeMerge {
  private typealias Key = Keyframes.Key
  private typealias Change = (old: Value, new: Value)

  private let values: ThreeWay<Value>
  private let type: ValueType
  private let context: MergeContext

  init(_ values: ThreeWay<Value>, as type: ValueType, in context: MergeContext) {
    self.values = values
    self.type = type
    self.context = context
  }

  var value: Value {
    switch (values.base.track, values.ours.track, values.theirs.track) {
    case (nil, let track?, nil):
      return spreadingPlainChange(over: track, of: .ours)
    case (nil, nil, let track?):
      return spreadingPlainChange(over: track, of: .theirs)
    case (let base?, nil, nil):
      var plain = values
      plain.base = base.key(mostLike: values.ours).value
      return plain.merged(as: type, in: context)
    case (let base, _, _):
      let base = base ?? Keyframes([])
      let ours = values.ours.track ?? base.reduced(to: values.ours)
      let theirs = values.theirs.track ?? base.reduced(to: values.theirs)
      return merged(ThreeWay(base: base, ours: ours, theirs: theirs))
    }
  }

  /// `side` made keyframes of a plain value, which the other side changed.
  private func spreadingPlainChange(over track: Keyframes, of side: Side) -> Value {
    func merged(_ key: Key, preferring winner: Side, in context: MergeContext) -> Key {
      let versions = values.map { $0.track == nil ? $0 : key.value }.preferring(winner)
      return Key(time: key.time, value: versions.merged(as: type, in: context), curve: key.curve)
    }
    // A key keeps what was set in it, provided that the plain change shows in some other key.
    let trials = track.keys.map { _ in context.trial() }
    var keys = zip(track.keys, trials).map { merged($0, preferring: side, in: $1) }
    let losses = trials.map { Set($0.losses) }
    if losses[0].contains(where: { loss in losses.allSatisfy { $0.contains(loss) } }) {
      keys = track.keys.map { merged($0, preferring: .ours, in: context) }
    }
    return .keyframes(Keyframes(keys, period: track.period))
  }

  private func merged(_ tracks: ThreeWay<Keyframes>) -> Value {
    let lists = tracks.map(\.keys)
    let items = MergedItem.list(
      baseCount: lists.base.count, ours: ListAlignment(lists.base, lists.ours),
      theirs: ListAlignment(lists.base, lists.theirs), in: context.trial(),
      areTwins: { lists.ours[$0].time == lists.theirs[$1].time })
    let versions = items.map { $0.items(in: lists) }
    let surviving = versions.filter { $0.ours != nil && $0.theirs != nil }
    let periods = tracks.map(\.period)
    let changes = ThreeWay(
      base: [], ours: changes(by: .ours, to: versions), theirs: changes(by: .theirs, to: versions))

    var keys: [Key] = []
    for version in versions {
      if let ours = version.ours, let theirs = version.theirs {
        let base = version.base ?? origin(ofKeyAt: ours.time, in: lists.base)
        keys.append(merged(ThreeWay(base: base, ours: ours, theirs: theirs)))
        continue
      }
      let side: Side = version.ours == nil ? .theirs : .ours
      guard var key = version[side] else { continue }
      if let base = version.base {
        // The other side removed it. What `side` did to every key lives on in the rest.
        let expected = Self.applying(self.changes(by: side, to: surviving), to: base.value)
        let keptTime = key.time == base.time || periods.isChanged(by: side)
        if keptTime, key.curve == base.curve, key.value == expected { continue }
        context["keyframe at \(key.time.shortText) s"].leaveOut(.theirs)
        if side == .theirs { continue }
      }
      key.value = Self.applying(changes[side.other], to: key.value)
      keys.append(key)
    }

    guard let first = keys.first else { return values.pick(in: context) }
    if keys.count == 1, values.ours.track == nil || values.theirs.track == nil {
      return first.value
    }
    keys.sort { $0.time < $1.time }
    return .keyframes(Keyframes(keys, period: periods.pick(in: context["period"])))
  }

  private func merged(_ key: ThreeWay<Key>) -> Key {
    let context = context["keyframe at \(key.ours.time.shortText) s"]
    return Key(
      time: key.map(\.time).pick(in: context),
      value: key.map(\.value).merged(as: type, in: context),
      curve: key.map(\.curve).pick(in: context))
  }

  /// What a key that both sides added would have held before either changed it.
  private func origin(ofKeyAt time: Double, in base: [Key]) -> Key {
    let previous = base.last { $0.time <= time } ?? base.first
    return Key(time: time, value: previous?.value ?? values.base)
  }

  private func changes(by side: Side, to versions: [ThreeWay<Key?>]) -> [Change] {
    let plainBase = values.base.track == nil ? values.base : nil
    return versions.compactMap { version in
      guard let old = version.base?.value ?? plainBase, let new = version[side]?.value else {
        return nil
      }
      return (old, new)
    }
  }

  /// `value`, with whatever all of `changes` do alike.
  private static func applying(_ changes: [Change], to value: Value) -> Value {
    guard let first = changes.first, first.old != first.new else { return value }
    if value == first.old, changes.allSatisfy({ $0 == first }) { return first.new }
    guard let items = value.list else { return value }
    let lists = changes.map { (old: $0.old.list ?? [], new: $0.new.list ?? []) }
    guard lists.allSatisfy({ $0.old.count == items.count && $0.new.count == items.count }) else {
      return value
    }
    return .list(
      items.enumerated().map { index, item in
        applying(lists.map { ($0.old[index], $0.new[index]) }, to: item)
      })
  }
}

extension ListAlignment {
  /// A value that only one key had says more about which key this is than a time does.
  fileprivate init(_ old: [Keyframes.Key], _ new: [Keyframes.Key]) {
    let counts = Dictionary(old.map { ($0.value, 1) }, uniquingKeysWith: +)
    let isDistinct = old.map { counts[$0.value] == 1 }
    self.init(oldCount: old.count, newCount: new.count) { from, to in
      let likeness = old[from].value.similarity(to: new[to].value)
      let time = old[from].time == new[to].time ? 0.6 : 0
      let identity = likeness == 1 && isDistinct[from] ? 0.6 : 0
      return time + identity + 0.2 * likeness
    }
  }
}

extension Keyframes {
  fileprivate func key(mostLike value: Value) -> Key {
    keys.max { $0.value.similarity(to: value) < $1.value.similarity(to: value) } ?? keys[0]
  }

  /// With only the key that a side kept when it went back to a plain `value`.
  fileprivate func reduced(to value: Value) -> Keyframes {
    var key = key(mostLike: value)
    key.value = value
    return Keyframes([key], period: period)
  }
}

extension Value {
  /// The share of this value's items that `other` has in the same places.
  fileprivate func similarity(to other: Value) -> Double {
    guard let items = list, let others = other.list, !items.isEmpty else {
      return self == other ? 1 : 0
    }
    let same = zip(items, others).count { $0 == $1 || $0 == .vacancy }
    return Double(same) / Double(items.count)
  }
}
