import Glaze
import Glibc
import TestSupport
import Testing

@Suite struct FilePathTests {
  /// `link` leads to `deep/inner`, so `link/..` is `deep`.
  private let folder: ScratchFolder

  init() throws {
    folder = try ScratchFolder()
    try folder.write(
      "deep/inner/a.glsl", "#include \"../tint.glsl\"\nvec4 paint(vec2 p) { return tint; }")
    try folder.write("deep/tint.glsl", "const vec4 tint = vec4(1);")
    try folder.write("tint.glsl", "#error this is not beside the link's target")
    symlink("deep/inner", folder["link"])
  }

  @Test func aPathSplitsIntoFolderNameAndStem() {
    let paths = ["a/b.c.json", "/b", ".hidden", "a.d/b"]
    #expect(paths.map(FilePath.folder) == ["a", "/", "", "a.d"])
    #expect(paths.map(FilePath.name) == ["b.c.json", "b", ".hidden", "b"])
    #expect(paths.map(FilePath.stem) == ["b.c", "b", ".hidden", "b"])
  }

  @Test func dotsFoldAwayExceptAfterALink() {
    #expect(FilePath.normalized(folder["./deep//inner/../x"]) == folder["deep/x"])
    #expect(FilePath.normalized(folder["link/../x"]) == folder["link/../x"])
    #expect(FilePath.normalized("../../a/../b") == "../../b")
    #expect(FilePath.normalized("/../a") == "/a")
    #expect(FilePath.normalized("builtin:Shaders/a/../../b") == "builtin:Shaders/../b")
  }

  @Test func aCanonicalPathIsTheKernelsEvenBeforeItsFileExists() throws {
    let resolved = try #require(realpath(folder["link/.."], nil))
    defer { free(resolved) }
    let above = String(cString: resolved)
    #expect(FilePath.canonical(folder["link/../tint.glsl"]) == above + "/tint.glsl")
    #expect(FilePath.canonical(folder["link/../new/x"]) == above + "/new/x")
  }

  @Test func twoNamesShareAFileThroughAnyLink() {
    link(folder["tint.glsl"], folder["hard.glsl"])
    #expect(FileIdentity.isShared(by: folder["hard.glsl"], folder["tint.glsl"]))
    #expect(FileIdentity.isShared(by: folder["link/new.csv"], folder["deep/inner/new.csv"]))
    #expect(!FileIdentity.isShared(by: folder["link/../tint.glsl"], folder["tint.glsl"]))
  }

  @Test func aWalkFollowsLinksAndEndsWhereThePathDoes() {
    symlink("deep/../deep", folder["winding"])
    symlink("loop", folder["loop"])
    func names(_ path: String) -> [String] {
      PathWalk(folder[path]).lookups.dropFirst(PathWalk(folder.path).lookups.count).map(\.name)
    }
    #expect(names("./winding/tint.glsl") == ["winding", "deep", "deep", "tint.glsl"])
    #expect(names("missing/deeper/a.glsl") == ["missing"])
    #expect(Set(names("loop/a.glsl")) == ["loop"])
  }

  @Test func anIncludeClimbsFromALinksTarget() throws {
    let module = try ShaderModule(path: folder["link/a.glsl"], files: Files())
    #expect(module.sources[1].text.text == "const vec4 tint = vec4(1);")
  }

  @Test func aStartersCopyKeepsSuchAnIncludeInsideItsFolder() throws {
    let files = try Starter(from: folder["link/a.glsl"]).files
    #expect(files.map(\.name) == ["scene.json", "link/a.glsl", "tint.glsl"])
    #expect(files.last?.bytes == Array("const vec4 tint = vec4(1);".utf8))
  }
}
