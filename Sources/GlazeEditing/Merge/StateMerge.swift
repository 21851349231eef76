import GlazeCore

/// Merges states by name. Their values are merged along with the parts that they change.
struct StateMerge {
  /// Without their values.
  private(set) var states: [State] = []
  /// The states that stay although they removed them, because we changed them.
  private var rescued: Set<String> = []

  init(_ lists: ThreeWay<[State]>, in context: MergeContext) {
    for name in lists.map({ $0.map(\.name) }).mergedOrder(in: context) {
      let state = lists.map { list in list.first { $0.name == name } }
      let content = state.map { $0.map(Content.init) }
      if state.base != nil, state.ours == nil || state.theirs == nil {
        guard content.pick(in: context[name]) != nil else { continue }
        rescued.insert(name)
      }
      let animation = state.map { $0?.animation ?? state.base?.animation ?? .default }
      states.append(State(name, animation: animation.pick(in: context[name]), values: [:]))
    }
  }

  /// The scenes with the values of the merged states in their parts.
  func folding(_ scenes: ThreeWay<Scene>) -> ThreeWay<Scene> {
    let names = Set(states.map(\.name))
    var folded = scenes.map { $0.foldingStates(names) }
    // Left out of the base, a rescued state's values count as our additions, and all stay.
    folded.base = scenes.base.foldingStates(names.subtracting(rescued))
    return folded
  }

  /// What a state holds, whatever its layers are called and wherever their effects have moved.
  private struct Content: Equatable {
    var animation: Animation
    var counts: [String: [Value: Int]] = [:]

    init(_ state: State) {
      animation = state.animation
      for (path, value) in state.values { counts[path.name, default: [:]][value, default: 0] += 1 }
    }
  }
}
