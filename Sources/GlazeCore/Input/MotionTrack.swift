/// Tilt as a function of the scene's time, so that any frame can be rendered alone.
package struct MotionTrack: Hashable, Sendable {
  package struct Sample: Hashable, Sendable {
    package var time: Double
    package var tilt: Tilt

    package init(time: Double, tilt: Tilt) {
      self.time = time
      self.tilt = tilt
    }
  }

  private let samples: [Sample]

  /// There must be at least one sample, and they must be in order of time from 0.
  package init(samples: [Sample]) {
    precondition(!samples.isEmpty)
    self.samples = samples
  }

  /// The time of the last reading, which holds from then on.
  package var duration: Double { samples[samples.count - 1].time }

  package func tilt(at time: Double) -> Tilt {
    var (low, high) = (0, samples.count - 1)
    guard time < duration else { return samples[high].tilt }
    guard time > 0 else { return samples[low].tilt }
    while high - low > 1 {
      let middle = (low + high) / 2
      if samples[middle].time <= time { low = middle } else { high = middle }
    }
    let (from, to) = (samples[low], samples[high])
    return from.tilt.blended(toward: to.tilt, by: (time - from.time) / (to.time - from.time))
  }
}
