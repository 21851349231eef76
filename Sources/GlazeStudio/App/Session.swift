import Glaze
import GlazeEditing
import GlazeMedia

/// One open scene: its document, and the simulation that plays it. Reloads keep the session, and
/// with it the time, drags, edits and selection.
final class Session: EditorContext {
  let document: Document
  let notices: Notices
  private(set) var simulation: Simulation
  private(set) var files: Files
  private var artwork: ArtworkLibrary
  private var simulatedRevision: Int
  /// The scene as it was when the user agreed to lose its edits.
  private var abandonedScene: Scene?

  var clock: SceneClock
  var selectedLayer: String?
  var pointer: Vector?
  /// Why the renderer refused the scene. It is not asked again until there is a change.
  var drawFailure: Diagnostic?
  var viewport: Viewport {
    didSet {
      guard viewport != oldValue else { return }
      (simulation.canvas, drawFailure) = (viewport.canvasSize, nil)
    }
  }

  /// `earlier` is the last baseline of the same request, if it has been open before.
  init(
    _ build: Build, after earlier: EditBaseline?, viewport: Viewport, time: Double, notices: Notices
  )
    throws
  {
    let loaded = build.loaded
    let baseline =
      earlier?.following(loaded.written) ?? EditBaseline(loaded.scene, written: loaded.written)
    document = Document(baseline, source: loaded.source, imported: loaded.swiftUI)
    (files, artwork) = (build.files, build.artwork)
    simulation = try Simulation(loaded.scene, canvas: viewport.canvasSize, artwork: artwork)
    // The document may begin with recovered work.
    simulatedRevision = document.scene == loaded.scene ? document.revision : -1
    clock = SceneClock(time: time)
    // A shader's author is here for its uniforms.
    let layers = document.scene.allLayers
    let shaded = layers.first { $0.parts.contains(where: \.part.isUserShader) }
    selectedLayer = (shaded ?? layers.first { $0.paint != nil })?.id
    self.viewport = viewport
    self.notices = notices
  }

  var frame: Frame { simulation.frame }
  var isMoving: Bool { !clock.isPaused && !simulation.isStill && drawFailure == nil }

  var isPaused: Bool {
    get { clock.isPaused }
    set { clock.isPaused = newValue }
  }

  /// Whether the user has agreed to lose the edits, and has made none since.
  var isAbandoned: Bool { abandonedScene == document.scene }

  func abandon() { abandonedScene = document.scene }

  func seek(to time: Double) { clock.seek(to: time) }
  func step(frames: Int) {
    isPaused = true
    seek(to: max(clock.time + Double(frames) / 60, min(clock.time, 0)))
  }

  func notify(_ news: String) { notices.post(news) }
  func notify(_ diagnostic: Diagnostic) { notices.post(diagnostic) }

  func send(_ event: InputEvent) { simulation.send(event) }
  func hold(pointer: Vector?, tilt: Tilt?) { simulation.hold(pointer: pointer, tilt: tilt) }

  /// The scene with no input yet, for a canvas of any size.
  func freshSimulation(canvas: Vector) throws -> Simulation {
    try Simulation(document.scene, canvas: canvas, artwork: artwork)
  }

  func forgetInput() throws { simulation = try freshSimulation(canvas: viewport.canvasSize) }

  func reload(_ build: Build) {
    document.reload(
      build.loaded.written, source: build.loaded.source, imported: build.loaded.swiftUI)
    (files, artwork, simulatedRevision) = (build.files, build.artwork, -1)
  }

  /// Hands any edit to the simulation, and returns whether there was one. An edit that cannot be
  /// drawn, such as a font that is not installed, stays in the document to be corrected or undone.
  func applyEdits() -> Bool {
    for notice in document.takeNotices() + artwork.takeWarnings() { notices.post(notice) }
    guard simulatedRevision != document.revision else { return false }
    (simulatedRevision, drawFailure) = (document.revision, nil)
    notices.attempt { try simulation.replaceScene(document.scene, artwork: artwork) }
    return true
  }

  func advance() { simulation.advance(to: clock.time) }
}
