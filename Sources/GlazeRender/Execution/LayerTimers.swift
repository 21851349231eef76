import GlazeCore
import GlazeGL

/// Each layer's time on the GPU, gathered without waiting for it.
package final class LayerTimers {
  /// Passes in a row that are for one layer. A group has a run before and after each of its layers.
  private struct Run {
    let timer = GPUTimer()
    var layer: Int?
    var milliseconds: Double?
  }

  private var runs: [Run] = []
  private var runCount = 0
  private var runCountOfLastFrame = 0

  package init() {}

  /// Milliseconds for each layer that was drawn, back to front, from a frame or two ago. A group's
  /// includes its layers'.
  package func milliseconds(in scene: CompiledScene) -> [(layerID: String, milliseconds: Double)] {
    var totals: [Int: Double] = [:]
    for index in 0..<runCountOfLastFrame {
      while let time = runs[index].timer.collect() { runs[index].milliseconds = time }
      guard let time = runs[index].milliseconds, let layer = runs[index].layer,
        scene.nodes.indices.contains(layer)
      else { continue }
      for node in scene.lineage(of: scene.nodes[layer]) { totals[node.index, default: 0] += time }
    }
    return totals.sorted { $0.key < $1.key }.map { (scene.nodes[$0.key].id, $0.value) }
  }

  /// Call it before each pass.
  func enter(layer: Int?) {
    if runCount > 0 {
      guard runs[runCount - 1].layer != layer else { return }
      runs[runCount - 1].timer.end()
    }
    if runCount == runs.count { runs.append(Run()) }
    runs[runCount].layer = layer
    runs[runCount].timer.begin()
    runCount += 1
  }

  func endFrame() {
    if runCount > 0 { runs[runCount - 1].timer.end() }
    runCountOfLastFrame = runCount
    runCount = 0
  }
}
