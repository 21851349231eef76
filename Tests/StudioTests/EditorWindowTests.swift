import Foundation
import Glaze
import TestSupport
import Testing

/// In an 800×600 window, the inspector leaves the `mesh` scene a scale of 1, and its frame runs
/// from (40, 100) to (440, 500).
@Suite(.serialized) struct EditorWindowTests {
  private static let red = SIMD3(0xFF, 0x3B, 0x30)
  private static let green = SIMD3(0x34, 0xC7, 0x59)
  /// Pasted Swift brings the colours of iOS 26.
  private static let brown = SIMD3(0xAC, 0x7F, 0x5E)
  private static let white = SIMD3(255, 255, 255)

  private static let swift = """
    struct Backdrop: View {
      var body: some View {
        MeshGradient(
          width: 3, height: 3,
          points: [[0, 0], [0.5, 0], [1, 0], [0, 0.5], [0.5, 0.5], [1, 0.5], [0, 1], [0.5, 1], [1, 1]],
          colors: [.blue, .blue, .blue, .blue, .green, .blue, Color(white: 1/4), .blue, .blue])
      }
    }
    """

  private static let file = """
    // Keep me.
    {"layers": [{"paint": {"mesh": {"width": 2, "height": 2,
      "points": [[0, 0], [1, 0], [0, 1], [1, 1]], /* and me */
      "colors": ["RED", "blue", "blue", "blue"], "background": "black"}}}]}
    """

  @Test func pasteDragRecolourAddARowUndoSaveAndReopen() throws {
    let window = try LiveWindow(["mesh", "--size", "800x600"])
    try window.waitForColor(Self.red, at: 36, 96)

    try window.display.setClipboard(Self.swift)
    try window.key("ctrl+v")
    try window.waitForColor(Self.green, at: 240, 300)

    try window.drag(from: (240, 300), to: (320, 220))
    try window.waitForColor(Self.green, at: 320, 220)

    // The selected vertex's swatch is the lowest green in the panel, and its text field is beside it.
    let picture = try window.waitForPicture("the colour's field") { picture in
      (0..<400).count { picture.shows(Self.green, at: 630, $0) } > 30
    }
    let row = try #require((0..<400).last { picture.shows(Self.green, at: 630, $0) })
    try window.click(at: 740, row - 10)
    try window.key("ctrl+a")
    try window.type("brown")
    // A click on another vertex ends the typing, and the colour still goes to the first.
    try window.click(at: 440, 300)
    try window.waitForColor(Self.brown, at: 320, 220)

    func whiteOnLeftEdge(_ picture: Screenshot) -> Int {
      (100..<500).count { picture.shows(Self.white, at: 44, $0, within: 20) }
    }
    let rims = whiteOnLeftEdge(try window.display.screenshot())
    try window.key("n")
    try window.waitForPicture("a new handle") { whiteOnLeftEdge($0) > rims }
    try window.key("shift+n")
    try window.key("ctrl+z")

    try window.key("ctrl+c")
    try window.waitForMessage("Copied")
    let code = try window.display.clipboard()
    #expect(
      code.contains("Color(white: 1/4)") && code.contains(".brown") && code.contains("[0.7, 0.3]"))

    try window.key("ctrl+s")
    try window.key("Return")
    try poll(until: "the save") { try window.title().hasPrefix("mesh.json") }
    #expect(try window.quit() == 0)
    let saved = try SceneRequest(window.folder["mesh.json"]).load().scene
    #expect(try ["width", "height"].map { saved.value(at: try saved.path($0)) } == [3, 4])
    #expect(try saved.value(at: saved.path("points.4")) == [0.7, 0.3])

    let again = try LiveWindow(
      ["mesh.json", "--size", "800x600"], in: window.folder, on: window.display)
    try again.waitForColor(Self.brown, at: 320, 220)
    #expect(try !again.title().hasPrefix("*"))
  }

  @Test func handlesHaveARimAndADashedFrameFollowAResizeAndHide() throws {
    let window = try LiveWindow(["mesh", "--no-ui", "--size", "480x480"])
    // Outside the frame, only the handle can be red, and only its shadow grey.
    let picture = try window.waitForPicture("a handle") { $0.shows(Self.red, at: 36, 36) }
    #expect(
      picture.shows(Self.white, at: 30, 40, within: 12)
        && picture.shows(Self.white, at: 49, 40, within: 30))
    #expect((215...240).contains(picture[27, 40].x) && picture.shows(Self.white, at: 4, 40))
    let dashes = (100..<180).map { !picture.shows(Self.white, at: $0, 39, within: 20) }
    #expect(
      dashes.count { $0 } == 40 && dashes.dropFirst(10).elementsEqual(dashes.dropLast(10).map(!)))

    try window.resize(to: 960, 720)
    try window.waitForColor(Self.red, at: 176, 56)
    try window.key("h")
    try window.waitForColor(Self.white, at: 176, 56)
  }

  @Test func aCornerOfTheWindowIsDraggedAndTheWorkOutlastsAKillAndAChangeOnDisk() throws {
    let folder = try ScratchFolder()
    let path = try folder.write("my mesh.json", Self.file)
    let arguments = ["my mesh.json", "--no-ui", "--size", "400x400"]
    let window = try LiveWindow(arguments, in: folder)
    try window.waitForColor(Self.red, at: 12, 12)
    try window.drag(from: (0, 0), to: (100, 200))
    try window.key("Right")
    try window.key("g")
    try window.waitForMessage("Snapping")
    window.process.send(SIGKILL)
    _ = try window.process.wait()

    let changed = Self.file.replacing("black", with: "green")
    try folder.write("my mesh.json", changed)
    let again = try LiveWindow(arguments, in: folder, on: window.display)
    try again.waitForColor(Self.green, at: 20, 20)
    try again.key("ctrl+s")
    try poll(until: "the save") { try Files().text(at: path).text != changed }
    #expect(try Files().text(at: path).text == changed.replacing("[0, 0]", with: "[0.26, 0.5]"))
  }

  @Test func anUnknownColourIsFlaggedAndABadPasteChangesNothing() throws {
    let window = try LiveWindow(["mesh", "--no-ui", "--size", "480x480"])
    try window.waitForColor(Self.red, at: 36, 36)
    try window.display.setClipboard("Text(\"no mesh here\")")
    try window.key("ctrl+v")
    try window.waitForMessage("error")
    #expect(try !window.title().hasPrefix("*"))

    try window.display.setClipboard(Self.swift.replacing(".green", with: "Color.brand"))
    try window.key("ctrl+v")
    try window.waitForMessage("brand")
    try window.waitForColor(SIMD3(178, 101, 178), at: 240, 240)
    try window.waitForColor(SIMD3(0xFF, 0xC1, 0x5E), at: 240, 258)
  }
}
