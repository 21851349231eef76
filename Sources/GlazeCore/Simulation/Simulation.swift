/// A scene and all its state. It has no clock: time and input are arguments, so the same input
/// gives the same frame at the same moment, whatever the frame rate.
public struct Simulation: Sendable {
  /// The moment that `advance(to:)` last reached.
  public private(set) var frame: Frame
  /// Gives the tilt at every moment, in place of events.
  package var motion: MotionTrack?

  private var events: [InputEvent] = []
  private var states = StateSwitches()
  private var behaviors = RunningBehaviors()

  /// Further from 0, a `Double` could not tell one tick from the next for long.
  private static let times = -1e12...1e12

  /// `canvas` is in points. Text and picture files need an `artwork` provider.
  public init(_ scene: Scene, canvas: Vector, artwork: (any ArtworkProvider)? = nil) throws {
    let artwork = BitmapProvider.serving(scene, before: artwork)
    frame = Frame(try CompiledScene(scene, artwork: artwork))
    self.canvas = canvas
    adoptScene()
  }

  /// The size in points. A change shows at the next `advance(to:)`.
  public var canvas: Vector {
    get { frame.canvas }
    set { frame.canvas = pointwiseMax(Self.finite(newValue), .zero) }
  }

  /// Whether no later frame will differ until there is input.
  public var isStill: Bool {
    events.isEmpty && frame.time >= frame.compiled.lastChange
      && frame.time >= motion?.duration ?? -.infinity && states.isResting(at: frame.time)
      && behaviors.all.allSatisfy { $0.isResting(in: frame) }
  }

  public var usesTilt: Bool { uses(.roll) || uses(.pitch) }
  /// Whether a pointer that only hovers changes the picture.
  public var usesPointer: Bool { uses(.pointerX) || uses(.pointerY) }

  /// Carries on with another version of the scene. Layers and states that keep their names keep
  /// their drags and animations. If it throws, nothing has changed.
  public mutating func replaceScene(_ scene: Scene, artwork: (any ArtworkProvider)?) throws {
    let artwork = BitmapProvider.serving(scene, before: artwork, previous: frame.compiled.artwork)
    frame.adopt(try CompiledScene(scene, artwork: artwork))
    adoptScene()
  }

  /// Queues input, in order of time. An event takes effect when the simulation reaches its time.
  public mutating func send(_ event: InputEvent) { events.append(event) }

  /// Presses at `pointer` and holds the device at `tilt`, as if they had always been so.
  public mutating func hold(pointer: Vector?, tilt: Tilt?) {
    apply(
      InputEvent(time: frame.time, pointer: pointer, isDown: pointer.map { _ in true }, tilt: tilt))
    behaviors.wait(until: .infinity, states: &states)
    settle()
    advance(to: frame.time)
  }

  /// Any jump is fine. Going back keeps the input as it is, and finishes running animations.
  public mutating func advance(to time: Double) {
    let time = time.isNaN ? frame.time : time.clamped(to: Self.times)
    if time < frame.time { settle() }
    for index in behaviors.all.indices { behaviors.all[index].skipAhead(to: time) }
    var (now, done) = (min(frame.time, time), 0)
    while done < events.count, !(events[done].time > time) {
      now = events[done].time > now ? events[done].time : now
      reach(now)
      apply(events[done])
      done += 1
    }
    events.removeFirst(done)
    reach(time)
    evaluate()
    for index in behaviors.all.indices { behaviors.all[index].finish(&frame) }
  }

  private func uses(_ variable: Formula.Variable) -> Bool {
    frame.compiled.variables.contains(variable)
  }

  private mutating func adoptScene() {
    let scene = frame.compiled
    states.adopt(scene.scene.states)
    behaviors.adopt(scene, at: frame.time, states: &states)
    evaluate()
    advance(to: frame.time)
  }

  private mutating func settle() {
    states.settle()
    for index in behaviors.all.indices { behaviors.all[index].settle() }
  }

  /// Moves the clock to `time`, doing what falls due before it.
  private mutating func reach(_ time: Double) {
    behaviors.wait(until: time, states: &states)
    let end = TargetGrid.firstTick(from: time)
    for index in behaviors.all.indices {
      while behaviors.all[index].nextTick < end {
        frame.time = TargetGrid.time(ofTick: behaviors.all[index].nextTick)
        if behaviors.all[index].needsEachTick { evaluate() }
        behaviors.all[index].sample(frame)
      }
    }
    frame.time = time
  }

  /// Brings the frame's numbers and layout to its time.
  private mutating func evaluate() {
    if let motion { frame.tilt = motion.tilt(at: frame.time) }
    states.write(to: &frame)
    for behavior in behaviors.all { behavior.prepare(&frame) }
    frame.runInstructions()
    frame.layOut()
  }

  private mutating func apply(_ event: InputEvent) {
    if let tilt = event.tilt.map({ Self.finite(Vector($0.roll, $0.pitch)) }) {
      frame.tilt = Tilt(roll: tilt.x, pitch: tilt.y)
    }
    if let pointer = event.pointer { frame.lastPointer = Self.finite(pointer) }
    if event.isDown == true, !frame.isPointerDown { press() }
    guard frame.isPointerDown, let start = frame.press?.start else { return }
    frame.press = (start, frame.pointer)
    if behaviors.all.contains(where: { $0.needsLayoutToMove }) { evaluate() }
    for index in behaviors.all.indices { behaviors.all[index].move(in: frame, states: &states) }
    if event.isDown == false { release() }
  }

  private mutating func press() {
    frame.isPointerDown = true
    frame.press = (frame.pointer, frame.pointer)
    evaluate()
    behaviors.press(in: frame)
  }

  private mutating func release() {
    frame.isPointerDown = false
    for index in behaviors.all.indices {
      behaviors.all[index].release(at: frame.time, states: &states)
    }
  }

  private static func finite(_ vector: Vector) -> Vector {
    func finite(_ number: Double) -> Double { number.isNaN ? 0 : number.clamped(to: -1e9...1e9) }
    return Vector(finite(vector.x), finite(vector.y))
  }
}
