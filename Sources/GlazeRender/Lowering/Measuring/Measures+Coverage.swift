import GlazeCore

/// Where a picture is known to be solid, and where it is known to be clear.
extension Measures {
  func solidBox(of shading: Shading, isFillOpaque: Bool, in frame: borrowing Frame) -> SolidBox? {
    guard shading.mask == nil, var box = solidFill(of: shading, isOpaque: isFillOpaque, in: frame)
    else { return nil }
    guard let shadows = shading.shadows else { return box }
    box.color = nil
    box.isWholePicture = box.isWholePicture && !shadows.hasDropShadows
    // A drop shadow shows through a translucent box.
    return box.alpha == 1 || !shadows.hasDropShadows ? box : nil
  }

  /// The largest opaque box among a group's layers.
  func solidBox(of layers: [PlannedLayer], in frame: borrowing Frame) -> SolidBox? {
    var largest: (layer: Int, box: SolidBox)?
    for layer in layers where !layer.mayTurn && frame.number(layer.node.opacity) == 1 {
      guard let own = self[layer.picture].solid, own.alpha == 1 else { continue }
      let box = own.placed(frame.placements[layer.node.index])
      if box.rect.area > largest?.box.rect.area ?? 0 { largest = (layer.node.index, box) }
    }
    guard var box = largest?.box else { return nil }
    for layer in layers where layer.node.index != largest?.layer {
      let bounds = frame.placements[layer.node.index].local.apply(to: self[layer.picture].bounds)
      box.color = nil
      box.isWholePicture = box.isWholePicture && box.contains(bounds)
    }
    box.isResampled = true
    return box
  }

  /// A rectangle in which the shading draws nothing: the inside of a stroke, blurred or not.
  func hollow(of shading: Shading, in frame: borrowing Frame) -> Rect {
    guard shading.shadows == nil else { return .empty }
    if let shape = shading.shape {
      guard shape.stroke.isGiven else { return .empty }
      return shape.core(inside: seams.frameRect(of: shape.node, in: frame), in: frame)
    }
    guard case .blurred(let source, let radius, _) = shading.fill, !shading.hasUserShader else {
      return .empty
    }
    return self[source].hollow.outset(by: -Shadow.reach * frame.number(radius))
  }

  private func solidFill(of shading: Shading, isOpaque: Bool, in frame: borrowing Frame)
    -> SolidBox?
  {
    var contents: SolidBox?
    if case .picture(let source) = shading.fill, shading.parts.allSatisfy(\.mayKeepOpaque) {
      contents = self[source].solid
      contents?.isResampled = true
      if !shading.parts.isEmpty { contents?.color = nil }
    }
    guard let shape = shading.shape else { return contents }
    let frameRect = seams.frameRect(of: shape.node, in: frame)
    guard var box = shape.filledBox(inside: frameRect, in: frame) else { return nil }
    if let color = shading.fillColor {
      box.color = frame.color(color)
      box.alpha = frame.color(color).alpha
      return box
    }
    guard !isOpaque else { return box }
    // A clip that its contents fill has their alpha.
    guard let contents, contents.contains(box.rect.outset(by: -1e-6)) else { return nil }
    box.alpha = contents.alpha
    box.isResampled = true
    return box
  }
}
