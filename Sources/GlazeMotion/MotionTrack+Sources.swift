import GlazeCore
import GlazeFormats

extension MotionTrack {
  /// What a source gives where there is no window, or nil for the pointer. Standard input is read
  /// to its end and played at the options' rate; an accelerometer is read once.
  package init?(
    _ options: MotionOptions, files: Files = Files(), warn: (Diagnostic) -> Void = { _ in }
  ) throws {
    let interval = try options.interval()
    switch options.source {
    case .pointer:
      return nil
    case .gamepad:
      throw Diagnostic("a gamepad needs the window; record it with --record, then use --replay")
    case .csv(let path):
      try self.init(csv: files.text(at: path), options: options, warn: warn)
    case .accelerometer(let folder):
      let tilt = try Accelerometer(in: folder).read() ?? .level
      self.init([Sample(time: 0, tilt: tilt)], options: options)
    case .standardInput:
      // A shell may have connected a file, which is then an input like any other.
      files.remember("/dev/stdin")
      let samples = try TiltLines().readToEnd().enumerated().map {
        Sample(time: Double($0) * interval, tilt: $1)
      }
      self.init(samples, options: options)
    }
  }

  /// `warn` is told of rows that had to be skipped.
  package init(
    csv source: SourceText, options: MotionOptions = MotionOptions(),
    warn: (Diagnostic) -> Void = { _ in }
  ) throws {
    let table = try source.reading(as: .sensorLog) { try MotionTable(source) }
    self.init(try table.samples(interval: options.interval()), options: options)
    table.warnings.forEach(warn)
  }

  private init(_ readings: [Sample], options: MotionOptions) {
    let center = options.recenters ? options.orientation.apply(to: readings[0].tilt) : .level
    self.init(
      samples: readings.map {
        Sample(time: $0.time, tilt: options.orientation.apply(to: $0.tilt).relative(to: center))
      })
  }
}
