import Foundation
import TestSupport
import Testing

/// In a window of 800×500, the inspector starts at x = 480 and its controls span 612 to 786.
@Suite struct InspectorTests {
  private let options = ["--size", "800x500"]
  /// Of the first parameter of a scene's only layer.
  private let firstRow = 191

  private func open(_ files: [String: String], showing color: RGB) throws -> LiveWindow {
    let window = try LiveWindow(files: files, options)
    try window.waitForColor(color, at: 240, 250)
    return window
  }

  private func typeColor(_ text: String, in window: LiveWindow) throws {
    try window.click(at: 740, firstRow)
    try window.enter(text)
  }

  @Test func anEditIsShownUndoneRedoneAndSavedInPlace() throws {
    let window = try open(
      ["scene.json": "// mine\n" + Sample.scene(paint: "\"#ff0000\"")], showing: .red)
    // The digits and the F are shortcuts anywhere but in a field.
    try typeColor("#12ff34", in: window)
    try window.waitForColor([0x12, 0xFF, 0x34], at: 240, 250)
    try window.waitForTitle("*scene.json")
    try window.key("ctrl+z")
    try window.waitForColor(.red, at: 240, 250)
    try window.key("ctrl+shift+z")
    try window.key("ctrl+s")
    try window.waitForMessage("Saved scene.json")
    #expect(try window.text(of: "scene.json") == "// mine\n" + Sample.scene(paint: "\"#12ff34\""))
  }

  @Test func savingAndQuittingKeepWhatIsBeingTyped() throws {
    let window = try open(["scene.json": Sample.scene(color: .red)], showing: .red)
    try window.click(at: 740, firstRow)
    try window.type("#12ff34")
    try window.key("ctrl+s")
    try window.waitForMessage("Saved scene.json")
    #expect(try window.text(of: "scene.json").contains("#12ff34"))
    try window.click(at: 740, firstRow)
    try window.type("#3412ff")
    #expect(try window.quit() == 0)
    try LiveWindow(["scene.json"] + options, in: window.folder).waitForColor(
      [0x34, 0x12, 0xFF], at: 240, 250)
  }

  @Test func aMaskIsInTheListAndCanBeEdited() throws {
    let scene = ##"{"layers": [{"paint": "#ff0000", "mask": {"paint": "black"}}]}"##
    let window = try open(["scene.json": scene], showing: .red)
    try window.click(at: 600, 150)
    try window.waitForColor([0, 0, 0], at: 630, firstRow + 30)
    try window.click(at: 740, firstRow + 30)
    try window.enter("clear")
    try window.waitForColor(.white, at: 240, 250)
  }

  @Test func dashesAreAddedAndGoWithTheirStroke() throws {
    let scene = ##"{"layers": [{"paint": "#ff0000", "stroke": 20, "dash": [30, 40]}]}"##
    let window = try LiveWindow(files: ["scene.json": scene], ["--size", "800x800"])
    try window.waitForColor(.red, at: 15, 5)
    try window.click(at: 652, 712)
    // The new length repeats the last, so the second dash now runs from 70 to 110, and not to 100.
    try window.waitForColor(.red, at: 105, 5)
    try window.click(at: 774, 592)
    try window.waitForColor(.red, at: 240, 250)
  }

  @Test func escapeDropsWhatWasTyped() throws {
    let window = try open(["scene.json": Sample.scene(color: .red)], showing: .red)
    try window.click(at: 740, firstRow)
    try window.type("blue")
    try window.key("Escape")
    try window.key("Tab")
    try window.waitForColor(.red, at: 700, 250)
  }

  @Test func theSceneMenuOpensAnotherScene() throws {
    let window = try open(["scene.json": Sample.scene(color: .red)], showing: .red)
    try window.click(at: 560, 24)
    try window.waitForColor([0x1E, 0x1E, 0x25], at: 600, 154, within: 0)
    try window.click(at: 560, 154)
    try window.waitForTitle("card")
  }

  @Test func aUniformsSliderIsOneUndoStepAndSurvivesAReload() throws {
    let uniform = "uniform float level = 0.0; // 0...1\n"
    let files = [
      "scene.json": Sample.scene(shader: "paint.glsl"),
      "paint.glsl": uniform + Sample.shader("level, 0.0, 1.0"),
    ]
    let window = try open(files, showing: .blue)
    try window.press(at: 699, firstRow + 30)
    try window.waitForColor([128, 0, 255], at: 240, 250)
    try window.move(to: 795, firstRow + 30)
    try window.release()
    try window.waitForColor([255, 0, 255], at: 240, 250)
    try window.folder.write("paint.glsl", uniform + Sample.shader("0.0, level, 1.0"))
    try window.waitForColor([0, 255, 255], at: 240, 250)
    try window.key("ctrl+z")
    try window.waitForColor(.blue, at: 240, 250)
  }

  @Test func itTakesThePointerOnlyWhileThatIsOverIt() throws {
    let window = try open(["scene.json": Sample.follower], showing: .blue)
    try window.move(to: 100, 100)
    try window.waitForColor(.blue, at: 100, 100)
    try window.move(to: 485, 300)
    try window.click(at: 485, 300)
    try window.key("space")
    // The pause button turning into a triangle shows that all of the above has been seen.
    let picture = try window.waitForPicture("the play icon") { $0[533, 452].x > 200 }
    #expect(picture.shows(.blue, at: 100, 100) && picture.shows(.white, at: 475, 300))
  }

  @Test func aBuiltInSceneAsksForANameAndBeforeReplacing() throws {
    let window = try LiveWindow(["card"] + options)
    try window.waitForTitle("card")
    try window.key("ctrl+s")
    try window.enter("taken")
    try window.waitForTitle("taken.json")
    try window.folder.write("other.json", "mine")
    try window.key("ctrl+shift+s")
    try window.enter("other")
    try window.key("Escape")
    try window.key("1")
    try window.waitForTitle("tiles")
    #expect(try window.text(of: "other.json") == "mine")
    try window.key("ctrl+o")
    try window.enter("taken.json")
    try window.waitForColor(.systemBlue, at: 240, 250)
  }

  @Test func theExportTabWritesAVideo() throws {
    let scene = #"{"duration": 0.1, "layers": [{"paint": "red"}]}"#
    let window = try open(["scene.json": scene], showing: [255, 59, 48])
    try window.key("ctrl+e")
    try window.click(at: 640, 120)
    try window.click(at: 640, 294)
    try window.key("Return")
    try window.waitForMessage("Wrote scene.mp4")
    let entries =
      "-v error -count_frames -show_entries stream=width,height,nb_read_frames -of csv=p=0"
    let probe = try Subprocess.run(
      ["ffprobe"] + entries.components(separatedBy: " ") + [window.folder["scene.mp4"]])
    #expect(probe.output == "1920,1080,6\n")
  }

  @Test func theProbeMagnifiesThePixelsUnderThePointer() throws {
    let stripes = Sample.shader("step(100.0, position.x), 0.0, 1.0")
    let window = try open(
      ["scene.json": Sample.scene(shader: "paint.glsl"), "paint.glsl": stripes],
      showing: [255, 0, 255])
    try window.key("i")
    try window.move(to: 100, 100)
    // Its grid starts at 132, 130, and each pixel is 14 wide: five lie left of the pointer.
    try window.waitForPicture("the magnifier") {
      $0.shows(.panel, at: 124, 140) && $0.shows(.blue, at: 200, 140)
        && $0.shows([255, 0, 255], at: 204, 140)
    }
  }

  @Test func unsavedWorkOutlivesTheDisplay() throws {
    let window = try open(["scene.json": Sample.scene(color: .red)], showing: .red)
    try typeColor("#0000ff", in: window)
    try window.waitForTitle("*")
    try poll(until: "there is a draft") {
      FileManager.default.subpaths(atPath: window.folder[".state"])?.contains {
        $0.hasSuffix(".json")
      } == true
    }
    window.display.stop()
    let outcome = try window.process.wait()
    #expect(
      outcome.status == 1 && outcome.errors.contains("the display has gone"), "\(outcome.errors)")
    try LiveWindow(["scene.json"] + options, in: window.folder).waitForColor(.blue, at: 240, 250)
  }
}
