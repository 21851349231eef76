import GlazeCore

extension EditableMesh {
  /// Decimals of the unit square that a pointer can aim for, and that a calculation keeps.
  static let coarsePlaces = 3
  static let finePlaces = 5

  /// Moves each vertex by its own offset, with its handles. What moves is rounded to `places`.
  mutating func move(_ offsets: [Int: Vector], places: Int = coarsePlaces) throws {
    guard offsets.values.contains(where: { $0 != .zero }) else { return }
    let hasHandles = hasBezierHandles
    try change(points) { entries in
      for (vertex, offset) in offsets where entries.indices.contains(vertex) {
        entries[vertex] =
          hasHandles
          ? entries[vertex].mappingItems { $0 = $0.map { $0.moved(by: offset, places: places) } }
          : entries[vertex].moved(by: offset, places: places)
      }
    }
  }

  /// Moves handles of one vertex. A mesh whose handles were automatic gets them spelled out.
  mutating func move(_ offsets: [BezierHandle: Vector], of vertex: Int) throws {
    guard offsets.values.contains(where: { $0 != .zero }) else { return }
    try setHasBezierHandles(true)
    try change(points) { entries in
      entries[vertex] = entries[vertex].mappingItems { controls in
        for (handle, offset) in offsets {
          controls[handle.rawValue] =
            controls[handle.rawValue].moved(by: offset, places: Self.coarsePlaces)
        }
      }
    }
  }

  /// Spells the handles out, which changes no pixel, or lets them follow the vertices again.
  package mutating func setHasBezierHandles(_ isOn: Bool) throws {
    guard isOn != hasBezierHandles else { return }
    let old = self
    guard isOn else {
      return try reshape(points, into: MeshGradient.points) { entries in
        entries = entries.map(\.bezierPosition)
      }
    }
    try reshape(points, into: MeshGradient.bezierPoints) { entries in
      let mesh = try old.evaluated(old.points, entries)
      entries = zip(entries, mesh.vertices).map { entry, vertex in
        let handles = BezierHandle.allCases.map {
          entry.moved(by: vertex[$0] - vertex.position, places: Self.finePlaces)
        }
        return .list([entry] + handles)
      }
    }
  }
}
