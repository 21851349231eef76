import Foundation
import Glaze
import GlazeEditing
import GlazeSwiftUI
import TestSupport
import Testing

@Suite struct DraftTests {
  private let project: Project

  init() throws { project = try Project(#"{"layers": [{"id": "a", "opacity": 1, "scale": 1}]}"#) }

  @Test func eachWindowHasItsOwnDraftAndALaterLaunchHasThemAll() throws {
    let first = try project.open()
    try first.step("opacity", 0.5)
    let second = try project.open()
    #expect(!second.isModified)
    try second.step("scale", 2)
    try second.step("rotation", 9)
    second.undo()
    #expect(try project.drafts.map { try project.scene($0).layers }.count == 2)
    first.close()
    second.close()

    let later = try project.open()
    #expect(try later["opacity"] == 0.5 && later["scale"] == 2 && later["rotation"] == 0)
    #expect(project.drafts.count == 1)
    try later.save()
    #expect(project.files == ["scene.json"])
  }

  @Test func anOpenWindowsDraftOutlastsAnotherWindowsUndoAndSave() throws {
    let first = try project.open()
    try first.step("opacity", 0.5)
    let second = try project.open()
    try second.step("scale", 2)
    second.undo()
    try second.save()
    first.close()
    #expect(try project.open()["opacity"] == 0.5)
  }

  @Test func ofTwoDraftsInConflictTheOtherIsKeptAndNamed() throws {
    let windows = [try project.open(), try project.open()]
    try windows[0].step("scale", 2)
    try windows[1].step("scale", 3)
    for window in windows { window.close() }
    let later = try project.open()
    try later.save()
    let kept = try #require(project.drafts.first)
    #expect(later.takeWarnings().contains(project.folder[kept]))
    #expect(
      try [later["scale"], project.scene(kept)["scale"]].compactMap { $0?.number }.sorted() == [
        2, 3,
      ])
    #expect(try !project.open().isModified)
  }

  @Test func savingAsLeavesTheTargetsOldDraftAside() throws {
    try project.open().step("opacity", 0.5)
    let other = try Document(
      project.folder.write("other.json", project.text()), draftFolder: project.folder["drafts"])
    try other.save(as: project.path, replacing: true)
    other.close()
    #expect(try !project.open().isModified)
    let kept = try #require(project.drafts.first)
    #expect(other.takeWarnings().contains(project.folder[kept]))
    #expect(try project.scene(kept)["opacity"] == 0.5)
  }

  @Test func editsAreSecureOnlyOnceADraftOrTheFileHasThem() throws {
    try project.folder.write("drafts", "a file, where the folder should be")
    let document = try project.open()
    #expect(document.secureEdits())
    try document.step("opacity", 0.5)
    #expect(!document.secureEdits())
    for _ in 0..<2 {
      try FileManager.default.removeItem(atPath: project.folder["drafts"])
      #expect(document.secureEdits() && project.drafts.count == 1)
    }
  }

  /// As Glaze wrote it when a scene had one draft for all its windows.
  @Test func aDraftInTheFirstFormatOpensWhole() throws {
    try project.folder.write(
      "drafts/mesh-j2m92n9152m4.json",
      #"""
      {
        "version": 1,
        "size": [480, 480],
        "background": "white",
        "layers": [
          {
            "id": "mesh",
            "size": [400, 400],
            "paint": {
              "mesh": {
                "width": 2,
                "height": 2,
                "points": [
                  [0.01, 0], [1, 0],
                  [0.01, 1], [1, 1]
                ],
                "colors": [
                  "red", [0.25, 0.25, 0.25],
                  "blue", [0.9496872354529061, 0.6496872354529061, 0.9496872354529061]
                ]
              }
            }
          }
        ]
      }
      // Pasted: {"source": "MeshGradient(width: 2, height: 2, points: [[0, 0], [1, 0], [0, 1], [1, 1]], colors: [.red, Color(white: 1/4), .blue, Color(\"Brand\")])", "values": {}}
      // Edited from: {"version": 1, "size": [480, 480], "background": "white", "layers": [{"id": "mesh", "size": [400, 400], "paint": {"mesh": {"width": 3, "height": 3, "points": [[0, 0], [0.5, 0], [1, 0], [0, 0.5], [0.5, 0.5], [1, 0.5], [0, 1], [0.5, 1], [1, 1]], "colors": ["red", "purple", "indigo", "orange", "white", "blue", "yellow", "green", "mint"]}}}]}

      """#)
    let drafted = try project.scene("drafts/mesh-j2m92n9152m4.json")
    let document = try Document("mesh", draftFolder: project.folder["drafts"])
    #expect(document.scene.layers == drafted.layers && project.drafts.count == 1)
    let code = try document.swiftUI(of: "mesh").code
    #expect(code.contains("Color(white: 1/4)") && code.contains(#"Color("Brand")"#))
  }
}
