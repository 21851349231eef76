import GlazeCore

/// A layer's mesh, and the data that `paints/mesh.vert` reads. Only what changed is redone.
final class LiveMesh {
  /// Three texels a vertex, and what they were made from.
  struct Data {
    var texels: [SIMD4<Float>]
    var fingerprint: Fingerprint?
    let isAnimated: Bool
  }

  let node: Node
  let background: Slot
  private(set) var mesh: Mesh
  private(set) var survey: MeshSurvey
  private(set) var points: Data
  private(set) var tints: Data
  /// Differs between any two frames in which the mesh does.
  private(set) var fingerprint = Fingerprint()

  private let paint: CompiledPart
  private let pointSlot: Slot
  private let colorSlot: Slot
  /// The layer's size in pixels when it was last surveyed.
  private var surveyedPixels = Vector.one

  init(_ node: Node, paint: CompiledPart, library: ShaderLibrary) {
    self.node = node
    self.paint = paint
    background = paint[MeshGradient.background]
    mesh = Mesh(paint.part)
    survey = MeshSurvey(sparesTriangles: library.capabilities.favorsSoftware)
    pointSlot = paint.meshPoints
    colorSlot = paint[MeshGradient.colors]
    let texels = [SIMD4<Float>](repeating: .zero, count: 3 * mesh.vertices.count)
    points = Data(texels: texels, isAnimated: pointSlot.isAnimated)
    tints = Data(texels: texels, isAnimated: colorSlot.isAnimated)
  }

  var features: Features {
    Features.translucentMesh.when(!survey.isOpaque)
      .union(.perceptualMesh.when(mesh.colorSpace == .perceptual))
  }

  var dataSize: PixelSize { PixelSize(width: 3 * mesh.width, height: mesh.height) }

  func isOpaque(in frame: borrowing Frame) -> Bool {
    survey.isOpaque && (survey.coversLayer || frame.color(background).alpha == 1)
  }

  /// Brings everything to this frame.
  func update(to frame: borrowing Frame) {
    let pointsNow = fingerprint(of: pointSlot, in: frame)
    let tintsNow = fingerprint(of: colorSlot, in: frame)
    let hasChanged = pointsNow != points.fingerprint || tintsNow != tints.fingerprint
    if tintsNow != tints.fingerprint { readColors(in: frame) }
    if pointsNow != points.fingerprint { readPoints(in: frame) }
    if hasChanged { survey.surveyShape(of: mesh, pixels: surveyedPixels) }
    points.fingerprint = pointsNow
    tints.fingerprint = tintsNow

    fingerprint = pointsNow
    fingerprint.add(tintsNow)
    fingerprint.add(frame.fingerprint(of: background))
  }

  /// Fits the survey to a drawing in which the layer is so many pixels in size.
  func survey(at pixels: Vector) {
    guard pixels != surveyedPixels else { return }
    surveyedPixels = pixels
    survey.surveyShape(of: mesh, pixels: pixels)
  }

  private func fingerprint(of slot: Slot, in frame: borrowing Frame) -> Fingerprint {
    var fingerprint = paint.fingerprint
    fingerprint.add(slot == pointSlot ? 0 : 1)
    fingerprint.add(frame.fingerprint(of: slot))
    return fingerprint
  }

  private func readPoints(in frame: borrowing Frame) {
    mesh.readPoints(pointSlot, in: frame)
    for (index, vertex) in mesh.vertices.enumerated() {
      let position = vertex.position
      points.set(
        vertex: index,
        SIMD4(lowHalf: position, highHalf: 3 * (vertex.trailing - position)),
        SIMD4(lowHalf: position, highHalf: 3 * (position - vertex.leading)),
        3 * SIMD4(lowHalf: position - vertex.top, highHalf: vertex.bottom - position))
    }
  }

  private func readColors(in frame: borrowing Frame) {
    mesh.readColors(colorSlot, in: frame)
    survey.surveyColors(of: mesh)
    for (index, tint) in mesh.tints.enumerated() {
      tints.set(vertex: index, tint.value, tint.across, tint.down)
    }
  }
}

extension LiveMesh.Data {
  fileprivate mutating func set(
    vertex: Int, _ first: SIMD4<Double>, _ second: SIMD4<Double>, _ third: SIMD4<Double>
  ) {
    texels[3 * vertex] = SIMD4(first)
    texels[3 * vertex + 1] = SIMD4(second)
    texels[3 * vertex + 2] = SIMD4(third)
  }
}
