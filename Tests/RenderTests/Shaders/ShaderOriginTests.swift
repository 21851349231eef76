import Glaze
import GlazeShading
import TestSupport
import Testing

/// A shader folder gives the built-in shaders paths on disk, as a user's shaders have.
@Suite struct ShaderOriginTests {
  private let folder: ScratchFolder
  private static let sound = "#include \"glaze/noise.glsl\"\nvec4 paint(vec2 p) { return vec4(1); }"
  static let unfinished = "vec4 paint(vec2 p) { return vec4(1); }\nconst float last = 1.0"

  init() throws { folder = try ScratchFolder() }

  private func place(ofErrorIn shader: String, shaderFolder: String) throws -> String {
    let scene = try folder.load(shader: shader).scene
    let files = Files(shaderFolder: shaderFolder)
    let error = diagnostic { try render(scene, width: 4, height: 4, files: files) }
    let location = try #require(error?.location)
    return "\(location.file):\(location.line ?? 0)"
  }

  /// Puts `line` at the top of a copy of a built-in shader.
  private func edit(_ name: String, adding line: String) throws -> String {
    let original = try Files().text(at: "builtin:Shaders/" + name).text
    return try folder.write("Shaders/" + name, "\n\(line)\n" + original)
  }

  @Test(
    arguments: [Self.unfinished, "void mainImage(out vec4 c, vec2 p) {\n  c = vec4(1);\n"]
      as [String])
  func theCheckoutsShadersAreNotBlamedForAnUnfinishedFile(_ shader: String) throws {
    let place = try place(ofErrorIn: shader, shaderFolder: "\(projectRoot)/Shaders")
    #expect(place == folder["test.frag:2"])
  }

  @Test func theCheckoutsShadersAreNotBlamedForAnEntryThatDoesNotFit() throws {
    let shader = "\nvoid mainImage(out float c) { c = 1.; }"
    let place = try place(ofErrorIn: shader, shaderFolder: "\(projectRoot)/Shaders")
    #expect(place == folder["test.frag:2"])
  }

  @Test(arguments: ["pass/layer.frag", "glaze/noise.glsl"])
  func aMistakeInAnEditedBuiltInShaderIsAtItsOwnLine(_ name: String) throws {
    let path = try edit(name, adding: "float broken() { return oops; }")
    #expect(try place(ofErrorIn: Self.sound, shaderFolder: folder["Shaders"]) == path + ":2")
  }

  @Test func aSoundEditIsNotBlamedForAnUnfinishedFile() throws {
    _ = try edit("pass/layer.frag", adding: "float sound() { return 1.0; }")
    let place = try place(ofErrorIn: Self.unfinished, shaderFolder: folder["Shaders"])
    #expect(place == folder["test.frag:2"])
  }

  @Test func aSourceHasTheOriginThatItWasAskedForWith() throws {
    let files = Files(shaderFolder: "\(projectRoot)/Shaders")
    let own = try ShaderModule(builtIn: "shapes/box.glsl", files: files)
    #expect(own.sources.count > 1 && own.sources.allSatisfy { $0.origin == .builtIn })
    let example = try ShaderModule(path: ShaderExample.folder + "/aurora.glsl", files: files)
    let usersNames = example.sources.filter { $0.origin == .user }.map(\.text.name)
    #expect(usersNames == ["\(projectRoot)/Shaders/examples/aurora.glsl"])
  }
}
