public enum Grain {
  package enum BlendMode: String, CaseIterable, Sendable {
    case normal, multiply, overlay, softLight
  }

  /// `classic` is the well-known sine hash. It streaks on some GPUs; `hash` is the same on all.
  package enum Noise: String, CaseIterable, Sendable { case hash, classic }

  package static let opacity = Parameter(
    "opacity", .number, .value(0.88), limits: 0...1,
    summary: "Of the paint over the noise: 1 shows no grain")
  package static let rate = Parameter(
    "rate", .number, .value(0), limits: 0...1000, slider: 0...60,
    summary: "New patterns a second; 0 stands still")

  public static let kind = Kind(
    "grain", summary: "Film grain",
    parameters: [
      opacity,
      Parameter(
        "size", .number, .value(0), limits: Parameter.anyLength, slider: 0...8,
        summary: "A speck's side in points; 0 is one pixel"),
      rate,
      Parameter("blendMode", choosing: BlendMode.normal, summary: "How the noise meets the paint"),
      Parameter("noise", choosing: Noise.hash, summary: "The source of the noise"),
      Parameter(
        "classic", .list(.number, count: 3), .value([32.235, 23.542, 52123.512]),
        slider: 0...60000, summary: "a, b and c in the classic fract(sin(a·x + b·y) · c)"),
    ], action: .color, keepsOpaque: true, hasFineDetail: true,
    inputs: { $0[rate] == 0 ? [] : [.time] })
}
