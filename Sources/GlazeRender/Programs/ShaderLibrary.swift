import GlazeCore
import GlazeFormats
import GlazeShading
import Synchronization

/// The shaders as they were at one reading of the files, and the programs' sources made from them.
package final class ShaderLibrary: Sendable {
  let capabilities: Capabilities
  package let files: Files
  private let modules = Mutex<[Stage.File: ShaderModule]>([:])
  private let templates = Mutex<[[Stage]: ProgramTemplate]>([:])

  package init(files: Files, capabilities: Capabilities) {
    self.files = files
    self.capabilities = capabilities
  }

  /// How many different programs have been planned, not counting their variants.
  package var templateCount: Int { templates.withLock(\.count) }

  func template(for recipe: [Stage]) throws -> ProgramTemplate {
    if let known = templates.withLock({ $0[recipe] }) { return known }
    let blamedStage = recipe.last(where: \.isUsers) ?? recipe[recipe.count - 1]
    let blamedFile = try module(blamedStage.file).name
    try Limit.expandedShaders.check(
      recipe.map { try module($0.file).expandedSize }.reduce(0, +),
      at: Diagnostic.Location(file: blamedFile))
    let source = try ProgramSource(recipe, module: module)
    guard source.layout.samplers.count <= capabilities.textureUnits else {
      throw Diagnostic(
        "this layer reads \(source.layout.samplers.count) images, past the driver's limit of "
          + "\(capabilities.textureUnits)", file: blamedFile)
    }
    let template = ProgramTemplate(recipe: recipe, source: source, blamedFile: blamedFile)
    templates.withLock { $0[recipe] = template }
    return template
  }

  private func module(_ file: Stage.File) throws -> ShaderModule {
    if let known = modules.withLock({ $0[file] }) { return known }
    let module =
      switch file {
      case .builtIn(let name): try ShaderModule(builtIn: name, files: files)
      case .users(let path): try ShaderModule(path: path, files: files)
      }
    modules.withLock { $0[file] = module }
    return module
  }
}
