/// The states of a scene's behaviours, and the rules by which a press is shared among them.
struct RunningBehaviors: Sendable {
  private struct Owner: Hashable {
    let layerID: String
    let kind: Kind
  }

  var all: [any BehaviorState] = []
  /// One for each of `all`.
  private var owners: [Owner] = []

  /// Takes on a scene's behaviours. Those of layers that keep their ids carry on.
  mutating func adopt(_ scene: CompiledScene, at time: Double, states: inout StateSwitches) {
    var previous = Dictionary(uniqueKeysWithValues: zip(owners, all))
    self = RunningBehaviors()
    for behavior in Kind.behaviorTypes {
      guard let stateType = behavior.stateType else { continue }
      for node in scene.nodes {
        let owner = Owner(layerID: node.id, kind: behavior.kind)
        guard let state = stateType.init(node, in: scene, continuing: previous[owner]) else {
          continue
        }
        previous[owner] = nil
        all.append(state)
        owners.append(owner)
      }
    }
    // A gesture that has gone would never see its release, and would leave its state on.
    for var gone in previous.values {
      gone.yieldPress()
      gone.release(at: time, states: &states)
    }
  }

  /// Each kind of gesture goes to the innermost layer under the pointer that has it.
  mutating func press(in frame: Frame) {
    guard let leaf = frame.interactiveLeaf(at: frame.pointer) else { return }
    for kind in Kind.behaviors {
      let node = frame.compiled.lineage(of: leaf).first { $0.behavior(kind) != nil }
      guard let node, let index = owners.firstIndex(of: Owner(layerID: node.id, kind: kind)) else {
        continue
      }
      all[index].press(in: frame)
    }
  }

  mutating func wait(until time: Double, states: inout StateSwitches) {
    for index in all.indices {
      guard all[index].wait(until: time, states: &states) else { continue }
      for other in all.indices where other != index { all[other].yieldPress() }
    }
  }
}
