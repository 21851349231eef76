import Foundation
import Glaze
import GlazeEditing
import TestSupport
import Testing

@Suite struct DocumentTests {
  private static let text = """
    // Mine.
    {"layers": [{"id": "a", "opacity": 1, "scale": 1.0, "shape": {"svg": "art/logo.svg"}}]}
    """

  private let folder: ScratchFolder
  private let path: String

  init() throws {
    folder = try ScratchFolder()
    path = try folder.write("my scène.json", Self.text)
  }

  private func open(_ name: String? = nil) throws -> Document {
    try Document(name ?? path, draftFolder: folder["drafts"])
  }

  private func contents(_ path: String) throws -> String { try Files().text(at: path).text }

  private func changeOnDisk(_ old: String, _ new: String) throws {
    try folder.write("my scène.json", contents(path).replacing(old, with: new))
  }

  private var drafts: [String] {
    (try? FileManager.default.contentsOfDirectory(atPath: folder["drafts"])) ?? []
  }

  // MARK: Undo

  @Test func stepsAreUndoneAndRedoneAndANewOneDropsTheRest() throws {
    let document = try open()
    try document.step("opacity", 0.9, 0.8, 0.7)
    try document.step("opacity", 0.2, 0.7)
    try document.step("scale", 2)
    document.undo()
    #expect(try document["opacity"] == 0.7 && document["scale"] == 1)
    document.undo()
    #expect(!document.isModified && !document.canUndo)
    document.redo()
    try document.step("rotation", 5)
    #expect(try document["opacity"] == 0.7 && !document.canRedo)
    document.revert()
    #expect(!document.isModified)
    document.undo()
    #expect(try document["rotation"] == 5)
  }

  @Test func anEditThatIsInvalidChangesNothing() throws {
    let document = try open("mesh")
    #expect(diagnostic { try document.step("width", 4) }?.message.contains("needs 12") == true)
    #expect(!document.isModified && !document.canUndo)
  }

  // MARK: Saving

  @Test func savingChangesOnlyTheValueAndCanBeUndone() throws {
    let document = try open()
    try document.step("opacity", 0.5)
    try document.save()
    #expect(try contents(path) == Self.text.replacing(#"y": 1"#, with: #"y": 0.5"#))
    #expect(!document.isModified && drafts.isEmpty)
    document.undo()
    try document.save()
    #expect(try contents(path) == Self.text)
  }

  @Test func savingElsewhereKeepsCommentsAndPathsAndTheOriginal() throws {
    try folder.write("out/.keep", "")
    let document = try open()
    try document.step("opacity", 0.5)
    try document.save(as: folder["out/copy"])
    #expect(document.savePath == folder["out/copy.json"] && drafts.isEmpty)
    document.undo()
    try document.save()
    #expect(try contents(folder["out/copy.json"]) == Self.text.replacing("art/", with: "../art/"))
    #expect(try contents(path) == Self.text)
  }

  @Test func otherSourcesNeedANewNameThatIsNotTaken() throws {
    let code =
      "MeshGradient(width: 2, height: 2, points: [[0,0],[1,0],[0,1],[1,1]], "
      + "colors: [.red, .red, .blue, .blue])"
    let swift = try folder.write("View.swift", code)
    try folder.write("View.json", "taken")
    #expect(try open("depth").savePath == nil)
    let document = try open(swift)
    #expect(document.savePath == nil && document.suggestedPath == folder["View-2.json"])
    #expect(diagnostic { try document.save() } != nil)
    #expect(diagnostic { try document.save(as: folder["View"]) } != nil)
    try document.save(as: swift, replacing: true)
    #expect(try contents(swift) == code && contents(folder["View.json"]) == "taken")
    #expect(try open(swift + ".json").scene == document.scene)
  }

  @Test func aBuiltInScenesArtworkIsStillFoundOnceSaved() throws {
    try open("depth").save(as: folder["depth.json"])
    #expect(
      try render(open(folder["depth.json"]).scene, width: 40, height: 40, scale: 0.03)
        == render(open("depth").scene, width: 40, height: 40, scale: 0.03))
  }

  @Test func aFullDiskOrAMissingFolderKeepsTheWork() throws {
    try FileManager.default.createSymbolicLink(
      atPath: folder["full.json"], withDestinationPath: "/dev/full")
    let document = try open()
    try document.step("opacity", 0.5)
    let full = diagnostic { try document.save(as: folder["full.json"], replacing: true) }
    #expect(full?.message.contains("disk is full") == true)
    let missing = diagnostic { try document.save(as: folder["no/such.json"]) }
    #expect(missing?.message.contains("does not exist") == true)
    #expect(document.savePath == path && document.isModified)
    document.close()
    #expect(try open()["opacity"] == 0.5)
  }

  @Test func aReadOnlyFolderKeepsTheWork() throws {
    let document = try open(folder.write("locked/scene.json", Self.text))
    chmod(folder["locked"], 0o555)
    defer { chmod(folder["locked"], 0o755) }
    try document.step("opacity", 0.5)
    let error = asOrdinaryUser { diagnostic { try document.save() } }
    #expect(error?.message.contains("Permission denied") == true)
    #expect(try contents(folder["locked/scene.json"]) == Self.text)
    document.close()
    #expect(try open(folder["locked/scene.json"])["opacity"] == 0.5)
  }

  // MARK: Changes on disk

  @Test func aChangeOnDiskJoinsTheEditsAndOutlastsUndo() throws {
    let document = try open()
    try document.step("opacity", 0.5)
    try changeOnDisk("1.0", "3")
    try document.reload()
    #expect(try document["opacity"] == 0.5 && document["scale"] == 3)
    #expect(document.takeNotices().isEmpty)
    document.undo()
    #expect(try document["scale"] == 3 && !document.isModified)
  }

  @Test func whereBothChangedAValueOursStaysAndIsNamed() throws {
    let document = try open()
    try document.step("scale", 2)
    try changeOnDisk("1.0", "3")
    try document.reload()
    #expect(try document["scale"] == 2)
    #expect(document.takeNotices().first?.message.contains("a.scale") == true)
  }

  @Test func meshesMergeVertexByVertexUnlessAnEditedRowWasRemoved() throws {
    try folder.write("my scène.json", meshScene())
    let document = try open()
    try document.step("points.4", [0.1, 0.2])
    try changeOnDisk("[1,1]", "[0.9,1]")
    try document.reload()
    #expect(try document["points.4"] == [0.1, 0.2] && document["points.8"] == [0.9, 1])
    let ours = document.scene.layers[0].paint
    let small = #"{"mesh": {"width": 2, "height": 2, "colors": ["red", "red", "red", "red"]}}"#
    try folder.write(
      "my scène.json", #"{"background": "red", "layers": [{"id": "mesh", "paint": \#(small)}]}"#)
    try document.reload()
    #expect(document.scene.layers[0].paint == ours && document.takeNotices().count == 1)
    #expect(document.scene.settings[Scene.background] == .color(.red))
  }

  @Test func aShadersValuesOutlastAReloadAndAreSavedBesideIt() throws {
    let paint = "vec4 paint(vec2 position) { return vec4(gain); }\n"
    let shader = try folder.write("fx/glow.glsl", "uniform float gain;\n" + paint)
    let document = try open(shader)
    try document.step("gain", 0.25)
    try folder.write("fx/glow.glsl", "uniform float gain;\nuniform float bias;\n" + paint)
    try document.reload()
    try document.step("bias", 0.5)
    #expect(document.savePath == nil)
    try document.save(as: folder["glow"])
    let saved = try open(folder["glow.json"])
    #expect(try ["file", "gain", "bias"].map { try saved[$0] } == ["fx/glow.glsl", 0.25, 0.5])
  }

  @Test func aSaveTakesInAChangeThatWasNotReloadedAndSparesABrokenFile() throws {
    let document = try open()
    try document.step("opacity", 0.5)
    try changeOnDisk("// Mine.", "// Newer.")
    try document.save()
    #expect(try contents(path).contains("// Newer.") && contents(path).contains("0.5"))
    try changeOnDisk("1.0", "half typed")
    #expect(diagnostic { try document.save() }?.location?.line == 2)
    #expect(try contents(path).contains("half typed"))
    try FileManager.default.removeItem(atPath: path)
    try document.save()
    #expect(try contents(path).contains("// Newer."))
  }

  // MARK: Drafts

  @Test func unsavedWorkComesBackOverLaterChangesAndUndoDropsIt() throws {
    try open().step("opacity", 0.5)
    try changeOnDisk("1.0", "3")
    let document = try open()
    #expect(try document["opacity"] == 0.5 && document["scale"] == 3)
    #expect(try document["file"] == "art/logo.svg")
    #expect(document.takeNotices().count == 1)
    document.undo()
    #expect(try drafts.isEmpty && !open().isModified)
  }

  @Test(arguments: SceneRequest.builtInNames) func aBuiltInSceneHasADraftToo(name: String) throws {
    let first = try open(name)
    try first.edit { $0.settings[Scene.background] = .color(.teal) }
    first.close()
    #expect(try open(name).scene == first.scene)
  }

  @Test func anotherWindowDoesNotRemoveTheDraft() throws {
    let idle = try open()
    try open().step("opacity", 0.5)
    try idle.reload()
    #expect(try open()["opacity"] == 0.5)
  }

  @Test func aDraftThatCannotBeReadIsKeptAside() throws {
    try open().step("opacity", 0.5)
    try folder.write("drafts/" + drafts[0], "{ damaged")
    let document = try open()
    #expect(document.takeNotices().first?.message.contains(folder["drafts/" + drafts[0]]) == true)
    try document.step("opacity", 0.25)
    #expect(drafts.count == 2)
  }

  @Test func aDraftThatCannotBeWrittenWarnsOnce() throws {
    try folder.write("drafts", "a file, where the folder should be")
    let document = try open()
    try document.step("opacity", 0.5)
    try document.step("opacity", 0.25)
    #expect(document.takeNotices().map { $0.message.contains("save them soon") } == [true])
  }
}

/// Nothing is read-only to root, so this thread gives up root's rights over files for a moment.
private func asOrdinaryUser<Result>(_ body: () -> Result) -> Result {
  let setfsuid = unsafeBitCast(dlsym(nil, "setfsuid"), to: (@convention(c) (uid_t) -> uid_t).self)
  let previous = setfsuid(65534)
  defer { _ = setfsuid(previous) }
  return body()
}
