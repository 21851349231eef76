/// A mesh gradient at one moment: a grid of Coons patches, in position and in colour.
package struct Mesh: Sendable {
  /// A point and its four Bézier handles, in the layer's unit square.
  package struct Vertex: Hashable, Sendable {
    package var position = Vector.zero
    package var leading = Vector.zero
    package var top = Vector.zero
    package var trailing = Vector.zero
    package var bottom = Vector.zero
  }

  /// A vertex's premultiplied colour in the mesh's colour space, and its slope a patch.
  package struct Tint: Sendable {
    package var value = SIMD4<Double>.zero
    package var across = SIMD4<Double>.zero
    package var down = SIMD4<Double>.zero
  }

  package let width: Int
  package let height: Int
  package let smoothsColors: Bool
  package let colorSpace: ColorSpace
  /// Row by row.
  package private(set) var vertices: [Vertex]
  package private(set) var tints: [Tint]

  /// Sized for a valid mesh paint; `readPoints` and `readColors` fill it in.
  package init(_ paint: Part) {
    width = paint.integer(MeshGradient.width)
    height = paint.integer(MeshGradient.height)
    smoothsColors = paint.flag(MeshGradient.smoothsColors)
    colorSpace = paint.choice(MeshGradient.colorSpace)
    vertices = Array(repeating: Vertex(), count: width * height)
    tints = Array(repeating: Tint(), count: width * height)
  }

  /// `points` holds one point a vertex, whose handles follow from its neighbours, or all five.
  package mutating func readPoints(_ points: Slot, in frame: borrowing Frame) {
    guard points.count == 2 * vertices.count else {
      for index in vertices.indices {
        vertices[index] = Vertex(
          position: frame.vector(points, 5 * index), leading: frame.vector(points, 5 * index + 1),
          top: frame.vector(points, 5 * index + 2), trailing: frame.vector(points, 5 * index + 3),
          bottom: frame.vector(points, 5 * index + 4))
      }
      return
    }
    for row in 0..<height {
      for column in 0..<width {
        let (index, near) = (row * width + column, neighbors(column: column, row: row))
        let position = frame.vector(points, index)
        let (leading, trailing) = Self.handles(
          frame.vector(points, near.left), position, frame.vector(points, near.right))
        let (top, bottom) = Self.handles(
          frame.vector(points, near.up), position, frame.vector(points, near.down))
        vertices[index] = Vertex(
          position: position, leading: leading, top: top, trailing: trailing, bottom: bottom)
      }
    }
  }

  package mutating func readColors(_ colors: Slot, in frame: borrowing Frame) {
    for index in tints.indices {
      tints[index].value = colorSpace.premultipliedCoordinates(of: frame.color(colors, index))
    }
    for index in tints.indices {
      let (value, near) = (tints[index].value, neighbors(column: index % width, row: index / width))
      tints[index].across = Self.slope(tints[near.left].value, value, tints[near.right].value)
      tints[index].down = Self.slope(tints[near.up].value, value, tints[near.down].value)
    }
  }

  /// A missing neighbour is the vertex itself, which makes its difference zero.
  private func neighbors(column: Int, row: Int) -> (left: Int, right: Int, up: Int, down: Int) {
    let index = row * width + column
    return (
      column > 0 ? index - 1 : index, column < width - 1 ? index + 1 : index,
      row > 0 ? index - width : index, row < height - 1 ? index + width : index
    )
  }

  /// Handles lie along the bisector, a third as far as each neighbour.
  private static func handles(_ before: Vector, _ point: Vector, _ after: Vector) -> (
    Vector, Vector
  ) {
    let (back, forth) = (point - before, after - point)
    let tangent = (back.unit + forth.unit).unit / 3
    return (point - tangent * back.length, point + tangent * forth.length)
  }

  /// The central difference, limited so that no channel overshoots between two vertices.
  private static func slope(
    _ before: SIMD4<Double>, _ value: SIMD4<Double>, _ after: SIMD4<Double>
  ) -> SIMD4<Double> {
    var slope = SIMD4<Double>.zero
    for channel in 0..<4 {
      let (back, forth) = (value[channel] - before[channel], after[channel] - value[channel])
      guard back * forth > 0 else { continue }
      let steepness = min(abs(back + forth) / 2, 3 * abs(back), 3 * abs(forth))
      slope[channel] = forth > 0 ? steepness : -steepness
    }
    return slope
  }
}

extension Frame {
  /// A layer's mesh as it is in this frame; nil if it has another paint.
  package func mesh(of layerID: String) -> Mesh? {
    guard let paint = compiled.node(layerID)?.paint, paint.kind == MeshGradient.kind else {
      return nil
    }
    var mesh = Mesh(paint.part)
    mesh.readPoints(paint.meshPoints, in: self)
    mesh.readColors(paint[MeshGradient.colors], in: self)
    return mesh
  }
}

extension CompiledPart {
  /// Whichever of `points` and `bezierPoints` a mesh has.
  package var meshPoints: Slot {
    self[MeshGradient.points].isGiven ? self[MeshGradient.points] : self[MeshGradient.bezierPoints]
  }
}
