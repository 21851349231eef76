import GlazeCore

/// The mesh's own keyframes are those of its points or its colours as a whole, on one timeline.
/// The keyframes of a single vertex, such as Swift source gives, are just that vertex's animation.
extension EditableMesh {
  private static let defaultLength = 6.0
  /// How near the playhead must be to a keyframe to be on it.
  private static let slack = 0.002

  /// In rising order.
  package var keyTimes: [Double] { Set(tracks.flatMap { $0.keys.map(\.time) }).sorted() }
  package var loops: Bool { tracks.allSatisfy { $0.period != nil } }

  /// The times that the scrubber spans.
  package var timeline: ClosedRange<Double> {
    let times = keyTimes
    guard let period = tracks.compactMap(\.period).max() else {
      return min(times.first ?? 0, 0)...max((times.last ?? 0) + 1, Self.defaultLength)
    }
    return times[0]...times[0] + period
  }

  /// The scene's time, as a place on the timeline.
  package var playhead: Double {
    let (start, end) = (timeline.lowerBound, timeline.upperBound)
    let place = loops ? start + (time - start).wrapped(to: end - start) : time
    return loops && end - place < Self.slack ? start : place.clamped(to: timeline)
  }

  /// The keyframe that edits go to: the one that the scene is paused on.
  package var keyTime: Double? {
    let playhead = playhead
    return isPaused ? keyTimes.first { ($0 - playhead).magnitude < Self.slack } : nil
  }

  /// How the keyframe that is being edited blends into the next.
  package var keyCurve: TimingCurve? {
    tracks.flatMap(\.keys).first { $0.time == keyTime }?.curve
  }

  /// Adds a keyframe of the mesh as it is now, and pauses on it. The first makes a loop.
  package mutating func addKey() throws {
    // The clock of a still scene that is playing means nothing to its author.
    if tracks.isEmpty, !isPaused { time = Self.defaultLength / 2 }
    // Rounded down, it cannot reach a loop's end, which is its start.
    let newTime = max(((playhead + Self.slack) * 100).rounded(.down) / 100, timeline.lowerBound)
    if tracks.isEmpty {
      let first = Keyframes.Key(time: 0, value: self[points])
      self[points] = .keyframes(Keyframes([first], period: Self.defaultLength))
    }
    for list in lists where self[list].track != nil {
      self[list] = .keyframes(try track(of: list, withKeyAt: newTime))
    }
    (time, isPaused) = (newTime, true)
  }

  /// Removes the keyframe that is being edited. Without its last, the mesh stands still.
  package mutating func removeKey() {
    guard let keyTime else { return }
    for list in lists {
      guard var track = self[list].track else { continue }
      let first = track.keys[0].value
      track.keys.removeAll { $0.time == keyTime }
      self[list] = track.keys.isEmpty ? first : .keyframes(track)
    }
  }

  /// Moves the keyframe that is being edited, and the playhead with it, short of its neighbours.
  package mutating func moveKey(to newTime: Double) {
    guard let keyTime else { return }
    let times = keyTimes
    let period = tracks.compactMap(\.period).min() ?? .infinity
    let previous = times.last { $0 < keyTime } ?? max((times.last ?? 0) - period, -0.01)
    let next = times.first { $0 > keyTime } ?? times[0] + period
    guard next - previous > 0.02 else { return }
    time = newTime.clamped(to: previous + 0.01...next - 0.01).rounded(places: 3)
    changeKeys { [time] key in if key.time == keyTime { key.time = time } }
  }

  package mutating func setKeyCurve(_ curve: TimingCurve) {
    changeKeys { [keyTime] key in if key.time == keyTime { key.curve = curve } }
  }

  /// A loop blends from its last keyframe back into its first, so it has no seam.
  package mutating func setLoops(_ isOn: Bool) {
    let length = timeline.upperBound - (keyTimes.first ?? 0)
    changeTracks { $0.period = isOn ? $0.period ?? length : nil }
  }

  /// Stretches a loop to last `seconds`. The playhead keeps its place in it.
  package mutating func setLoopLength(_ seconds: Double) {
    let (old, keyTime) = (timeline, keyTime)
    let factor = seconds.clamped(to: 0.1...3600) / (old.upperBound - old.lowerBound)
    func stretched(_ time: Double) -> Double {
      (old.lowerBound + (time - old.lowerBound) * factor).rounded(places: 3)
    }
    time = stretched(keyTime ?? playhead)
    changeKeys { $0.time = stretched($0.time) }
    changeTracks { $0.period = $0.period.map { ($0 * factor).rounded(places: 3) } }
  }

  /// The keyframes of a list, with one at `time` that holds what the list is then. A list that
  /// has none takes the timing of the other.
  func track(of list: Parameter, withKeyAt time: Double) throws -> Keyframes {
    var track = self[list].track ?? tracks[0]
    if self[list].track == nil {
      for index in track.keys.indices { track.keys[index].value = self[list] }
    }
    guard !track.keys.contains(where: { $0.time == time }) else { return track }
    let (from, to, _) = track.blend(at: time)
    var then = self
    then.time = time
    let mesh = try then.evaluated()
    let entries = mesh.vertices.indices.map { vertex in
      // An entry that both neighbours share keeps its name or its formula.
      let ends = [from, to].compactMap { track.keys[$0].value.list?[vertex] }
      return ends.count == 2 && ends[0] == ends[1] ? ends[0] : mesh.entry(vertex, of: list)
    }
    let key = Keyframes.Key(time: time, value: .list(entries), curve: track.keys[from].curve)
    track.keys.insert(key, at: track.keys.count { $0.time < time })
    return track
  }

  private var lists: [Parameter] { [points, MeshGradient.colors] }
  private var tracks: [Keyframes] { lists.compactMap { paint[$0]?.track } }

  private mutating func changeTracks(_ change: (inout Keyframes) -> Void) {
    for list in lists {
      guard var track = paint[list]?.track else { continue }
      change(&track)
      self[list] = .keyframes(track)
    }
  }

  private mutating func changeKeys(_ change: (inout Keyframes.Key) -> Void) {
    changeTracks { for index in $0.keys.indices { change(&$0.keys[index]) } }
  }
}

extension Mesh {
  /// What a vertex is at this moment, as an entry of the points or the colours.
  fileprivate func entry(_ vertex: Int, of list: Parameter) -> Value {
    if list == MeshGradient.colors {
      return .color(Color(roundingComponents: color(at: place(of: vertex)).components()))
    }
    let controls = [vertices[vertex].position] + BezierHandle.allCases.map { vertices[vertex][$0] }
    let values = controls.map { Value(Vector($0.x.rounded(places: 3), $0.y.rounded(places: 3))) }
    return list == MeshGradient.points ? values[0] : .list(values)
  }
}
