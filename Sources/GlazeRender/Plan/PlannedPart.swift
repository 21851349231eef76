import GlazeCore

/// A paint or an effect whose uniforms are its parameters, matched by name.
///
/// Its shader can also declare `bool nameGiven` for an optional parameter, and `vec2 nameSize` for
/// the pixels of an image.
final class PlannedPart {
  let part: CompiledPart
  let stage: Int
  /// The files of its image parameters, each with that parameter's index.
  let images: [(parameter: Int, file: ImageFile?)]
  /// For an image paint. A shader's images have none.
  let contentMode: Image.ContentMode?
  /// For a gradient that blends perceptually: the index of its colours, which need converting.
  let perceptualColors: Int?
  let flatColor: Slot?
  /// Whether it is a kind that leaves an opaque fill opaque, or gives one, if its colours are opaque.
  let mayKeepOpaque: Bool
  private let colors: [Slot]

  init(_ part: CompiledPart, stage: Int, in program: ProgramTemplate, scene: CompiledScene) throws {
    self.part = part
    self.stage = stage
    let parameters = part.kind.parameters
    let fields = program.source.stages[stage]
    let use: ImageUse =
      !part.isUserShader ? .paint : fields.wantsRawImages ? .foreignSampler : .sampler
    images = try parameters.indices.compactMap { index in
      guard case .sampler = fields.parameters[index].value else { return nil }
      guard let file = part.part[parameters[index]]?.text, !file.isEmpty else {
        return (index, nil)
      }
      let path = scene.scene.resolve(file)
      return (index, try ImageFile(path: path, use: use, provider: scene.artwork.required()))
    }
    contentMode = part.kind == Image.kind ? part.part.choice(Image.contentMode) : nil
    let isPerceptual =
      parameters.contains(GradientStops.colorSpace)
      && part.part.choice(GradientStops.colorSpace) == ColorSpace.perceptual
    perceptualColors = isPerceptual ? parameters.firstIndex(of: GradientStops.colors) : nil
    flatColor = part.kind == FlatColor.kind ? part[FlatColor.color] : nil
    let isOpaqueImage =
      contentMode != nil && contentMode != .fit && images.first?.file?.info.isOpaque == true
    mayKeepOpaque = part.kind.keepsOpaque || isOpaqueImage
    colors = zip(parameters, part.slots).filter { $0.0.type.leaf == .color }.map(\.1)
  }

  /// Whether it leaves an opaque fill opaque or, for a paint, gives one.
  func keepsOpaque(in frame: borrowing Frame) -> Bool {
    guard mayKeepOpaque else { return false }
    for slot in colors {
      for index in 0..<slot.count / 4 where frame.color(slot, index).alpha < 1 { return false }
    }
    return true
  }
}

extension CompiledPart {
  var isUserShader: Bool { UserShader.kinds.contains(kind) }
}

extension Stage {
  /// A built-in kind's shader is `Shaders/paints/<kind>.glsl` or `Shaders/effects/<kind>.glsl`,
  /// unless `file` names another.
  init(_ role: Role, for part: CompiledPart, in scene: Scene, file: File? = nil) {
    if part.isUserShader, let name = part.part[UserShader.file]?.text {
      self.init(role, file: .users(path: scene.resolve(name)))
    } else {
      let folder = role == .paint ? "paints" : "effects"
      self.init(role, file: file ?? .builtIn("\(folder)/\(part.kind.name).glsl"))
    }
    parameters = part.kind.parameters.map(\.name)
    for parameter in part.kind.parameters {
      let value = part.part[parameter]
      if parameter.fallback == .optional {
        constants[parameter.name + "Given"] = value == nil ? 0 : 1
      }
      if case .choice(let names) = parameter.type {
        constants[parameter.name] = value?.text.flatMap(names.firstIndex)
      }
      if case .list(_, nil) = parameter.type { lengths[parameter.name] = value?.count }
    }
  }
}
