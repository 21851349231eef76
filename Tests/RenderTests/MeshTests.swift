import Compositor
import Glaze
import Glibc
import TestSupport
import Testing

/// Rounding and dither together are under one level, so these bounds leave the mesh one more.
struct MeshTests {
  private let width = 72
  private let height = 48

  private func errors(of mesh: ReferenceMesh, beneath: [Layer] = []) throws -> Pixels.Errors {
    let scene = Scene(
      settings: ["background": .color(.black)], layers: beneath + [Layer(paint: mesh.paint)])
    let expected = mesh.image(width: width, height: height)
    return try render(scene, width: width, height: height).errors { x, y in
      // Which side of an outline or a fold a pixel falls on is not the colour's business.
      let places: [(Int, Int)] = [
        (x, y), (x - 1, y - 1), (x + 1, y - 1), (x - 1, y + 1), (x + 1, y + 1),
      ]
      let near = places.map { (column: Int, row: Int) -> SIMD4<Double>? in
        guard (0..<width).contains(column), (0..<height).contains(row) else { return nil }
        return expected[row * width + column]
      }
      guard let color = near[0] else { return near.allSatisfy { $0 == nil } ? grey(0) : nil }
      let isSmooth = near.allSatisfy {
        $0.map { max(($0 - color).max(), (color - $0).max()) < 0.12 } ?? false
      }
      return isSmooth ? levels(color, over: 0) : nil
    }
  }

  @Test(arguments: 1...8 as ClosedRange<UInt64>)
  func randomMeshMatchesTheReference(seed: UInt64) throws {
    var mesh = ReferenceMesh(seed: seed, jitter: 0.25, isOpaque: seed & 1 == 0)
    mesh.smoothsColors = seed & 2 == 0
    mesh.isPerceptual = seed & 4 != 0
    let errors = try errors(of: mesh)
    #expect(errors.count > width * height * 2 / 3)
    #expect(errors.mean < 0.65 && errors.worst < 2.5, "\(errors)")
  }

  @Test(arguments: 11...13 as ClosedRange<UInt64>)
  func pointsInsideAndOutsideTheFrame(seed: UInt64) throws {
    let errors = try errors(
      of: ReferenceMesh(seed: seed, jitter: 0.2, keepsBorder: false, isOpaque: false))
    #expect(errors.count > width * height / 2)
    #expect(errors.mean < 0.65 && errors.worst < 2.5, "\(errors)")
  }

  /// Over another layer the mesh must blend, and a fold must still not blend with itself.
  @Test(arguments: [false, true])
  func translucentFoldReplaces(isOverLayer: Bool) throws {
    let rows = [0, 0.8, 0.3, 1]
    let colors: [SIMD4<Double>] = [
      [1, 0, 0, 0.5], [1, 1, 0, 0.5], [0, 1, 1, 0.5], [0, 0, 1, 0.5],
    ]
    let mesh = ReferenceMesh(
      width: 2, height: 4, points: rows.flatMap { [Vector(0, $0), Vector(1, $0)] },
      colors: colors.flatMap { [$0, $0] })
    let errors = try errors(of: mesh, beneath: isOverLayer ? [Circle().fill(.black)] : [])
    #expect(errors.count > width * height * 2 / 3)
    #expect(errors.worst < 2.5, "\(errors)")
  }

  /// A crack would show the white beneath a mesh that is black everywhere.
  @Test(arguments: 21...26 as ClosedRange<UInt64>)
  func patchesMeetWithoutCracksOrOverlaps(seed: UInt64) throws {
    var mesh = ReferenceMesh(seed: seed, jitter: 0.2)
    mesh.colors = mesh.colors.indices.map { SIMD4(0, Double($0 & 1), 0, 0.6) }
    let scene = Scene(background: .white) {
      Circle().fill(.white)
      Layer(paint: mesh.paint)
    }
    let pixels = try render(scene, width: 701, height: 503)
    let reds = Set(stride(from: 0, to: pixels.bytes.count, by: 4).map { pixels.bytes[$0] })
    #expect(reds == [102])
  }

  @Test func outlineIsSmoothAndBackgroundFillsTheRest() throws {
    let corners: [SIMD2<Float>] = [[0.5, 0.1], [0.9, 0.5], [0.1, 0.5], [0.5, 0.9]]
    let scene = Scene {
      MeshGradient(
        width: 2, height: 2, points: corners, colors: Array(repeating: .black, count: 4),
        background: .white)
    }
    let errors = try render(scene, width: 50, height: 40).errors { x, y in
      grey(255 * (1 - coverage(x, y) { abs($0 - 25) / 20 + abs($1 - 20) / 16 < 1 }))
    }
    #expect(errors.mean < 1 && errors.worst < 40, "\(errors)")
  }

  @Test func bezierHandlesBendTheEdge() throws {
    // The top edge is a cubic whose middle hangs at three quarters of 0.5.
    let scene = try Scene(
      json: """
        {"layers": [{"paint": {"mesh": {"width": 2, "height": 2, "colors": ["red", "red", "red", "red"],
          "bezierPoints": [[[0,0],[0,0],[0,0],[0.33,0.5],[0,0.33]], [[1,0],[0.67,0.5],[1,0],[1,0],[1,0.33]],
                           [[0,1],[0,1],[0,0.67],[0.33,1],[0,1]], [[1,1],[0.67,1],[1,0.67],[1,1],[1,1]]]}}}]}
        """)
    let pixels = try render(scene, width: 80, height: 80)
    #expect(pixels[40, 29].w < 8)
    #expect(pixels[40, 30].w > 247)
    #expect(pixels[40, 20] == .zero)
    #expect(pixels[40, 60] == opaque(255, 59, 48))
  }

  /// Four levels over 256 pixels would be stripes 64 wide. Dithered, each column averages right.
  @Test func shallowRampDoesNotBand() throws {
    let (dark, light) = (Color(white: 100 / 255), Color(white: 104 / 255))
    let scene = Scene(background: .black) {
      MeshGradient(
        width: 2, height: 2, points: [[0, 0], [1, 0], [0, 1], [1, 1]],
        colors: [dark, light, dark, light], smoothsColors: false)
    }
    let pixels = try render(scene, width: 256, height: 128)
    for x in 0..<256 {
      let mean = (0..<128).reduce(0) { $0 + pixels[x, $1].x } / 128
      #expect(abs(mean - (100 + (Double(x) + 0.5) / 64)) < 0.06)
    }
  }

  @Test(arguments: ColorSpace.allCases, [Color.clear, .black])
  func exactColoursStayExact(space: ColorSpace, background: Color) throws {
    let scene = Scene(background: background) {
      MeshGradient(
        width: 2, height: 2, points: [[0, 0], [1, 0], [0, 1], [1, 1]],
        colors: Array(repeating: Color(hex: 0x03_80FF), count: 4), colorSpace: space)
    }
    #expect(
      try render(scene, width: 64, height: 64).errors { _, _ in opaque(3, 128, 255) }.worst == 0)
  }
}

struct DenseMeshTests {
  /// The worst case of the documented accuracy: many patches, each spanning the whole gamut.
  @Test(arguments: [(Renderer.Tuning.gpu, 0.4, 2.0), (.software, 0.6, 5)])
  func denseMeshKeepsToItsStatedError(tuning: Renderer.Tuning, mean: Double, worst: Double) throws {
    let scene = try SceneRequest("\(projectRoot)/Benchmarks/mesh-dense.json").load().scene
    let points = (0..<256).map { k -> Vector in
      let (cell, angle) = (Vector(Double(k % 16), Double(k / 16)), 1 + Double(k))
      return
        (cell + (cell.min() > 0 && cell.max() < 15 ? 0.15 * Vector(cos(angle), sin(angle)) : .zero))
        / 15
    }
    let colors = try #require(scene.layers[0].paint?[MeshGradient.colors]?.list).compactMap {
      $0.color?.components()
    }
    // At a fifteenth of the size, the reference's pixel centres fall on every fifteenth one.
    let expected = ReferenceMesh(width: 16, height: 16, points: points, colors: colors).image(
      width: 128, height: 72)
    let pixels = try render(scene, width: 1920, height: 1080, scale: 3, time: 1, tuning: tuning)
    let errors = expected.enumerated().compactMap { index, color in
      color.map { pixels[index % 128 * 15 + 7, index / 128 * 15 + 7] - levels($0, over: 1) }
    }.flatMap { [abs($0.x), abs($0.y), abs($0.z)] }
    #expect(errors.count > 27_000)
    #expect(errors.reduce(0, +) / Double(errors.count) < mean && errors.max() ?? 255 < worst)
  }
}
