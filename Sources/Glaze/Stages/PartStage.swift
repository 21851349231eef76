import GlazeGL

/// A paint or effect whose uniforms are simply its parameters, matched by name.
///
/// A shader can also declare `bool nameGiven` for an optional parameter, and `vec2 nameSize` for
/// the pixels of an image.
class PartStage: Stage {
  let part: CompiledPart
  let recipe: StageRecipe
  let isUserShader: Bool

  private let scene: CompiledScene
  private let colors: [Slot]
  private var numbers: [(field: Field, slot: Slot)] = []
  private var samplers: [(field: Field, size: Field, image: ImageInput?)] = []

  /// A built-in kind's shader is `Shaders/<folder>/<kind>.glsl`, unless `file` names another.
  init(
    _ part: CompiledPart, as role: StageRecipe.Role, in scene: CompiledScene, file: String? = nil
  ) {
    self.part = part
    self.scene = scene
    isUserShader = UserShader.kinds.contains(part.kind)
    var recipe =
      isUserShader
      ? StageRecipe(role, path: scene.scene.resolve(part.part[UserShader.file]?.text ?? ""))
      : StageRecipe(
        role, builtIn: file ?? "\(role == .paint ? "paints" : "effects")/\(part.kind.name).glsl")
    var colors: [Slot] = []
    for (parameter, slot) in zip(part.kind.parameters, part.slots) {
      if parameter.type.leaf == .color { colors.append(slot) }
      if parameter.fallback == .optional {
        recipe.constants[parameter.name + "Given"] = part.part[parameter] == nil ? 0 : 1
      }
      if case .choice(let names) = parameter.type {
        recipe.constants[parameter.name] = names.firstIndex(of: part.part[parameter]?.text ?? "")
      }
      if case .list(_, nil) = parameter.type {
        recipe.lengths[parameter.name] = part.part[parameter]?.count
      }
    }
    self.recipe = recipe
    self.colors = colors
  }

  func link(_ fields: Fields) throws {
    let use: ImageUse = !isUserShader ? .paint : fields.wantsRawImages ? .foreignSampler : .sampler
    for (parameter, slot) in zip(part.kind.parameters, part.slots)
    where fields[parameter.name].index >= 0 {
      guard parameter.type == .file else {
        numbers.append((fields[parameter.name], slot))
        continue
      }
      let file = part.part[parameter]?.text ?? ""
      let image =
        file.isEmpty
        ? nil
        : try ImageInput(
          path: scene.scene.resolve(file), use: use, provider: scene.artwork.required())
      samplers.append((fields[parameter.name], fields[parameter.name + "Size"], image))
    }
  }

  /// Decodes its images, so that a damaged one is found before it is drawn.
  func checkImages(in frame: borrowing Frame, seenFrom view: Viewpoint, driver: Driver) throws {
    for image in samplers.compactMap(\.image) {
      _ = try image.bitmap(
        at: resolution(of: image.info, in: frame, seenFrom: view, maximumSide: driver.maximumSide))
    }
  }

  func update(
    _ inputs: PassInputs, _ frame: borrowing Frame, seenFrom view: Viewpoint, with painter: Painter
  ) throws {
    for (field, slot) in numbers { inputs.set(field, from: slot, in: frame) }
    for sampler in samplers {
      guard let image = sampler.image else {
        inputs.set(sampler.field, painter.blank())
        inputs.set(sampler.size, Vector.one)
        continue
      }
      let resolution = resolution(
        of: image.info, in: frame, seenFrom: view, maximumSide: painter.maximumSide)
      inputs.set(sampler.field, try image.texture(at: resolution, with: painter))
      // A shader counts texels, but a paint needs the proportions before any rounding.
      inputs.set(sampler.size, isUserShader ? resolution.pixels.vector : image.info.size)
    }
  }

  func fingerprint(in frame: borrowing Frame) -> Fingerprint { frame.fingerprint(of: part) }

  func keepsOpaque(in frame: borrowing Frame) -> Bool {
    guard part.kind.keepsOpaque else { return false }
    for slot in colors {
      for index in 0..<slot.count / 4 where frame.color(slot, index).alpha < 1 { return false }
    }
    return true
  }

  func bounds(in frame: borrowing Frame) -> Rect { .empty }

  var source: (any Picture)? { nil }

  /// The pixels to decode an image to. A shader may read any of them, at any scale.
  func resolution(
    of image: ImageInfo, in frame: borrowing Frame, seenFrom view: Viewpoint, maximumSide: Int
  ) -> ImageResolution {
    image.samplerResolution(maximumSide: maximumSide)
  }
}
