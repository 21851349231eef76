extension Scene {
  /// Seconds after which the scene repeats: its `duration`, or else the time in which all its
  /// keyframes, behaviours and formulas come round together. Nil if it has no loop, if they never meet,
  /// or if a shader of the user's reads the time.
  public var period: Double? {
    if let duration = settings[Self.duration]?.number { return duration }
    let periods = parts.flatMap { _, part in
      let own = part.kind.behavior?.period(of: part)
      return part.values.values.flatMap(\.periods) + [own].compactMap { $0 }
    }
    let readsTime = parts.contains {
      UserShader.kinds.contains($1.kind) && $1.kind.inputs($1).contains(.time)
    }
    guard let longest = periods.max(), !readsTime else { return nil }
    let values = parts.flatMap(\.part.values.values).filter { !$0.isConstant }
    return (1...16).map { Double($0) * longest }.first { candidate in
      periods.allSatisfy { (candidate / $0 - (candidate / $0).rounded()).magnitude < 1e-6 }
        && values.allSatisfy { $0.movesLike($0, delay: candidate) }
    }
  }
}

extension Value {
  fileprivate var periods: [Double] {
    switch self {
    case .keyframes(let track): track.period.map { [$0] } ?? []
    case .list(let items): items.flatMap(\.periods)
    default: []
    }
  }
}
