import Foundation
import Glaze
import GlazeMedia
import TestSupport
import Testing

@Suite struct WindowTests {
  /// 4 points inside the top left corner of the tile whose centre is at 295, 155: covered while
  /// its radius is a fifth of its side, and bare once it is round.
  private let corner = (x: 275, y: 135)

  @Test func aDragRoundsTheTilesUntilItsRelease() throws {
    let window = try LiveWindow(["tiles", "--no-ui", "--size", "640x360"])
    let rest = try window.waitForPicture("the tiles") { $0.shows(.white, at: 5, 5) }
    #expect(!rest.shows(.white, at: corner.x, corner.y, within: 40))
    try window.press(at: 480, 300)
    try window.move(to: 295, 155)
    try window.waitForColor(.white, at: corner.x, corner.y)
    try window.release()
    try window.waitForPicture("the tiles as they were") { $0 == rest }
    #expect(try window.title() == "tiles – Glaze")
    #expect(try window.quit() == 0)
  }

  @Test func theCardIsDraggedReleasedAndCaught() throws {
    let window = try LiveWindow(["card", "--no-ui", "--size", "640x360"])
    func waitForLeftEdge(at x: Int) throws {
      try window.waitForPicture("the card's edge at \(x)") {
        $0[x - 2, 180].x > 180 && $0[x + 1, 180].x < 60
      }
    }
    try waitForLeftEdge(at: 245)
    try window.press(at: 320, 180)
    try window.move(to: 520, 180)
    try waitForLeftEdge(at: 445)
    try window.waitForColor(.systemGreen, at: 594, 180, within: 0)

    // Stepping through the flight keeps the machine's speed out of it.
    try window.key("space")
    try window.release()
    for _ in 0..<6 { try window.key("period") }
    let phase = 2 * Double.pi / 0.5 * 0.1
    let offset = Int((200 * (1 + phase) * exp(-phase)).rounded())
    try waitForLeftEdge(at: 245 + offset)

    // This point is on the card only in mid-flight.
    try window.press(at: 420, 180)
    try window.move(to: 420, 210)
    try window.key("space")
    try window.waitForColor(.systemGreen, at: 245 + offset + 75, 330)
    try window.release()
    try waitForLeftEdge(at: 245)
    try window.waitForColor(.systemBlue, at: 320, 180)
  }

  @Test func thePictureFollowsAResizeAndSurvivesOnePixel() throws {
    let window = try LiveWindow(["card", "--size", "640x360"])
    try window.waitForColor(.panel, at: 635, 350)
    try window.resize(to: 1, 1)
    try window.waitForColor(.black, at: 635, 350)
    try window.key("Tab")
    try window.resize(to: 1280, 720)
    // Twice the scene's size, so the card's left edge is 150 pixels from the centre.
    try window.waitForColor(.systemBlue, at: 492, 360)
    try window.waitForColor(.white, at: 1275, 360)
    #expect(try window.quit() == 0)
  }

  @Test func aWindowOfOnePixelOpens() throws {
    let window = try LiveWindow(
      files: ["scene.json": Sample.scene(color: .red)], ["--size", "1x1"])
    try window.waitForColor(.red, at: 0, 0)
    for key in ["Tab", "i", "F1", "ctrl+o", "Escape"] { try window.key(key) }
    #expect(try window.quit() == 0)
  }

  @Test(arguments: [(96, 20), (144, 30), (192, 40)])
  func pointerAndPictureAgreeAtAnyScale(dpi: Int, halfSide: Int) throws {
    let window = try LiveWindow(files: ["scene.json": Sample.follower], on: Display(dpi: dpi))
    try window.waitForColor(.blue, at: 160, 120)
    try window.move(to: 70, 60)
    try window.waitForPicture("the square around the pointer") {
      $0.shows(.blue, at: 70 - halfSide, 60 - halfSide) && $0.shows(.white, at: 69 - halfSide, 60)
        && $0.shows(.blue, at: 69 + halfSide, 59 + halfSide)
        && $0.shows(.white, at: 70 + halfSide, 60)
    }
  }

  @Test(arguments: [(96, "1280x720"), (144, "1920x1080"), (192, "2560x1440")])
  func theDefaultSizeIsInPointsAndAGivenOneInPixels(dpi: Int, pixels: String) throws {
    let files = ["scene.json": Sample.scene(color: .red)]
    #expect(try LiveWindow(files: files, [], on: Display(dpi: dpi)).size() == pixels)
    #expect(
      try LiveWindow(files: files, ["--size", "90x70"], on: Display(dpi: dpi)).size() == "90x70")
  }

  @Test func theWindowHasAClassForTheDesktopToKnowItBy() throws {
    let window = try LiveWindow(files: ["scene.json": Sample.scene(color: .red)])
    #expect(try window.property("WM_CLASS") == #"WM_CLASS(STRING) = "glaze", "Glaze""#)
  }

  @Test func fullScreenFillsTheMonitorAndComesBack() throws {
    let window = try LiveWindow(files: ["scene.json": Sample.scene(color: .red)])
    try window.waitForColor(.red, at: 10, 10)
    try window.key("F11")
    try window.waitForColor(.red, at: 1279, 799)
    try window.key("Escape")
    try window.waitForPicture("the small window") {
      $0.shows(.black, at: 321, 100) && $0.shows(.red, at: 319, 239)
    }
  }

  @Test func numberKeysSwitchScenes() throws {
    let window = try LiveWindow(["--no-ui", "--size", "640x360"])
    try window.waitForTitle("tiles")
    try window.key("4")
    try window.waitForColor(.systemBlue, at: 320, 180)
    try window.waitForTitle("card")
  }

  @Test func aScreenshotHasTheSceneAloneAndReplacesNothing() throws {
    let files = ["scene.json": Sample.scene(paint: "[1, 0, 0, 0.4]"), "scene.png": "mine"]
    let window = try LiveWindow(files: files, ["--size", "800x400"])
    // The window lays a clear scene over white.
    try window.waitForColor([255, 153, 153], at: 100, 200)
    try window.key("F12")
    #expect(try window.quit() == 0)
    let picture = try Bitmap(png: Files().bytes(at: window.folder["scene-2.png"]), name: "")
    #expect(picture.size == PixelSize(width: 480, height: 400))
    #expect(picture.bytes.suffix(4) == [255, 0, 0, 102])
    #expect(try window.text(of: "scene.png") == "mine")
  }

  @Test func aRecordingReplaysToTheSamePicture() throws {
    let size = ["--no-ui", "--size", "640x360"]
    let window = try LiveWindow(["card", "--record", "drag.jsonl"] + size)
    try window.waitForColor(.systemBlue, at: 320, 180)
    try window.press(at: 320, 180)
    try window.move(to: 120, 180)
    try window.waitForColor(.systemGreen, at: 50, 180)
    // Every event is on disk already.
    window.process.send(SIGKILL)
    let replay = try LiveWindow(["card", "--replay", "drag.jsonl"] + size, in: window.folder)
    try replay.waitForColor(.systemGreen, at: 50, 180)
    try replay.key("space")
    try replay.key("Home")
    try replay.waitForColor(.systemBlue, at: 320, 180)
  }

  @Test func thePointerTiltsTheScene() throws {
    let scene = Sample.scene(paint: #"["0.5 + roll", "0.5 + pitch", 0]"#)
    let window = try LiveWindow(files: ["scene.json": scene])
    try window.waitForPicture("a picture") { !$0.shows(.black, at: 5, 5) }
    // Half way to the right edge, where it is a quarter of π.
    try window.move(to: 240, 120)
    try window.waitForColor([Int(255 * (0.5 + Double.pi / 8)), 128, 0], at: 5, 5)
  }

  @Test func framesStillDifferAfterAMonth() throws {
    let scene = Sample.scene(paint: #"["time * 4 - floor(time * 4)", 1, 0]"#)
    let window = try LiveWindow(
      files: ["scene.json": scene], ["--no-ui", "--size", "64x64", "--time", "2592000"])
    // A Float has steps of a quarter of a second by now, which would give one red.
    var reds: Set<Int> = []
    try window.waitForPicture("eight reds") {
      reds.insert($0[5, 5].x / 8).inserted && reds.count >= 8
    }
  }
}
