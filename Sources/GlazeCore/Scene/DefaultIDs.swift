/// Counts off the ids that layers get when they have none: `layer1`, `layer2`…, and `mask1`,
/// `mask2`… within masks, so that adding a mask renames no other layer.
package struct DefaultIDs {
  private var layerCount = 0
  private var maskCount = 0

  package init() {}

  /// Call it once for every layer, named or not, in the order of `Scene.allLayers`.
  package mutating func next(isInMask: Bool) -> String {
    if isInMask {
      maskCount += 1
      return "mask\(maskCount)"
    }
    layerCount += 1
    return "layer\(layerCount)"
  }

  /// `layer` or `mask` for an id of this form, and nil for any other.
  package static func stem(of id: String) -> String? {
    ["layer", "mask"].first { stem in
      id.hasPrefix(stem) && Int(id.dropFirst(stem.count).prefix { $0 != "_" }) != nil
    }
  }
}
