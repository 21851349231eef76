import GlazeCore
import GlazeFormats

/// What has changed in a mesh since it was imported.
struct Edits {
  /// How an entry relates to an imported one.
  enum Entry: Equatable {
    case same(as: Int)
    /// An animated point that was dragged.
    case moved(from: Int, by: Vector)
    case new
  }

  let imported: SwiftUIImport
  let scene: Scene
  let layer: Layer
  let mesh: Part
  let importedMesh: Part
  /// By the names of the mesh's lists.
  private(set) var entries: [String: [Entry]] = [:]
  private let times: [Double]
  private let samples: Samples

  init(from imported: SwiftUIImport, to scene: Scene, layer: Layer) throws {
    (self.imported, self.scene, self.layer) = (imported, scene, layer)
    mesh = layer.driftingMesh
    importedMesh = imported.scene[.paint(SwiftUIImport.layerID)] ?? mesh
    // Only what SwiftUI can say is compared when the code is read back.
    let expressible = try SwiftUIImport(
      SourceText(CodeDraft(snippetOf: layer, in: scene).code, name: "export")
    ).scene
    times = Array(Set(Samples.times(for: expressible) + Samples.times(for: imported.scene)))
      .sorted()
    samples = try Samples(expressible, at: times)
    let before = try Samples(imported.scene, at: times)
    for parameter in [MeshGradient.points, MeshGradient.bezierPoints, MeshGradient.colors] {
      guard let old = importedMesh[parameter]?.entries, let new = mesh[parameter]?.entries else {
        continue
      }
      let path = ValuePath(.paint(SwiftUIImport.layerID), parameter.name)
      entries[parameter.name] = match(
        Array(zip(old, before.entries(at: path, count: old.count))),
        Array(zip(new, samples.entries(at: path, count: new.count))),
        arePoints: parameter == MeshGradient.points)
    }
  }

  func readsBack(_ draft: CodeDraft) -> Bool {
    let options = SwiftUIImport.Options(allowsPlaceholders: imported.options.allowsPlaceholders)
    guard
      let scene = try? SwiftUIImport(SourceText(draft.code, name: "export"), options: options).scene
    else { return false }
    return (try? Samples(scene, at: times))?.matches(samples) == true
  }

  private typealias Sampled = (value: Value, numbers: [Double])

  /// Where rows or columns have come or gone, an entry is looked for as far away as it can have moved.
  private func match(_ old: [Sampled], _ new: [Sampled], arePoints: Bool) -> [Entry] {
    let oldWidth = importedMesh.integer(MeshGradient.width)
    let newWidth = mesh.integer(MeshGradient.width)
    let (oldHeight, newHeight) = (old.count / oldWidth, new.count / newWidth)
    func places(_ place: Int, added: Int, among count: Int) -> [Int] {
      (0...min(abs(added), 8)).map { place - $0 * added.signum() }.filter((0..<count).contains)
    }
    return new.enumerated().map { index, entry in
      let candidates = places(index / newWidth, added: newHeight - oldHeight, among: oldHeight)
        .flatMap { row in
          places(index % newWidth, added: newWidth - oldWidth, among: oldWidth).map {
            row * oldWidth + $0
          }
        }
      if let same = candidates.first(where: { old[$0].value == entry.value }) {
        return .same(as: same)
      }
      for candidate in candidates where arePoints && !old[candidate].value.isConstant {
        let shift = zip(entry.numbers, old[candidate].numbers).map(-)
        guard Samples.areClose(shift, shift.indices.map { shift[$0 % 2] }) else { continue }
        let offset = Vector(shift[0].rounded(places: 10), shift[1].rounded(places: 10))
        return offset == .zero ? .same(as: candidate) : .moved(from: candidate, by: offset)
      }
      return .new
    }
  }
}
