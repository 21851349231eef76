import CGLFW
import Foundation
import Glaze
import GlazeGL
import TestSupport
import Testing

@testable import GlazeStudio

/// `GLAZE_SOAK=1` runs these at full length: 1,000 reloads and 100,000 frames.
@Suite struct SoakTests {
  private static var isLong: Bool { ProcessInfo.processInfo.environment["GLAZE_SOAK"] != nil }

  @Test func reloadsLeaveMemoryAndObjectsFlat() {
    inOwnProcess {
      let files = [
        "scene.json": Sample.scene(shader: "paint.glsl"), "paint.glsl": Sample.shader(.red),
      ]
      try Rig.run(files: files, size: PixelSize(width: 64, height: 64)) { rig in
        let count = SoakTests.isLong ? 1000 : 30
        try SoakTests.expectFlat("\(count) reloads", within: 2048) { round in
          for index in 0..<count {
            try rig.save("paint.glsl", Sample.shader([round, index % 256, index / 256]))
          }
        }
      }
    }
  }

  @Test func randomUseLeavesMemoryAndObjectsFlat() {
    inOwnProcess {
      try Rig.run(files: ["scene.json": Sample.follower], size: PixelSize(width: 700, height: 400))
      { rig in
        let count = SoakTests.isLong ? 100_000 : 250
        var random = SeededGenerator(seed: 8)
        try SoakTests.expectFlat("\(count) frames", within: 16384) { round in
          for _ in 0..<(round == 0 ? min(count, 10_000) : count) { try rig.actAtRandom(&random) }
          try rig.visitEveryScene()
        }
      }
    }
  }

  /// The first round fills the caches and the allocator's pools; the second must add nothing.
  private static func expectFlat(_ what: String, within kilobytes: Int, round: (Int) throws -> Void)
    throws
  {
    try round(0)
    let (objects, memory) = (GLObjectCount.current, try residentSize())
    try round(1)
    let report =
      "\(what): \(objects) to \(GLObjectCount.current) GL objects, \(memory) to \(try residentSize()) KB"
    if isLong {
      try report.write(
        toFile: NSTemporaryDirectory() + "glaze-soak-\(what).txt", atomically: true, encoding: .utf8
      )
    }
    #expect(GLObjectCount.current == objects, "\(report)")
    #expect(try residentSize() - memory < kilobytes, "\(report)")
  }
}

extension Rig {
  /// Any of what a user does, but for quitting and answering a prompt.
  fileprivate func actAtRandom(_ random: inout SeededGenerator) throws {
    let size = workbench.window.pixelSize.vector
    workbench.prompt = nil
    workbench.redraw()
    switch Int.random(in: 0..<200, using: &random) {
    case 0:
      glfwSetWindowSize(
        workbench.window.handle, .random(in: 1...700, using: &random),
        .random(in: 1...400, using: &random))
    case 1:
      workbench.load((SceneRequest.builtInNames + ["scene.json"]).randomElement(using: &random)!)
    case 2:
      try folder.write("scene.json", Bool.random(using: &random) ? Sample.follower : "{")
    case 3..<10:
      let keys = [
        GLFW_KEY_SPACE, GLFW_KEY_TAB, GLFW_KEY_R, GLFW_KEY_I, GLFW_KEY_HOME, GLFW_KEY_H,
        GLFW_KEY_ESCAPE, GLFW_KEY_LEFT, GLFW_KEY_PERIOD,
      ]
      let code = keys.randomElement(using: &random)!
      workbench.window.events += [GLFW_PRESS, GLFW_RELEASE].map {
        .key(.init(code: code, scancode: 0, action: $0, modifiers: 0))
      }
      if let scalar = KeyboardLayout.legend(of: code)?.unicodeScalars.first {
        workbench.window.events.append(.character(.init(scalar: scalar)))
      }
    case 10..<15:
      workbench.window.events.append(.scroll(.random(in: -5...5, using: &random)))
    case 15..<45:
      workbench.window.events.append(.button(isDown: .random(using: &random), []))
    default:
      let place = Vector(
        .random(in: -0.1...1.1, using: &random), .random(in: -0.1...1.1, using: &random))
      workbench.window.events.append(.pointer(place * size))
    }
    try step()
  }

  /// Ends in the same state each time.
  fileprivate func visitEveryScene() throws {
    glfwSetWindowSize(workbench.window.handle, 700, 400)
    try step(.button(isDown: false, []))
    workbench.show(.keys)
    try folder.write("end.json", Sample.scene(color: .red))
    for name in SceneRequest.builtInNames + ["end.json"] {
      workbench.load(name)
      try step(until: "\(name) opens") { workbench.open?.request.name == name }
    }
    for _ in 0..<10 { try step(.needsDrawing) }
  }
}
