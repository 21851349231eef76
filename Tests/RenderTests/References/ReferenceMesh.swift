import Compositor
import Glaze

extension ReferenceMesh {
  /// An even grid whose vertices are moved by up to `jitter` of its spacing.
  init(seed: UInt64, jitter: Double, keepsBorder: Bool = true, isOpaque: Bool = true) {
    var random = SeededGenerator(seed: seed)
    let (width, height) = (
      Int.random(in: 2...5, using: &random), Int.random(in: 2...5, using: &random)
    )
    let points = (0..<width * height).map { index -> Vector in
      let (cell, last) = (
        Vector(Double(index % width), Double(index / width)),
        Vector(Double(width - 1), Double(height - 1))
      )
      var shift = Vector.random(in: -jitter...jitter, using: &random)
      for axis in 0..<2 where keepsBorder && (cell[axis] == 0 || cell[axis] == last[axis]) {
        shift[axis] = 0
      }
      return (cell + shift) / last
    }
    let colors = points.map { _ in
      Channels(
        SIMD3.random(in: 0...1, using: &random), isOpaque ? 1 : .random(in: 0.3...1, using: &random)
      )
    }
    self.init(width: width, height: height, points: points, colors: colors)
  }

  var paint: Part {
    Part(
      MeshGradient.kind,
      [
        "width": width.asValue, "height": height.asValue, "points": .list(points.map(Value.init)),
        "colors": .list(
          colors.map { .color(Color(red: $0.x, green: $0.y, blue: $0.z, opacity: $0.w)) }),
        "smoothsColors": .flag(smoothsColors), "colorSpace": isPerceptual ? "perceptual" : "device",
      ])
  }
}
