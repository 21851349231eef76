import GlazeCore

/// A key among the values of a part that has its states folded in: `opacity`, or `opacity@pressed`.
///
/// A state names its values by paths, which go wrong when a layer is renamed, an effect moves or a
/// mesh gains a row. So for the time of a merge, each of them is kept in the part that it changes.
struct FoldedKey: CustomStringConvertible {
  let parameter: String
  let state: String?

  init(_ parameter: String, in state: String?) {
    self.parameter = parameter
    self.state = state
  }

  init(_ text: String) {
    parameter = String(text.prefix { $0 != "@" })
    state = parameter == text ? nil : String(text.dropFirst(parameter.count + 1))
  }

  var text: String { state.map { "\(parameter)@\($0)" } ?? parameter }
  var description: String { state.map { "\(parameter) in state '\($0)'" } ?? parameter }
}

extension Scene {
  /// With the values of the states in `names` copied into their parts, and with no states.
  func foldingStates(_ names: Set<String>) -> Scene {
    var scene = self
    scene.states = []
    for state in states where names.contains(state.name) {
      for (path, value) in state.values {
        scene[path.owner]?.values[FoldedKey(path.name, in: state.name).text] = value
      }
    }
    return scene
  }

  /// With `states`, which get their values back from the parts.
  func unfolding(_ states: [State]) -> Scene {
    var scene = self
    scene.states = states
    for (owner, part) in parts {
      for (text, value) in part.values {
        let key = FoldedKey(text)
        guard let index = states.firstIndex(where: { $0.name == key.state }) else { continue }
        scene.states[index].values[ValuePath(owner, key.parameter)] = value
        scene[owner]?.values[text] = nil
      }
    }
    return scene
  }
}
