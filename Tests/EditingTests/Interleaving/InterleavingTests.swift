import Glaze
import GlazeEditing
import TestSupport
import Testing

/// Two windows and a text editor work on one scene, in a random order, with saves and restarts.
///
/// The oracle knows nothing of merging. Each edit writes a mark, a colour or a coordinate
/// that occurs nowhere else, and the marks are afterwards looked for in the text of the files.
@Suite struct InterleavingTests {
  /// Anyone changes or removes anything. A mark may only vanish if someone who saw it removed it.
  @Test(arguments: 0..<10 as Range<UInt64>) func everyEditIsAlwaysInSomeFile(seed: UInt64) throws {
    let workshop = try Workshop(seed: seed)
    for _ in 0..<50 {
      try workshop.takeTurn(editing: workshop.editAnything)
      try workshop.requireEveryMarkInSomeFile()
    }
    try workshop.finish()
    try workshop.requireEveryMarkInSomeFile()
  }

  /// No value is changed twice, while the structure changes around the values.
  @Test(arguments: 0..<10 as Range<UInt64>)
  func editsOfDifferentValuesAllEndInTheirPlaces(seed: UInt64) throws {
    let workshop = try Workshop(seed: seed)
    for _ in 0..<50 { try workshop.takeTurn(editing: workshop.editSomethingUntouched) }
    try workshop.finish()
    let text = try workshop.project.text()
    let scene = try workshop.project.scene()
    #expect(workshop.marks.count >= 5)
    #expect(workshop.marks.filter { !text.contains($0) } == [], "\(workshop.log)")
    for (target, color) in workshop.placed {
      #expect(try target.colors(in: scene) == [.color(color)], "\(target) after \(workshop.log)")
    }
  }
}
