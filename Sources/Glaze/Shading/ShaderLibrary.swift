import GlazeGL
import Synchronization

/// The shaders as they were at one reading of the files, and the passes made from them.
final class ShaderLibrary: Sendable {
  let files: Files
  let driver: Driver
  let usesSoftwareTuning: Bool
  private let programs: ProgramCache
  private let modules = Mutex<[[String]: ShaderModule]>([:])
  private let templates = Mutex<[PassRecipe: PassTemplate]>([:])
  private let samplerCount = Atomic(1)

  init(files: Files, driver: Driver, usesSoftwareTuning: Bool, programs: ProgramCache) {
    self.files = files
    self.driver = driver
    self.usesSoftwareTuning = usesSoftwareTuning
    self.programs = programs
  }

  /// The most textures that any pass so far reads.
  var mostSamplers: Int { samplerCount.load(ordering: .relaxed) }

  func template(for recipe: PassRecipe) throws -> PassTemplate {
    if let known = templates.withLock({ $0[recipe] }) { return known }
    let blamed = try module(of: recipe.last { !$0.isBuiltIn } ?? recipe[recipe.count - 1])
    try Limit.expandedShaders.check(
      recipe.map { try module(of: $0).expandedSize }.reduce(0, +),
      at: Diagnostic.Location(file: blamed.name))
    let source = try PassSource(recipe, module: module)
    guard source.layout.samplers.count <= driver.textureUnits else {
      throw Diagnostic(
        "this layer reads \(source.layout.samplers.count) images, past the driver's limit of "
          + "\(driver.textureUnits)", file: blamed.name)
    }
    let template = PassTemplate(
      source, file: blamed.name, forwardsValues: usesSoftwareTuning, cache: programs)
    templates.withLock { $0[recipe] = template }
    samplerCount.max(source.layout.samplers.count, ordering: .relaxed)
    return template
  }

  private func module(of stage: StageRecipe) throws -> ShaderModule {
    let path = [stage.isBuiltIn ? "builtIn" : "user", stage.path]
    if let known = modules.withLock({ $0[path] }) { return known }
    let module =
      try stage.isBuiltIn
      ? ShaderModule(builtIn: stage.path, files: files)
      : ShaderModule(path: stage.path, files: files)
    modules.withLock { $0[path] = module }
    return module
  }
}

/// A pass's source, and the variants of it that have been needed.
final class PassTemplate: Sendable {
  let source: PassSource
  private let file: String
  private let forwardsValues: Bool
  private let cache: ProgramCache
  private let variants = Mutex<[(features: Features, program: PassProgram)]>([])

  fileprivate init(_ source: PassSource, file: String, forwardsValues: Bool, cache: ProgramCache) {
    self.source = source
    self.file = file
    self.forwardsValues = forwardsValues
    self.cache = cache
  }

  func program(for features: Features) throws -> PassProgram {
    if let known = variants.withLock({ $0.first { $0.features == features } }) {
      return known.program
    }
    let text = source.text(for: features, forwardsValues: forwardsValues)
    let program = try cache.program(
      vertex: text.vertex, fragment: text.fragment, samplers: source.layout.samplers, file: file)
    variants.withLock { $0.append((features, program)) }
    return program
  }
}
