import Glaze
import GlazeEditing
import TestSupport
import Testing

/// A project with two windows and a text editor at work on it, and the marks that they have made.
final class Workshop {
  private static let start = """
    {"layers": [
      {"scale": 2, "paint": "red"}, {"scale": 3, "paint": "red"},
      {"id": "sky", "effects": [{"shadow": {"radius": 1}}, {"shadow": {"radius": 2}}],
       "paint": {"linearGradient": {"colors": ["red", "green", "blue"], "locations": [0, 0.5, 1]}}},
      {"id": "mesh", "paint": {"mesh": {"width": 3, "height": 4,
        "points": [[0, 0], [0.5, 0], [1, 0], [0, 0.5], [0.5, 0.5], [1, 0.5],
          [0, 0.75], [0.5, 0.75], [1, 0.75], [0, 1], [0.5, 1], [1, 1]],
        "colors": [\(nineColors), "pink", "teal", "cyan"]}}}],
     "states": {"on": {"set": {"mesh.paint.colors": ["pink", "teal", "cyan", \(nineColors)]}}}}
    """

  /// The row that no mark goes into, so that it can be removed.
  private static let spareRow = 0.75

  let project: Project
  /// Those that nobody has removed on purpose.
  private(set) var marks: Set<String> = []
  private(set) var placed: [ColorTarget: Color] = [:]
  private(set) var log: [String] = []

  private var windows: [Document?] = [nil, nil]
  private var random: SeededGenerator
  private var markCount: UInt32 = 0
  private var untouched: [ColorTarget] = [
    .stop(at: 0), .stop(at: 0.5), .stop(at: 1), .shadow(radius: 1), .shadow(radius: 2),
    .layer(scale: 2), .layer(scale: 3),
  ]

  init(seed: UInt64) throws {
    project = try Project(Self.start)
    random = SeededGenerator(seed: seed)
    for point in MeshGradient.evenPoints(width: 3, height: 3) {
      untouched += [.vertex(at: point), .vertexInState(at: point)]
    }
    untouched.shuffle(using: &random)
  }

  // MARK: Turns

  func takeTurn(editing edit: (inout Scene) throws -> Void) throws {
    let index = pick(0..<2)
    let window = try windows[index] ?? project.open()
    windows[index] = window
    switch pick(0..<12) {
    case 0..<5:
      log.append("window \(index)")
      let edited = try scene(window.scene, after: edit)
      try window.edit { $0 = edited }
      window.finishStep()
    case 5..<8:
      log.append("disk")
      try project.folder.write("scene.json", scene(project.scene(), after: edit).jsonText)
    case 8, 9:
      log.append("reload \(index)")
      try window.reload()
    case 10:
      log.append("save \(index)")
      try window.save()
    default:
      // With no farewell, as after `kill -9`.
      log.append("end \(index)")
      windows[index] = nil
    }
  }

  /// Ends both windows, and saves what a later launch brings back.
  func finish() throws {
    windows = [nil, nil]
    try project.open().save()
  }

  func requireEveryMarkInSomeFile() throws {
    // A draft's comments hold older versions, which do not count.
    let lines = try project.files.flatMap { try project.text(of: $0).split(separator: "\n") }
    let found = Self.marks(in: lines.filter { !$0.hasPrefix("//") }.joined())
    try #require(marks.subtracting(found) == [], "\(log)")
  }

  private func scene(_ old: Scene, after edit: (inout Scene) throws -> Void) throws -> Scene {
    var new = old
    try edit(&new)
    let before = Self.marks(in: old.jsonText)
    let after = Self.marks(in: new.jsonText)
    marks.subtract(before.subtracting(after))
    let latest = [Self.colorText(ofMark: markCount), Self.coordinateText(ofMark: markCount)]
    marks.formUnion(after.subtracting(before).intersection(latest))
    return new
  }

  // MARK: Edits

  func editSomethingUntouched(_ scene: inout Scene) throws {
    guard pick(0..<2) == 0, let target = untouched.popLast() else { return try restructure(&scene) }
    let color = newMark()
    log.append("\(target)")
    try target.change(in: &scene) { $0 = .color(color) }
    placed[target] = color
  }

  func editAnything(_ scene: inout Scene) throws {
    let axis: MeshLines.Axis = pick(0..<2) == 0 ? .rows : .columns
    let time = [nil, 0, 1, 2, 3][pick(0..<5)].map { (second: Int) in Double(second) }
    let choice = pick(0..<18)
    log.append("any \(choice)")
    switch choice {
    case 0:
      try scene.editMesh { if $0.lines(axis).count > 2 { try $0.remove(axis, at: pick(0..<4)) } }
    case 1: try scene.editMesh { try $0.insert(axis, after: pick(0..<3)) }
    case 2: try scene.editMesh(at: time) { $0.removeKey() }
    case 3: try scene.editMesh(at: time) { $0.moveKey(to: Double(pick(0..<5))) }
    case 4: try scene.editMesh { try $0.setHasBezierHandles(!$0.hasBezierHandles) }
    case 5:
      let doomed = scene.layers.filter { $0.id != "mesh" && $0.id != "sky" }.randomElement(
        using: &random)
      scene.layers.removeAll { $0.id == doomed?.id }
    case 6: _ = scene[layer: "sky"]?.effects.popLast()
    case 7, 8:
      try scene.editMesh(at: time) {
        try $0.setColor(newMark(), of: [pick(0..<$0.width * $0.height)])
      }
    case 9...12: try recolorAnything(&scene)
    case 13, 14: try moveAnyVertex(&scene)
    default: try restructure(&scene)
    }
  }

  private func moveAnyVertex(_ scene: inout Scene) throws {
    let paint = try #require(scene[.paint("mesh")])
    let hasHandles = paint[MeshGradient.bezierPoints] != nil
    let list = hasHandles ? MeshGradient.bezierPoints : MeshGradient.points
    markCount += 1
    let x = try #require(Double(Self.coordinateText(ofMark: markCount)))
    let place = pick(0..<1000)
    scene[.paint("mesh")]?[list] = paint[list]?.changingLists { entries in
      let vertex = place % entries.count
      entries[vertex] =
        entries[vertex].replacing(at: hasHandles ? [0, 0] : [0], with: .number(x)) ?? 0
    }
  }

  private func recolorAnything(_ scene: inout Scene) throws {
    let mark = Value.color(newMark())
    func recolored(_ list: Value?) -> Value? {
      let place = pick(0..<1000)
      return list?.changingLists { $0[place % $0.count] = mark }
    }
    let (owner, part) = scene.parts.filter {
      $0.part.kind["color"] != nil || $0.part.kind["colors"] != nil
    }
    .shuffled(using: &random)[0]
    let path = ValuePath(owner, "colors")
    if part.kind["color"] != nil {
      scene[owner]?.values["color"] = mark
    } else if let colors = scene.states[0].values[path], pick(0..<2) == 0 {
      scene.states[0].values[path] = recolored(colors)
    } else {
      scene[owner]?.values["colors"] = recolored(part.values["colors"])
    }
  }

  /// Adds, moves or removes something, and changes no colour that is there.
  private func restructure(_ scene: inout Scene) throws {
    let choice = pick(0..<8)
    log.append("structure \(choice)")
    let mark = newMark()
    // Each mark has a fraction of its own, which is neither 0.5 nor the spare row's.
    let fraction = Double(markCount * 37 % 100) / 101 + 0.001
    let paint = try #require(scene[.paint("mesh")])
    switch choice {
    case 0 where paint[MeshGradient.points] != nil:
      try scene.insertMeshRow(at: fraction, color: mark)
    case 1:
      let mesh = try Mesh(paint: paint)
      let row = (1..<mesh.height - 1).first {
        mesh.vertices[$0 * mesh.width].position.y == Self.spareRow
      }
      if let row { try scene.editMesh { try $0.remove(.rows, at: row) } }
    case 2:
      try scene.editMesh(at: Double(pick(1..<4))) { try $0.addKey() }
    case 3:
      let settings: [String: Value] = ["rotation": .number(fraction), "opacity": .number(fraction)]
      let layer = Layer(
        id: "new\(markCount)", settings: settings,
        paint: Part(FlatColor.kind, ["color": .color(mark)]))
      scene.layers.insert(layer, at: pick(0..<scene.layers.count))
    case 4:
      scene.layers.swapAt(pick(0..<scene.layers.count), pick(0..<scene.layers.count))
    case 5:
      let shadow = Part(Shadow.drop, ["radius": .number(fraction), "color": .color(mark)])
      scene[layer: "sky"]?.effects.insert(shadow, at: 0)
    case 6:
      scene[layer: "sky"]?.effects.reverse()
    default:
      var gradient = try #require(scene[.paint("sky")])
      let index = gradient.values["locations"]?.list?.count { ($0.number ?? 0) < fraction } ?? 0
      for (name, entry) in ["locations": Value.number(fraction), "colors": .color(mark)] {
        gradient.values[name] = gradient.values[name]?.changingLists { $0.insert(entry, at: index) }
      }
      scene[.paint("sky")] = gradient
    }
  }

  // MARK: Marks

  private func newMark() -> Color {
    markCount += 1
    return Color(hex: 0xABCD00 + markCount)
  }

  private static func colorText(ofMark number: UInt32) -> String {
    "#" + String(0xABCD00 + number, radix: 16)
  }

  private static func coordinateText(ofMark number: UInt32) -> String { "0.4242\(100 + number)1" }

  private static func marks(in text: String) -> Set<String> {
    let words = text.utf8.split { "\"[], \n".utf8.contains($0) }
    let marks = words.filter { $0.starts(with: "#abcd".utf8) || $0.starts(with: "0.4242".utf8) }
    return Set(marks.map { String(decoding: $0, as: UTF8.self) })
  }

  private func pick(_ range: Range<Int>) -> Int { Int.random(in: range, using: &random) }
}
