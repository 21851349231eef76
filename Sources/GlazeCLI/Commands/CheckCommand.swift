import Glaze

extension Command {
  static let check = Command(
    name: "check", summary: "Validate scenes and compile shaders, for editors and CI",
    operands: .scenes("FILE ...", count: 1...Int.max),
    details: "It prints what is wrong as file:line:column: error: message, and exits with 1 if "
      + "any file has an error.",
    optional: [SceneOptions.set, SceneOptions.index, SceneOptions.shaders, ViewOptions.device],
    examples: [
      ("glaze check scene.json ripple.glsl", "A scene and a shader"),
      ("glaze check tiles depth --shaders my-shaders", "Edits to the built-in shaders"),
    ]
  ) { arguments in
    let failures = try arguments.withContext {
      arguments.operands.count { name in
        do {
          let files = Files(shaderFolder: arguments.shaderFolder)
          let playback = try Playback(
            name, size: ViewOptions.defaultSize, input: InputScript(), files: files,
            arguments: arguments)
          try Renderer(files: files).prepare(
            playback.simulation.frame, files: files, scale: playback.scale)
          playback.reportWarnings()
          if Terminal.isInteractive { Terminal.note("\(name): ok") }
          return false
        } catch {
          Terminal.report(Diagnostic(error, inScene: name), withSource: true)
          return true
        }
      }
    }
    guard failures == 0 else { throw Reported() }
  }
}
