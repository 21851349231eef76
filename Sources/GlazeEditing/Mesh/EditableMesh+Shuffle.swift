import GlazeCore
import GlazeFormats
import Glibc

extension EditableMesh {
  /// Rearranges the vertices and their colours. The same seed and colours give the same mesh.
  package mutating func shuffle(seed: UInt64) throws {
    var random = SeededGenerator(seed: seed)
    func noise() -> Vector {
      Vector(.random(in: -1...1, using: &random), .random(in: -1...1, using: &random))
    }
    let mesh = try evaluated()
    let even = MeshGradient.evenPoints(width: width, height: height)
    // Under half the spacing, so that no vertex passes its neighbour.
    let reach = 0.36 / Vector(Double(width - 1), Double(height - 1))
    let targets = even.map { point in
      (point + noise() * reach).replacing(with: point, where: (point .== 0) .| (point .== 1))
    }
    try move(
      Dictionary(
        uniqueKeysWithValues: even.indices.map { ($0, targets[$0] - mesh.vertices[$0].position) }))

    // Colours dealt at random look like noise. Dark to light along some direction, loosely, reads
    // as light falling across the picture.
    let angle = Double.random(in: 0..<2 * .pi, using: &random)
    let depths = even.map { ($0 * Vector(cos(angle), sin(angle))).sum() + 0.35 * noise().x }
    let places = even.indices.sorted { depths[$0] < depths[$1] }
    let palette = palette
    try change(MeshGradient.colors) { colors in
      let ranked = colors.map { color in
        let rgba = color.color?.components(in: palette) ?? .zero
        return (order: ((rgba * [0.3, 0.6, 0.1, 0]).sum(), color.json.inlineText), color: color)
      }
      for (place, entry) in zip(places, ranked.sorted { $0.order < $1.order }) {
        colors[place] = entry.color
      }
    }
  }
}
