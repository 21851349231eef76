import GlazeCore

/// A new row or column between `line` and the next, whose vertices lie on the old surface.
struct LineSplit {
  let mesh: EditableMesh
  let lines: MeshLines
  let line: Int
  /// How far toward the next line its points are taken from, and its colours.
  var pointShare = 0.5
  var colorShare = 0.5

  /// The splits that are worth trying, the even one first.
  ///
  /// Automatic handles, which colours always have, shift when a neighbour comes closer. The
  /// author's vertices must stay, so the place of the new ones is all that can make up for it.
  /// Nearer a neighbour than this, a line would change even less, and be of no use.
  var alternatives: [LineSplit] {
    [0.5, 0.3, 0.7].flatMap { share in
      [0, 0.04, -0.04].map {
        LineSplit(mesh: mesh, lines: lines, line: line, pointShare: share, colorShare: share + $0)
      }
    }
  }

  func points(_ entries: [Value]) throws -> [Value] {
    let old = try mesh.evaluated(mesh.points, entries)
    if mesh.hasBezierHandles { return bezierPoints(entries, old) }
    return inserting(into: entries) { step, ends in
      point(old.position(at: place(pointShare, step)), between: ends.map { entries[$0] }, ends, old)
    }
  }

  func colors(_ entries: [Value]) throws -> [Value] {
    let old = try mesh.evaluated(MeshGradient.colors, entries)
    return inserting(into: entries) { step, ends in
      let (first, second) = (entries[ends[0]], entries[ends[1]])
      guard first != second, first.isConstant, second.isConstant else {
        return first.midpoint(with: second, in: mesh.palette)
      }
      return .color(Color(roundingComponents: old.color(at: place(colorShare, step)).components()))
    }
  }

  /// How much the picture around the new line differs, in a mean of 8-bit levels.
  func difference(from old: Mesh, to new: Mesh) -> Double {
    let (first, last) = (Double(max(line - 1, 0)), Double(min(line + 2, lines.count - 1)))
    var (sum, count) = (0.0, 0.0)
    for oldLine in stride(from: first + 1 / 32, to: last, by: 1 / 16) {
      let along = (oldLine - Double(line)).clamped(to: 0...1)
      let stretched =
        along < pointShare ? along / pointShare : 1 + (along - pointShare) / (1 - pointShare)
      for step in stride(from: 0.25, to: Double(lines.length - 1), by: 0.5) {
        let newPlace = lines.place(line: oldLine - along + stretched, step: step)
        let oldPlace = old.place(
          of: new.position(at: newPlace), near: lines.place(line: oldLine, step: step))
        let change =
          new.color(at: newPlace).premultiplied().components
          - old.color(at: oldPlace).premultiplied().components
        (sum, count) = (sum + 255 * max(change.max(), -change.min()), count + 1)
      }
    }
    return sum / count
  }

  /// Part of a Coons patch is a Coons patch, whose new edge is a cubic: the shape stays exactly.
  private func bezierPoints(_ entries: [Value], _ old: Mesh) -> [Value] {
    let shares = [pointShare, 1 - pointShare]
    var shortened = entries
    for step in 0..<lines.length {
      for (side, handle) in [lines.across.forth, lines.across.back].enumerated() {
        let vertex = lines.vertex(line: line + side, step: step)
        shortened[vertex].scale(handle, of: old.vertices[vertex], by: shares[side])
      }
    }
    return inserting(into: shortened) { step, ends in
      /// The control point next to the new vertex, of the cubic that runs from it by `reach`.
      func control(_ reach: Vector) -> Vector {
        // A cubic's control points are weighted sums of its positions at each third.
        let weights: [Double] = [-5.0 / 6, 3, -1.5, 1.0 / 3]
        var sum = Vector.zero
        for (thirds, weight) in weights.enumerated() {
          let offset: Vector = reach * (Double(thirds) / 3)
          sum += old.position(at: place(pointShare, step) + offset) * weight
        }
        return sum
      }
      let reaches: [BezierHandle: Vector] = [
        lines.across.back: lines.place(line: -shares[0], step: 0),
        lines.across.forth: lines.place(line: shares[1], step: 0),
        lines.along.back: lines.place(line: 0, step: step > 0 ? -1 : 0),
        lines.along.forth: lines.place(line: 0, step: step < lines.length - 1 ? 1 : 0),
      ]
      let positions = ends.map { entries[$0].bezierPosition }
      return .list(
        ([.zero] + BezierHandle.allCases.compactMap { reaches[$0] }).map {
          point(control($0), between: positions, ends, old)
        })
    }
  }

  /// A point that is at `target` now, and moves as the mean of its neighbours does.
  private func point(_ target: Vector, between points: [Value], _ ends: [Int], _ old: Mesh) -> Value
  {
    let mean = (old.vertices[ends[0]].position + old.vertices[ends[1]].position) / 2
    return points[0].midpoint(with: points[1], in: mesh.palette)
      .moved(by: target - mean, places: EditableMesh.finePlaces)
  }

  private func place(_ share: Double, _ step: Int) -> Vector {
    lines.place(line: Double(line) + share, step: Double(step))
  }

  /// `entry` is given the vertices on either side.
  private func inserting(into entries: [Value], _ entry: (_ step: Int, _ ends: [Int]) -> Value)
    -> [Value]
  {
    let newLine = (0..<lines.length).map { step in
      entry(step, [line, line + 1].map { lines.vertex(line: $0, step: step) })
    }
    return lines.inserting(newLine, at: line + 1, into: entries)
  }
}

extension Mesh {
  /// The inverse of `position(at:)`, by one of Newton's steps from a close guess.
  fileprivate func place(of point: Vector, near guess: Vector) -> Vector {
    let (start, small) = (position(at: guess), 1e-4)
    let across = (position(at: guess + [small, 0]) - start) / small
    let down = (position(at: guess + [0, small]) - start) / small
    let (miss, area) = (point - start, across.cross(down))
    guard area.magnitude > 1e-12 else { return guess }
    let step = Vector(miss.cross(down), across.cross(miss)) / area
    return guess + step.clamped(lowerBound: -.one / 4, upperBound: .one / 4)
  }
}
