import GlazeCore

/// A mesh to start from.
package struct MeshPreset: Sendable {
  package let name: String
  package let paint: Part

  /// Each row is its vertices' colours, with their x and y in hundredths.
  private init(_ name: String, _ rows: [(color: UInt32, x: Double, y: Double)]...) {
    self.name = name
    paint = Part(
      MeshGradient.kind,
      [
        MeshGradient.width.name: .number(Double(rows[0].count)),
        MeshGradient.height.name: .number(Double(rows.count)),
        MeshGradient.points.name: .list(rows.joined().map { Value(Vector($0.x, $0.y) / 100) }),
        MeshGradient.colors.name: .list(rows.joined().map { .color(Color(hex: $0.color)) }),
      ])
  }

  package static let all = [
    MeshPreset(
      "Aurora",
      [(0x050A24, 0, 0), (0x0B1340, 30, 0), (0x1F1259, 70, 0), (0x1A0E4D, 100, 0)],
      [(0x0A2A4F, 0, 46), (0x1B6F9C, 30, 30), (0x8A4FE0, 66, 42), (0x3B2A94, 100, 18)],
      [(0x1FD9A4, 0, 72), (0x4DFFB5, 36, 50), (0x2FD3D0, 68, 66), (0x2B8FE0, 100, 40)],
      [(0x031C33, 0, 100), (0x032E4D, 34, 100), (0x061A33, 70, 100), (0x040B22, 100, 100)]),
    MeshPreset(
      "Afterglow",
      [(0x24135F, 0, 0), (0x4B1D86, 50, 0), (0x8A2B9B, 100, 0)],
      [(0x8B2A96, 0, 46), (0xE8478B, 44, 40), (0xFF6B77, 100, 30)],
      [(0xF55478, 0, 76), (0xFF9A5A, 60, 72), (0xFFBC6B, 100, 60)],
      [(0xFF9660, 0, 100), (0xFFD98A, 62, 100), (0xFFF2C4, 100, 100)]),
    MeshPreset(
      "Lagoon",
      [(0xE9FFF1, 0, 0), (0x9DF3DC, 42, 0), (0x35CFD6, 100, 0)],
      [(0x7CEBD3, 0, 38), (0x14B8CF, 58, 44), (0x0A78C2, 100, 62)],
      [(0x0E9FC0, 0, 100), (0x0A559F, 44, 100), (0x08245E, 100, 100)]),
    MeshPreset(
      "Sorbet",
      [(0xFFF0C2, 0, 0), (0xFFD0A8, 56, 0), (0xFFA9B8, 100, 0)],
      [(0xFFC08F, 0, 56), (0xFF8FA6, 40, 58), (0xF79AD8, 100, 40)],
      [(0xFF8A8F, 0, 100), (0xEE8FDB, 52, 100), (0xBDB2FF, 100, 100)]),
    MeshPreset(
      "Ember",
      [(0x0D0308, 0, 0), (0x17040C, 34, 0), (0x2E0612, 68, 0), (0x12030A, 100, 0)],
      [(0x22050E, 0, 50), (0x7C0D1E, 30, 62), (0xE0301B, 72, 46), (0x6E0A1C, 100, 34)],
      [(0x8E1119, 0, 100), (0xFF6A1A, 36, 100), (0xFFD66B, 68, 100), (0xFF7A1F, 100, 100)]),
    MeshPreset(
      "Glacier",
      [(0xFFFFFF, 0, 0), (0xE6F4FF, 60, 0), (0xB9DDFB, 100, 0)],
      [(0xD3ECFD, 0, 44), (0xF4FBFF, 40, 52), (0xC4E2FF, 100, 26)],
      [(0x8FD0F7, 0, 58), (0x74B4F5, 50, 66), (0x6C9CF0, 100, 38)],
      [(0x3F96E0, 0, 100), (0x3F6FDC, 46, 100), (0x4A4FC9, 100, 100)]),
    MeshPreset(
      "Orchid",
      [(0x2B0A57, 0, 0), (0x6A1BB5, 46, 0), (0xF06BD0, 100, 0)],
      [(0x4A21C9, 0, 56), (0xC23AD6, 62, 42), (0xFFB3D9, 100, 48)],
      [(0x6FA8FF, 0, 100), (0x7A4DF0, 40, 100), (0xD95BD8, 100, 100)]),
    MeshPreset(
      "Meadow",
      [(0xFBFFD6, 0, 0), (0xE3F78F, 38, 0), (0x9EDD72, 100, 0)],
      [(0xBFEA72, 0, 42), (0x58C46C, 44, 60), (0x1F9A70, 100, 44)],
      [(0x2FA56B, 0, 100), (0x0F6E5C, 58, 100), (0x083F44, 100, 100)]),
    MeshPreset(
      "Dune",
      [(0xFCEBD5, 0, 0), (0xFAD9B8, 50, 0), (0xF4B996, 100, 0)],
      [(0xF9D2A4, 0, 56), (0xFFE3B8, 46, 36), (0xF2A878, 100, 48)],
      [(0xE08A56, 0, 64), (0xC9623F, 54, 46), (0xA94A42, 100, 66)],
      [(0xB5533F, 0, 100), (0x7D3340, 50, 100), (0x45213B, 100, 100)]),
    MeshPreset(
      "Neon",
      [(0xFF2FA0, 0, 0), (0x8A16C9, 30, 0), (0x1A0B52, 64, 0), (0x0A0730, 100, 0)],
      [(0xA016C0, 0, 42), (0x1C0A55, 38, 58), (0x121A7A, 60, 40), (0x1463E8, 100, 56)],
      [(0x0C0630, 0, 100), (0x151068, 38, 100), (0x1678F0, 72, 100), (0x3DF5F0, 100, 100)]),
    MeshPreset(
      "Opal",
      [(0xD9F6FF, 0, 0), (0xEADCFF, 34, 0), (0xFFDDEE, 64, 0), (0xFFF3D9, 100, 0)],
      [(0xC9D6FF, 0, 52), (0xFBF2FF, 30, 40), (0xFFE9F3, 68, 52), (0xD9FBEC, 100, 48)],
      [(0xCDB8FF, 0, 100), (0xFFC7E8, 34, 100), (0xC9DDFF, 70, 100), (0xA8F0F0, 100, 100)]),
    MeshPreset(
      "Graphite",
      [(0x5A6278, 0, 0), (0x2C3140, 44, 0), (0x14161E, 100, 0)],
      [(0x262A37, 0, 62), (0x464D61, 52, 42), (0x1B1E29, 100, 30)],
      [(0x0C0D12, 0, 100), (0x15171F, 56, 100), (0x383550, 100, 100)]),
  ]
}

extension EditableMesh {
  /// Takes a preset's points and colours: into the keyframe that is being edited if they fit it,
  /// and otherwise in place of its own size and keyframes.
  package mutating func apply(_ preset: MeshPreset) throws {
    let fits = [MeshGradient.width, MeshGradient.height].allSatisfy {
      paint[$0] == preset.paint[$0]
    }
    guard keyTime != nil, fits, !hasBezierHandles else {
      paint[MeshGradient.bezierPoints] = nil
      return paint.values.merge(preset.paint.values) { _, new in new }
    }
    for list in [MeshGradient.points, MeshGradient.colors] {
      try change(list) { $0 = preset.paint[list]?.list ?? $0 }
    }
  }
}
