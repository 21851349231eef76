/// A scene and all its state. It has no clock: time and input are arguments, so the same input
/// gives the same frame at the same moment, whatever the frame rate.
public struct Simulation: Sendable {
  /// The moment that `advance(to:)` last reached.
  public private(set) var frame: Frame
  /// Gives the tilt at every moment, in place of events.
  package var motion: MotionTrack?

  private var events: [InputEvent] = []
  private var states = StateSwitches()
  private var presses = PressState()
  private var drags: [DragState] = []
  private var roundings: [RoundingState] = []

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
    events.isEmpty && !presses.isWaiting && frame.time >= frame.compiled.lastChange
      && frame.time >= motion?.duration ?? -.infinity && states.isResting(at: frame.time)
      && drags.allSatisfy { $0.offset.isResting(at: frame.time) }
      && roundings.allSatisfy { $0.isResting(in: frame) }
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
    presses.wait(until: .infinity, states: &states)
    settle()
    advance(to: frame.time)
  }

  /// Any jump is fine. Going back keeps the input as it is, and finishes running animations.
  public mutating func advance(to time: Double) {
    let time = time.isNaN ? frame.time : time.clamped(to: Self.times)
    if time < frame.time { settle() }
    for index in roundings.indices { roundings[index].skipAhead(to: time) }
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
    for index in roundings.indices { roundings[index].write(to: &frame) }
  }

  private func uses(_ variable: Formula.Variable) -> Bool {
    frame.compiled.variables.contains(variable)
  }

  private mutating func adoptScene() {
    let scene = frame.compiled
    states.adopt(scene.scene.states)
    drags = scene.nodes.compactMap { DragState($0, continuing: drags) }
    roundings = scene.nodes.compactMap { RoundingState($0, in: scene, continuing: roundings) }
    evaluate()
    advance(to: frame.time)
  }

  private mutating func settle() {
    states.settle()
    for index in drags.indices { drags[index].offset.settle(at: drags[index].offset.target) }
    for index in roundings.indices { roundings[index].settle() }
  }

  /// Moves the clock to `time`, doing what falls due before it.
  private mutating func reach(_ time: Double) {
    presses.wait(until: time, states: &states)
    let end = TargetGrid.firstTick(from: time)
    for index in roundings.indices {
      while roundings[index].nextTick < end {
        frame.time = TargetGrid.time(ofTick: roundings[index].nextTick)
        if roundings[index].needsEachTick { evaluate() }
        roundings[index].sample(frame)
      }
    }
    frame.time = time
  }

  /// Brings the frame's numbers and layout to its time.
  private mutating func evaluate() {
    if let motion { frame.tilt = motion.tilt(at: frame.time) }
    states.write(to: &frame)
    for drag in drags {
      frame.placements[drag.node.index].dragOffset = drag.offset.value(at: frame.time)
    }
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
    presses.move(distanceFromPress: (frame.pointer - start).length)
    // A drag is measured in its parent's points, and only a group can have moved those.
    if drags.contains(where: { $0.grip != nil && $0.node.parent != nil }) { evaluate() }
    for index in drags.indices { drags[index].move(in: frame, states: &states) }
    if event.isDown == false { release() }
  }

  /// Each kind of gesture goes to the innermost layer under the pointer that has it.
  private mutating func press() {
    frame.isPointerDown = true
    frame.press = (frame.pointer, frame.pointer)
    evaluate()
    guard let leaf = frame.interactiveLeaf(at: frame.pointer) else { return }
    let lineage = Array(frame.compiled.lineage(of: leaf))
    func innermost(_ kind: Kind) -> (node: Int, part: Part)? {
      lineage.compactMap { node in
        node.behaviors.first { $0.kind == kind }.map { (node.index, $0.part) }
      }.first
    }
    presses.press(
      tap: innermost(Tap.kind)?.part, longPress: innermost(LongPress.kind)?.part, at: frame.time)
    let (dragged, rounded) = (innermost(Drag.kind)?.node, innermost(RoundNearPointer.kind)?.node)
    for index in drags.indices where drags[index].node.index == dragged {
      drags[index].press(in: frame)
    }
    for index in roundings.indices {
      roundings[index].isDragged = roundings[index].node.index == rounded
    }
  }

  private mutating func release() {
    frame.isPointerDown = false
    presses.release(at: frame.time, states: &states)
    for index in drags.indices { drags[index].release(at: frame.time, states: &states) }
    for index in roundings.indices { roundings[index].isDragged = false }
  }

  private static func finite(_ vector: Vector) -> Vector {
    func finite(_ number: Double) -> Double { number.isNaN ? 0 : number.clamped(to: -1e9...1e9) }
    return Vector(finite(vector.x), finite(vector.y))
  }
}
