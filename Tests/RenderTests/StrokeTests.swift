import Glaze
import Glibc
import TestSupport
import Testing

struct StrokeTests {
  private func ink(_ layer: String, side: Int = 100) throws -> Pixels {
    try render(
      Scene(json: #"{"background": "white", "layers": [\#(layer)]}"#), width: side, height: side)
  }

  /// How far a picture is from the set for which `isInked` holds, about the picture's centre.
  private func errors(of pixels: Pixels, isInked: (Vector) -> Bool) -> Pixels.Errors {
    pixels.errors { x, y in
      grey(
        255 - 255 * coverage(x, y, samples: 6) { isInked(Vector($0, $1) - pixels.size.vector / 2) })
    }
  }

  /// The distance to a line through `points`.
  private func distance(from place: Vector, to points: [Vector]) -> Double {
    zip(points, points.dropFirst()).reduce(.infinity) { least, segment in
      let run = segment.1 - segment.0
      let share = ((place - segment.0) * run).sum() / max((run * run).sum(), 1e-12)
      return min(least, (place - segment.0 - share.clamped(to: 0...1) * run).length)
    }
  }

  /// Along the diagonal's row, a stroke's edge says how far the distance is from the true one.
  @Test(arguments: [0.0, 0.01, 4, 30], [20.0, 110])
  func aWideStrokeIsTheTrueOffsetOfAContinuousCorner(radius: Double, width: Double) throws {
    let controls: [Vector] = [
      [1.528665, 0], [1.08849, 0], [0.868407, 0], [0.631494, 0.074911], [0.372824, 0.16906],
      [0.16906, 0.372824], [0.074911, 0.631494], [0, 0.868407], [0, 1.08849], [0, 1.528665],
    ]
    let corner = (0...36).map { step -> Vector in
      let first = min(step / 12, 2) * 3
      let t = Double(step - 4 * first) / 12
      let near: Vector = (1 - t) * controls[first] + 3 * t * controls[first + 1]
      let far: Vector = 3 * (1 - t) * controls[first + 2] + t * controls[first + 3]
      return radius * ((1 - t) * (1 - t) * near + t * t * far)
    }
    let outline = [Vector(999, 0)] + corner + [Vector(0, 999)]
    // The shape's top left corner is at (60, 60).
    let pixels = try ink(
      #"{"shape": {"roundedRectangle": \#(radius)}, "size": [400, 400], "offset": [200, 200], "stroke": \#(width)}"#,
      side: 120)
    let errors = pixels.errors { x, y in
      let place = Vector(Double(x), Double(y)) - 59.5
      guard place.min() < 0 else { return nil }
      return grey(255 * (distance(from: place, to: outline) - width / 2 + 0.5).clamped(to: 0...1))
    }
    #expect(errors.worst < 2 + 255 * 0.005 * radius, "\(errors)")
  }

  @Test func anEllipseFillsItsFrame() throws {
    let errors = errors(of: try ink(#"{"shape": "ellipse", "size": [90, 30]}"#)) {
      ($0 / Vector(45, 15)).length < 1
    }
    #expect(errors.worst < 30, "\(errors)")
  }

  @Test func anEllipsesStrokeIsEvenlyWide() throws {
    let outline = (0...200).map {
      Vector(35 * cos(Double($0) * .pi / 100), 14 * sin(Double($0) * .pi / 100))
    }
    let errors = try ink(#"{"shape": "ellipse", "size": [70, 28], "stroke": 10}"#).errors { x, y in
      let toOutline = distance(from: Vector(Double(x), Double(y)) - 49.5, to: outline)
      return grey(255 * (toOutline - 4.5).clamped(to: 0...1))
    }
    #expect(errors.worst < 6, "\(errors)")
  }

  @Test(arguments: ["butt", "round", "square"])
  func aTrimmedCircleRunsClockwiseFromTheRight(cap: String) throws {
    let pixels = try ink(
      #"{"shape": "circle", "size": [70, 70], "stroke": 16, "trim": [0, 0.75], "lineCap": "\#(cap)"}"#
    )
    let errors = errors(of: pixels) { (place: Vector) in
      let isInGap = place.x > 0 && place.y < 0
      let isOnArc = abs(place.length - 35) < 8 && !isInGap
      let isOnCap = [Vector(35, 0), Vector(0, -35)].contains { (end: Vector) in
        let offset = place - end
        if cap == "round" { return offset.length < 8 }
        return cap == "square" && isInGap && max(abs(offset.x), abs(offset.y)) < 8
      }
      return isOnArc || isOnCap
    }
    #expect(errors.worst < 35, "\(errors)")
  }

  @Test(arguments: ["round", "square"])
  func aCornerFarFromAnyDashStaysClear(cap: String) throws {
    let pixels = try ink(
      #"{"size": [80, 80], "stroke": 10, "trim": [0.1, 0.15], "lineCap": "\#(cap)"}"#)
    #expect(pixels.errors { x, y in (37..<63).contains(x) && y < 15 ? nil : grey(255) }.worst <= 1)
    #expect(pixels[50, 10] == grey(0))
  }

  /// The top side starts at x = 10, and the pattern is 3 along there.
  @Test func dashesFollowTheirLengthsAndPhase() throws {
    let pixels = try ink(#"{"size": [80, 80], "stroke": 2, "dash": [6, 2, 1], "dashPhase": 3}"#)
    let row = (12..<30).map { pixels[$0, 10].x < 3 ? "#" : "." }.joined()
    #expect(row == "#..#......##.#####")
  }

  @Test func dashesFinerThanPixelsGiveTheirAverage() throws {
    let pixels = try ink(#"{"size": [80, 80], "stroke": 2, "dash": [0.05, 0.15]}"#)
    #expect((20..<80).allSatisfy { abs(pixels[$0, 10].x - 191) <= 1 })
  }

  @Test(arguments: ["rectangle", "capsule", "ellipse"])
  func aWholeTrimIsTheSolidStrokeAndAnEmptyOneIsNothing(shape: String) throws {
    let line = #""shape": "\#(shape)", "size": [80, 50], "stroke": 6"#
    #expect(try ink(#"{\#(line), "trim": [0, 1]}"#).errors(from: ink("{\(line)}")).worst <= 2)
    #expect(
      try ink(#"{\#(line), "trim": [0.3, 0.3], "lineCap": "round"}"#).bytes.allSatisfy { $0 == 255 }
    )
  }

  @Test func eachAxisHasItsOwnScale() throws {
    let stretched = try ink(#"{"shape": "circle", "size": [30, 30], "scaleX": -3, "scaleY": 0.5}"#)
    let errors = errors(of: stretched) { ($0 / Vector(45, 7.5)).length < 1 }
    #expect(errors.mean < 0.5 && errors.worst < 50, "\(errors)")
  }
}
