import Foundation
import TestSupport
import Testing

/// xdotool presses whichever keys the layout needs for a character, as a user would.
@Suite struct KeyboardTests {
  private static let layouts = ["us", "de", "fr", "dvorak"]

  private func open(_ arguments: [String], layout: String) throws -> LiveWindow {
    let folder = try ScratchFolder()
    // Its red is 40 levels for each frame.
    try folder.write("clock.json", Sample.scene(paint: #"["time * 60 * 40 / 255", 1, 0]"#))
    // The locale has the table of what dead keys make.
    return try LiveWindow(
      arguments, in: folder, on: Display(layout: layout), environment: ["LC_ALL": "C.UTF-8"])
  }

  private func openClock(layout: String) throws -> LiveWindow {
    let window = try open(["clock.json", "--no-ui", "--size", "480x240"], layout: layout)
    try window.waitForTitle("clock.json")
    return window
  }

  /// Saves under the name that `type` leaves in the prompt's field.
  private func expectName(_ name: String, layout: String, type: (LiveWindow) throws -> Void) throws
  {
    let window = try openClock(layout: layout)
    try window.key("ctrl+shift+s")
    try type(window)
    try window.key("Return")
    try window.waitForMessage("Saved \(name).json")
  }

  @Test(arguments: layouts) func fullStopAndCommaStepTime(layout: String) throws {
    let window = try openClock(layout: layout)
    for key in ["space", "Home", "period", "period", "period"] { try window.key(key) }
    try window.waitForColor([120, 255, 0], at: 5, 5)
    try window.key("comma")
    try window.waitForColor([80, 255, 0], at: 5, 5)
  }

  /// German and French type the brackets with AltGr and a digit's key.
  @Test(arguments: layouts) func bracketsStepThroughThePresets(layout: String) throws {
    let window = try open(["mesh", "--no-ui", "--size", "320x240"], layout: layout)
    try window.waitForTitle("mesh")
    func press(_ key: String) throws -> String {
      try window.display.setClipboard("nothing yet")
      try window.key(key)
      try window.key("ctrl+c")
      return try poll(for: "the mesh as SwiftUI") {
        let text = try window.display.clipboard()
        return text.contains("MeshGradient") ? text : nil
      }
    }
    let first = try press("bracketright")
    #expect(try press("bracketright") != first)
    #expect(try press("bracketleft") == first)
  }

  /// X's key codes 10 to 15 are the first six keys of the digit row.
  @Test(arguments: ["", "shift+"]) func frenchDigitsWorkWithAndWithoutShift(shift: String) throws {
    let window = try openClock(layout: "fr")
    for (code, scene) in zip(10..., ["tiles", "flow", "mesh", "card", "depth", "peek"]) {
      try window.key("\(shift)\(code)")
      try window.waitForTitle(scene)
    }
  }

  @Test(arguments: layouts) func lettersGoByTheLayoutAndNotByCapsLock(layout: String) throws {
    let window = try open(["mesh", "--no-ui", "--size", "320x240"], layout: layout)
    try window.waitForTitle("mesh")
    for key in ["Caps_Lock", "s", "Caps_Lock"] { try window.key(key) }
    try window.waitForTitle("*mesh")
    try window.key("ctrl+z")
    try poll(until: "the shuffle is undone") { try !window.title().contains("*") }
    try window.key("ctrl+y")
    try window.waitForTitle("*mesh")
    #expect(try window.quit() == 0)
  }

  /// X's key codes 39 and 24 are a US keyboard's S and Q.
  @Test(arguments: ["ru", "gr"]) func aLayoutWithNoLatinLettersUsesTheUSPlaces(layout: String)
    throws
  {
    let window = try open(["mesh", "--no-ui", "--size", "320x240"], layout: layout)
    try window.waitForTitle("mesh")
    try window.key("39")
    try window.waitForTitle("*mesh")
    try window.key("ctrl+24")
    #expect(try window.process.wait().status == 0)
  }

  @Test(arguments: layouts) func aFieldSelectsCopiesCutsPastesAndUndoes(layout: String) throws {
    try expectName("azazy", layout: layout) { window in
      try window.type("qw")
      for key in ["ctrl+a", "ctrl+c"] { try window.key(key) }
      try poll(until: "the copy") { try window.display.clipboard() == "qw" }
      try window.type("az")
      for key in ["ctrl+a", "ctrl+x", "ctrl+v", "ctrl+v", "ctrl+v", "ctrl+z"] {
        try window.key(key)
      }
      try window.type("y")
    }
  }

  @Test(arguments: ["de", "fr"]) func aFieldTakesAltGrAndDeadKeys(layout: String) throws {
    try expectName("@[€ê1.f", layout: layout) { window in
      for key in ["at", "bracketleft", "EuroSign", "dead_circumflex", "e", "1", "period", "f"] {
        try window.key(key)
      }
    }
  }
}
