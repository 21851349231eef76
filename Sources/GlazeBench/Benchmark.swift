import Glaze
import GlazeGL
import Glibc

/// Times whole frames, from their input to `glFinish`, with the current GL context.
package struct Benchmark {
  package static let defaultFrames = 240
  package static let defaultWarmUp = 20
  private static let step = 1.0 / 60

  package var frames = defaultFrames
  package var warmUp = defaultWarmUp
  /// The scene's time at the first frame that is timed.
  package var start = 0.0
  /// Whether the pointer presses at the centre and drags around it.
  package var movesPointer = true
  /// Whether the device rocks.
  package var movesTilt = true

  private let size: PixelSize
  private let present: (() throws -> Void)?

  /// With `present`, frames go to the context's window, and showing each is part of its time.
  package init(size: PixelSize, present: (() throws -> Void)? = nil) {
    self.size = size
    self.present = present
  }

  /// `lastFrame` gets the very pixels of the last frame that was timed, unless in a window.
  /// `progress` is told between frames what share of the work is done.
  package func run(
    _ simulation: Simulation, named name: String, scale: Double, files: Files,
    lastFrame: OutputFile? = nil, progress: (Double) -> Void = { _ in }
  ) throws -> Measurement {
    let driver = Driver.current
    try driver.validate(size)
    let framebuffer = present == nil ? try Framebuffer(size: size, format: .rgba8) : nil
    let target = framebuffer.map { RenderTarget(framebuffer: $0.name, size: size, scale: scale) }
    let renderer = try Renderer(files: files)
    let windowPicture = WindowPicture(renderer)
    var done = 0

    // Each play starts afresh, so the frames that are timed do not depend on the warm-up.
    func play(_ count: Int, timer: GPUTimer? = nil) throws -> [Measurement.Sample] {
      var simulation = simulation
      let canvas = simulation.canvas
      if movesPointer {
        simulation.send(InputEvent(time: start, pointer: canvas / 2, isDown: true))
      }
      return try (0..<count).map { index in
        progress(Double(done) / Double(warmUp + 2 * frames))
        done += 1
        let clock = Stopwatch()
        let time = start + Double(index) * Self.step
        if movesPointer || movesTilt { simulation.send(input(at: time, canvas: canvas)) }
        simulation.advance(to: time)
        let simulated = clock.milliseconds
        timer?.begin()
        if let target {
          try renderer.draw(simulation.frame, into: target)
        } else {
          try windowPicture.show(simulation.frame, size: size, scale: scale, repaintsAll: true)
        }
        timer?.end()
        let sent = clock.milliseconds
        try present?()
        Driver.finish()
        return Measurement.Sample(
          frame: clock.milliseconds, cpu: sent, simulation: simulated, gpu: timer?.collect() ?? 0)
      }
    }
    _ = try play(warmUp)
    var samples = try play(frames)
    if let lastFrame { try framebuffer?.save(to: lastFrame) }
    // Timer queries slow a frame down, so they get a play of their own.
    for (index, sample) in try play(frames, timer: GPUTimer()).enumerated() {
      samples[index].gpu = sample.gpu
    }
    try Driver.checkErrors()
    return Measurement(
      scene: name, size: size, scale: scale, renderer: driver.renderer,
      isSoftware: driver.isSoftware, isInWindow: present != nil, samples: samples)
  }

  private func input(at time: Double, canvas: Vector) -> InputEvent {
    let turn = Vector(cos(2 * time), sin(2 * time))
    return InputEvent(
      time: time, pointer: movesPointer ? canvas / 2 + Vector(120, 90) * turn : nil,
      tilt: movesTilt ? Tilt(roll: 0.5 * turn.x, pitch: 0.4 * turn.y) : nil)
  }
}

private struct Stopwatch {
  private let start = ContinuousClock.now

  var milliseconds: Double { start.duration(to: .now) / .milliseconds(1) }
}
