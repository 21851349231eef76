import Glaze
import Glibc
import TestSupport
import Testing

struct ShapeTests {
  private func ink(_ layer: some LayerContent, width: Int, height: Int, scale: Double = 1) throws
    -> Pixels
  {
    try render(Scene(background: .white) { layer }, width: width, height: height, scale: scale)
  }

  /// A distance ramp differs from a true area by up to 0.05 of a pixel where the edge is diagonal.
  @Test(arguments: [0.5, 1, 1.25, 3])
  func circularCornersCoverTheirArea(scale: Double) throws {
    let shape = RoundedRectangle(cornerRadius: 8 / scale, style: .circular)
    let errors = try ink(
      shape.frame(width: 31 / scale, height: 22 / scale), width: 40, height: 30, scale: scale
    )
    .errors { x, y in
      grey(
        255 - 255
          * coverage(x, y) {
            isInRoundedBox($0 - 20, $1 - 15, halfWidth: 15.5, halfHeight: 11, radius: 8)
          })
    }
    #expect(errors.worst < 17, "\(errors)")
  }

  /// Each pixel that the published cubics pass through tells its distance from the drawn outline.
  @Test(arguments: [(700.0, 700.0), (400, 400), (700, 400), (500, 560)])
  func continuousCornerFollowsItsCubics(width: Double, height: Double) throws {
    let radius = 200.0
    func half(edge: Double) -> [Vector] {
      let p = min(1.528665, edge / 2 / radius)
      let t = (p - 1) / 0.528665
      return [
        Vector(p, 0), Vector(0.96 + t * (1.08849 - 0.96), 0),
        Vector(0.82 + t * (0.868407 - 0.82), 0), Vector(0.631494, 0.074911),
      ]
    }
    let middle = [
      Vector(0.631494, 0.074911), Vector(0.372824, 0.16906), Vector(0.16906, 0.372824),
      Vector(0.074911, 0.631494),
    ]
    let cubics = [half(edge: width), middle, half(edge: height).map { Vector($0.y, $0.x) }]
    let pixels = try ink(
      RoundedRectangle(cornerRadius: radius).frame(width: width, height: height),
      width: Int(width) + 8, height: Int(height) + 8)
    for p in cubics {
      func point(_ t: Double) -> Vector {
        let s = 1 - t
        let near: Vector = s * s * (s * p[0] + 3 * t * p[1])
        return 4 + radius * (near + t * t * (3 * s * p[2] + t * p[3]))
      }
      for t in stride(from: 0.02, to: 1, by: 0.04) {
        // The ink in a short run across the outline says where the outline crosses it.
        let (place, tangent) = (point(t), point(t + 1e-4) - point(t))
        let across = abs(tangent.x) > abs(tangent.y) ? 1 : 0
        var pixel = place.rounded(.down)
        let expected =
          place[across] + (pixel[1 - across] + 0.5 - place[1 - across]) * tangent[across]
          / tangent[1 - across]
        pixel[across] -= 3
        var crossing = pixel[across]
        for _ in 0..<7 {
          crossing += pixels[Int(pixel.x), Int(pixel.y)].x / 255
          pixel[across] += 1
        }
        #expect(abs(crossing - expected) < 0.003 * radius, "at \(place)")
      }
    }
  }

  @Test(arguments: [0, 1e-9, 0.001])
  func aCornerOfNoRadiusIsSquare(radius: Double) throws {
    let square = RoundedRectangle(cornerRadius: radius).frame(width: 10, height: 6)
    let errors = try ink(square.shadow(color: .clear, radius: 9), width: 40, height: 30).errors {
      x, y in
      grey((15..<25).contains(x) && (12..<18).contains(y) ? 0 : 255)
    }
    #expect(errors.worst == 0, "\(errors)")
  }

  @Test func circleAndCapsuleFitTheirFrames() throws {
    let circle = try ink(Circle(), width: 40, height: 24).errors { x, y in
      grey(255 - 255 * coverage(x, y) { hypot($0 - 20, $1 - 12) < 12 })
    }
    let capsule = try ink(Capsule(style: .circular), width: 40, height: 24).errors { x, y in
      grey(
        255 - 255
          * coverage(x, y) {
            isInRoundedBox($0 - 20, $1 - 12, halfWidth: 20, halfHeight: 12, radius: 12)
          })
    }
    #expect(circle.worst < 17 && capsule.worst < 17)
  }

  @Test func strokeIsCentredOnTheOutlineWithSharpCorners() throws {
    let errors = try ink(
      Rectangle().stroke(.black, lineWidth: 4).frame(width: 20, height: 12), width: 30, height: 20
    )
    .errors { x, y in
      let isLine =
        (3..<27).contains(x) && (2..<18).contains(y)
        && !((7..<23).contains(x) && (6..<14).contains(y))
      return grey(isLine ? 0 : 255)
    }
    #expect(errors.worst == 0, "\(errors)")
  }

  @Test func hairlineIsAsFaintAsItIsThin() throws {
    let pixels = try ink(Rectangle().frame(height: 0.25), width: 4, height: 5)
    #expect((0..<5).map { pixels[2, $0].x } == [255, 255, 191, 255, 255])
  }

  @Test func speckIsAsFaintAsItIsSmall() throws {
    #expect(
      try ink(Rectangle().frame(width: 0.3, height: 0.3), width: 3, height: 3)[1, 1] == grey(232))
  }

  @Test(arguments: [2.0, 0.4, 0])
  func tilesHaveTheirOwnRadii(spacing: Double) throws {
    let scene = Scene(background: .white) {
      Tiles(columns: 3, rows: 2, size: 16, spacing: spacing, style: .circular).roundNearPointer(
        reach: 40)
    }
    let (pointer, pitch) = (Vector(12, 12), 16 + spacing)
    let errors = try render(scene, width: 60, height: 40, pointer: pointer).errors { x, y in
      let inked = coverage(x, y) { x, y in
        let (column, row) = (((x - 30) / pitch).rounded().clamped(to: -1...1), y < 20 ? -0.5 : 0.5)
        let center = Vector(30 + column * pitch, 20 + row * pitch)
        let radius = 16 * (0.2 + 0.3 * (1 - min((center - pointer).length, 40) / 40))
        return isInRoundedBox(
          x - center.x, y - center.y, halfWidth: 8, halfHeight: 8, radius: radius)
      }
      return grey(255 - 255 * inked)
    }
    #expect(errors.mean < 2 && errors.worst < 24, "\(errors)")
  }

  @Test func tilesFinerThanPixelsGiveTheirAverage() throws {
    let grid = Tiles(columns: 1000, rows: 1000, size: 3, spacing: 1, roundness: 0)
    let errors = try ink(grid, width: 50, height: 50, scale: 0.13).errors { _, _ in
      grey(255 * (1 - 9 / 16))
    }
    #expect(errors.worst < 1, "\(errors)")
  }

  private func triangle(in folder: ScratchFolder) throws -> SVG {
    SVG(
      file: try folder.write(
        "half.svg",
        #"<svg xmlns="http://www.w3.org/2000/svg" width="20" height="20"><path d="M0 0H20L0 20Z"/></svg>"#
      ))
  }

  /// Magnified five times and turned, an edge still goes from ink to paper within three pixels.
  @Test func svgIsSharpUnderPerspective() throws {
    let folder = try ScratchFolder()
    let turned = try triangle(in: folder).scaleEffect(5).rotation3DEffect(-35, axis: (0, 1, 0))
    let pixels = try ink(turned, width: 160, height: 160)
    for y in stride(from: 50, to: 110, by: 10) {
      let row = (0..<160).map { pixels[$0, y].x }
      #expect(row.contains(0) && (1...6).contains(row.count { $0 > 12 && $0 < 243 }), "row \(y)")
    }
  }

  @Test(arguments: [(Vector(30, 30), true), (Vector(70, 70), false)])
  func artworkIsPressedOnlyWhereItIsInked(point: Vector, isHit: Bool) throws {
    let folder = try ScratchFolder()
    let button = try triangle(in: folder).frame(width: 100, height: 100).onLongPressGesture(
      hold: "held")
    let scene = Scene(states: [
      State("held", values: [ValuePath(.scene, "background"): .color(.white)])
    ]) { button }
    #expect(
      try render(scene, width: 100, height: 100, pointer: point)[95, 95]
        == (isHit ? grey(255) : .zero))
  }

  @Test(arguments: [1.0, 8])
  func svgIsSharpAtAnyScale(scale: Double) throws {
    let folder = try ScratchFolder()
    let side = 20 * Int(scale)
    let errors = try ink(triangle(in: folder), width: side, height: side, scale: scale).errors {
      x, y in
      grey(x + y < side - 1 ? 0 : x + y == side - 1 ? 127.5 : 255)
    }
    #expect(errors.worst < 10, "\(errors)")
  }
}
