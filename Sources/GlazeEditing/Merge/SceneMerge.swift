import GlazeCore

/// A three-way merge of scenes: two sets of changes to one base, joined value by value.
///
/// Layers, effects, keyframes, a mesh's rows and a gradient's stops are first recognised across the
/// versions, so a change finds its value wherever the other side has moved it. The result is always
/// a valid scene. Every change that it lacks is named in `leftOut(of:)`, so that the caller can
/// keep the version that has it.
///
/// Our layers must have the ids that they have in the base; theirs need not.
struct SceneMerge {
  enum Policy {
    /// Takes all that it can from both sides. In a conflict, ours wins.
    case keepBoth
    /// Any value that they changed is theirs, whole.
    case yieldToTheirs
  }

  private(set) var scene: Scene
  private var losses: [MergeContext.Loss] = []

  init(base: Scene, ours: Scene, theirs: Scene, policy: Policy = .keepBoth) {
    let scenes = ThreeWay(base: base, ours: ours, theirs: theirs)
    scene = scenes.changed
    guard scenes.diverges else { return }
    let winner: Side = policy == .keepBoth ? .ours : .theirs
    var context = MergeContext(blendsValues: policy == .keepBoth)
    if let merged = Self.merged(scenes, preferring: winner, in: context) {
      scene = merged
    } else {
      context = context.trial()
      scene = scenes.preferring(winner).pick(in: context)
    }
    losses = context.losses
    guard winner == .theirs else { return }
    for index in losses.indices { losses[index].side = losses[index].side.other }
  }

  /// The places where the result lacks a change that `side` made.
  func leftOut(of side: Side) -> [String] {
    var seen: Set<String> = []
    return losses.filter { $0.side == side && seen.insert($0.place).inserted }.map(\.place)
  }

  private static func merged(
    _ originals: ThreeWay<Scene>, preferring winner: Side, in context: MergeContext
  ) -> Scene? {
    let states = StateMerge(originals.map(\.states).preferring(winner), in: context["states"])
    // `preferring` twice puts the sides back, as it is their ids that the result must have.
    var scenes = states.folding(originals.preferring(winner)).preferring(winner)
    let names = LayerNames(scenes)
    scenes.base.layers = names.renamed(scenes.base.layers)
    scenes.ours.layers = names.renamed(scenes.ours.layers)
    scenes = scenes.preferring(winner)

    var scene = originals.theirs
    scene.settings = scenes.map(\.settings).merged(in: context)
    var context = context
    context.palette = scene.palette
    guard let layers = LayerMerge.layers(scenes.map(\.layers), in: context) else { return nil }
    scene.layers = layers
    return repaired(scene, states: states.states, from: scenes.ours, in: context)
  }

  /// Changes that are each valid need not be so together, as with a gradient's stops that end up
  /// out of order. The paint at fault, or else its whole layer, then goes back to ours.
  private static func repaired(
    _ folded: Scene, states: [State], from ours: Scene, in context: MergeContext
  ) -> Scene? {
    var folded = folded
    while true {
      let scene = folded.unfolding(states)
      do {
        try scene.validate()
        return scene
      } catch {
        guard let owner = Diagnostic(error).path?.owner, let id = owner.layerID,
          let merged = folded[layer: id], var layer = ours[layer: id]
        else { return nil }
        if owner == .paint(id), let paint = layer.paint, paint != merged.paint {
          layer = merged
          layer.paint = paint
        }
        layer.layers = merged.layers
        layer.mask = merged.mask
        guard layer != merged else { return nil }
        folded[layer: id] = layer
        context[id].leaveOut(.theirs)
      }
    }
  }
}
