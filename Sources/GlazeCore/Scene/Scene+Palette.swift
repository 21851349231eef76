extension Scene {
  /// What its named colours are resolved with.
  package var palette: Palette {
    get {
      Palette(
        appearance: settings.choice(Self.appearance),
        systemColors: settings.choice(Self.systemColors))
    }
    set {
      // A setting that does not change stays as it was written, or unwritten.
      if newValue.appearance != palette.appearance {
        settings[Self.appearance] = .text(newValue.appearance.rawValue)
      }
      if newValue.systemColors != palette.systemColors {
        settings[Self.systemColors] = .text(newValue.systemColors.rawValue)
      }
    }
  }

  /// Whether any of its colours would be another with other `systemColors`.
  package var dependsOnSystemColors: Bool {
    let palettes = SystemColors.allCases.map {
      Palette(appearance: palette.appearance, systemColors: $0)
    }
    func varies(_ value: Value) -> Bool {
      switch value {
      case .color(let color):
        palettes.contains { color.components(in: $0) != color.components(in: palettes[0]) }
      case .list(let items): items.contains(where: varies)
      case .keyframes(let track): track.keys.contains { varies($0.value) }
      default: false
      }
    }
    let values = parts.flatMap { _, part in part.kind.parameters.compactMap { part[$0] } }
    return (values + states.flatMap(\.values.values)).contains(where: varies)
  }
}
