import Foundation
import Glaze
import TestSupport
import Testing

@testable import GlazeStudio

@Suite struct UnsavedWorkTests {
  private static let size = PixelSize(width: 700, height: 300)
  private static let scene = #"{"layers": [{"id": "a", "paint": "red", "scale": 1}]}"#
  /// A file stands where the folder for drafts should be.
  private static let noDrafts = ["scene.json": scene, ".state": ""]

  @Test func closingAsksOnlyAboutEditsThatNoDraftHolds() {
    inOwnProcess {
      try Rig.run(files: Self.noDrafts, size: Self.size) { rig in
        try rig.set("scale", to: "2")
        #expect(try !rig.closes())
        rig.workbench.prompt?.cancel()
        #expect(try !rig.closes())
        unlink(rig.folder[".state"])
        #expect(try rig.closes())
      }
    }
  }

  @Test func aSecondQuitDiscards() {
    inOwnProcess {
      try Rig.run(files: Self.noDrafts, size: Self.size) { rig in
        try rig.set("scale", to: "2")
        for isSecond in [false, true] {
          rig.workbench.quit()
          try rig.step()
          #expect(rig.workbench.window.shouldClose == isSecond)
        }
        #expect(try Files().text(at: "scene.json").text == Self.scene)
      }
    }
  }

  @Test func switchingScenesAsksAndGoesOnAfterTheSave() {
    inOwnProcess {
      try Rig.run(files: Self.noDrafts, size: Self.size) { rig in
        try rig.set("scale", to: "2")
        rig.workbench.load("mesh")
        try rig.step(until: "it asks") { rig.workbench.prompt != nil }
        #expect(rig.workbench.open?.request.name == "scene.json")
        rig.workbench.prompt?.submit()
        try rig.step(until: "the other scene opens") { rig.workbench.open?.request.name == "mesh" }
        #expect(try Files().text(at: "scene.json").text == Self.scene.replacing("1", with: "2"))
      }
    }
  }

  @Test func anOverrideThatTheFileEndedStaysEnded() {
    inOwnProcess {
      let overrides = ["a.scale=2", "a.opacity=0.5"]
      try Rig.run(files: ["scene.json": Self.scene], size: Self.size, set: overrides) { rig in
        let edited = Self.scene.replacing("1", with: "3").replacing(#""a""#, with: #""b""#)
        try rig.save("scene.json", edited)
        for name in ["mesh", "scene.json"] {
          rig.workbench.load(name)
          try rig.step(until: "\(name) opens") { rig.workbench.open?.request.name == name }
        }
        rig.workbench.save()
        let saved = try SceneRequest("scene.json").load().scene
        #expect(saved.layers[0].settings.values == ["scale": 3, "opacity": 0.5])
      }
    }
  }

  @Test func savingAsSparesAFileThatTheSceneReads() throws {
    let shader = Sample.shader(.red)
    let window = try LiveWindow(
      files: ["scene.json": Sample.scene(shader: "paint.json"), "paint.json": shader])
    try window.waitForColor(.red, at: 5, 5)
    symlink("paint.json", window.folder["link.json"])
    try window.key("ctrl+shift+s")
    for name in ["paint.json", "link.json", "copy.json"] {
      try window.key("ctrl+a")
      try window.type(name)
      // The second would agree to replace the file.
      for _ in 0..<2 { try window.key("Return") }
    }
    try window.waitForMessage("Saved copy.json")
    #expect(try Files().text(at: window.folder["paint.json"]).text == shader)
  }
}

extension Rig {
  fileprivate func set(_ path: String, to text: String) throws {
    try workbench.open?.session.document.edit { try $0.set(path, to: text) }
    try step()
  }

  /// Asks as the close button does, and returns whether the window agrees.
  fileprivate func closes() throws -> Bool {
    workbench.window.close()
    try step()
    return workbench.window.shouldClose
  }
}
