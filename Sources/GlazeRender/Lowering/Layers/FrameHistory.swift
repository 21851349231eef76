import GlazeCore

/// Compares the layers on the output with those of the frame before.
final class FrameHistory {
  private struct Entry {
    /// It rises from back to front.
    let order: Int
    let fingerprint: Fingerprint
    let pixels: Rect
  }

  /// Around the pixels that can differ from the last frame's.
  private(set) var damage = Rect.empty
  /// How many layers at the back stayed as they were when the picture last changed. It is never
  /// all of them, since that would be to reuse a finished frame.
  private(set) var stillCount = 0

  private var entries: [Entry] = []
  private var previous: [Entry] = []
  private var setting: Fingerprint?

  /// `places` are those of the open canvas's display list.
  func advance(to places: Range<Int>, in context: LoweringContext) {
    swap(&entries, &previous)
    entries.removeAll(keepingCapacity: true)
    let placed = context.displayList.entries
    for place in places {
      entries.append(
        Entry(
          order: placed[place].shading.node.index,
          fingerprint: placed[place].fingerprint(in: context),
          pixels: placed[place].area.pixels))
    }
    let lastSetting = setting
    setting = Self.setting(of: context)
    guard setting == lastSetting else {
      damage = context.output.picture
      stillCount = 0
      return
    }
    damage = findDamage()
    guard !damage.isEmpty else { return }
    // Glass shows changes that lie far outside it.
    if context.plan[context.plan.root].showsBackdrop { damage = context.output.picture }

    stillCount = 0
    while stillCount < min(entries.count - 1, previous.count),
      entries[stillCount].fingerprint == previous[stillCount].fingerprint
    {
      stillCount += 1
    }
    if stillCount > 0, let run = placed[places.lowerBound + stillCount].run {
      stillCount = run.lowerBound - places.lowerBound
    }
  }

  /// The next frame will count as all new.
  func forget() { setting = nil }

  /// Tells the canvas, once the still layers are on it, from any other.
  var stillContent: Fingerprint {
    var content = setting ?? Fingerprint()
    for entry in entries.prefix(stillCount) { content.add(entry.fingerprint) }
    return content
  }

  /// Walks both lists in step. An entry that has no equal in the other list has changed.
  private func findDamage() -> Rect {
    var damage = Rect.empty
    var now = entries[...]
    var before = previous[...]
    while let new = now.first, let old = before.first {
      if new.fingerprint != old.fingerprint {
        if new.order <= old.order { damage = damage.union(new.pixels) }
        if old.order <= new.order { damage = damage.union(old.pixels) }
      }
      if new.order <= old.order { now.removeFirst() }
      if old.order <= new.order { before.removeFirst() }
    }
    for entry in now { damage = damage.union(entry.pixels) }
    for entry in before { damage = damage.union(entry.pixels) }
    return damage
  }

  /// All that the picture depends on, besides its layers.
  private static func setting(of context: LoweringContext) -> Fingerprint {
    let canvas = context.builder.canvas
    var setting = Fingerprint()
    setting.add(canvas.region)
    setting.add(context.output.scale)
    setting.add(canvas.background?.components ?? -.one)
    setting.add(canvas.isUpsideDown)
    setting.add(canvas.finish.hashValue)
    return setting
  }
}
