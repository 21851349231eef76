import GlazeCore

extension EditableMesh {
  package func lines(_ axis: MeshLines.Axis) -> MeshLines {
    MeshLines(axis, width: width, height: height)
  }

  /// Adds a row or column between `line` and the next, with the least change to the picture.
  package mutating func insert(_ axis: MeshLines.Axis, after line: Int) throws {
    let lines = lines(axis)
    try Limit.meshSide.check(lines.count + 1)
    let even = LineSplit(mesh: self, lines: lines, line: line.clamped(to: 0...lines.count - 2))
    // What is best at one moment of an animation need not be at another.
    guard self[points].isConstant, self[MeshGradient.colors].isConstant else {
      self = try applying(even)
      return
    }
    let old = try evaluated()
    var leastDifference = Double.infinity
    for split in even.alternatives {
      let result = try even.mesh.applying(split)
      let difference = split.difference(from: old, to: try result.evaluated())
      // A gain too small to see is no reason to leave the middle.
      if difference < leastDifference - 0.05 { (self, leastDifference) = (result, difference) }
    }
  }

  private func applying(_ split: LineSplit) throws -> EditableMesh {
    var mesh = self
    try mesh.reshape(points) { $0 = try split.points($0) }
    try mesh.reshape(MeshGradient.colors) { $0 = try split.colors($0) }
    mesh.setSize(split.lines.adding(1))
    return mesh
  }

  /// Removes a row or column. At a border, the next one's colours move out to take its place.
  package mutating func remove(_ axis: MeshLines.Axis, at line: Int) throws {
    let lines = lines(axis)
    guard lines.count > 2 else { throw Diagnostic("a mesh needs at least 2 rows and 2 columns") }
    let (line, old) = (line.clamped(to: 0...lines.count - 1), self)
    let inner = line.clamped(to: 1...lines.count - 2)
    try reshape(points) { entries in
      if old.hasBezierHandles { try old.stretchHandles(in: &entries, over: inner, of: lines) }
      entries = lines.removing(inner, from: entries)
    }
    try reshape(MeshGradient.colors) { $0 = lines.removing(line, from: $0) }
    setSize(lines.adding(-1))
  }

  private mutating func setSize(_ lines: MeshLines) {
    paint[MeshGradient.width] = .number(Double(lines.width))
    paint[MeshGradient.height] = .number(Double(lines.height))
  }

  /// The line after which there is most room for another.
  func widestGap(_ axis: MeshLines.Axis) throws -> Int {
    let gaps = try gaps(axis)
    return gaps.indices.max { gaps[$0] + 1e-6 < gaps[$1] } ?? 0
  }

  /// The inner line whose neighbours are closest together.
  func mostCrowdedLine(_ axis: MeshLines.Axis) throws -> Int {
    let gaps = try gaps(axis)
    return gaps.indices.dropFirst().min { gaps[$0 - 1] + gaps[$0] < gaps[$1 - 1] + gaps[$1] } ?? 0
  }

  private func gaps(_ axis: MeshLines.Axis) throws -> [Double] {
    let (lines, vertices) = (lines(axis), try evaluated().vertices)
    return (0..<lines.count - 1).map { line in
      (0..<lines.length).reduce(0) { sum, step in
        let from = vertices[lines.vertex(line: line, step: step)]
        return sum
          + (vertices[lines.vertex(line: line + 1, step: step)].position - from.position).length
      }
    }
  }

  /// Once `line` is gone, one curve spans what two did, so its handles grow in proportion.
  private func stretchHandles(in entries: inout [Value], over line: Int, of lines: MeshLines) throws
  {
    let vertices = try evaluated(points, entries).vertices
    for step in 0..<lines.length {
      let ends = [line - 1, line + 1].map { lines.vertex(line: $0, step: step) }
      let middle = vertices[lines.vertex(line: line, step: step)].position
      let reaches = ends.map { (vertices[$0].position - middle).length }
      for (side, handle) in [lines.across.forth, lines.across.back].enumerated() {
        let growth = min(reaches[1 - side] / max(reaches[side], 1e-9), 8)
        entries[ends[side]].scale(handle, of: vertices[ends[side]], by: 1 + growth)
      }
    }
  }
}

extension Value {
  /// The position in this entry of `bezierPoints`.
  var bezierPosition: Value { mappingKeys { $0.list?.first ?? $0 } }

  /// Scales one handle of this entry of `bezierPoints`, which stands at `vertex` now.
  mutating func scale(_ handle: BezierHandle, of vertex: Mesh.Vertex, by factor: Double) {
    let offset = (vertex[handle] - vertex.position) * (factor - 1)
    self = mappingItems {
      $0[handle.rawValue] = $0[handle.rawValue].moved(by: offset, places: EditableMesh.finePlaces)
    }
  }
}
