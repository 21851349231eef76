import GlazeGL

/// A scene running in the caller's OpenGL context: send it input, and draw it.
/// Make and release it while that context is current.
public final class Player {
  public let renderer: Renderer
  public var simulation: Simulation

  /// Text, SVG and images need an `artwork` provider, such as GlazeMedia's `ArtworkLibrary()`.
  public init(_ scene: Scene, artwork: (any ArtworkProvider)? = nil, files: Files = Files()) throws
  {
    simulation = try Simulation(scene, canvas: .zero, artwork: artwork)
    renderer = try Renderer(files: files)
  }

  /// Queues input, in order of time. Positions are in points: pixels over the target's scale.
  public func send(_ event: InputEvent) { simulation.send(event) }

  /// Whether drawing again would give the same picture, until there is input.
  public var isStill: Bool { simulation.isStill }

  public func draw(at time: Double, into target: RenderTarget) throws {
    simulation.canvas = target.canvas
    simulation.advance(to: time)
    try renderer.draw(simulation.frame, into: target)
  }
}

extension Scene {
  /// One picture as 8-bit sRGB with straight alpha, from the top row down. It needs no window: it
  /// uses the current context if there is one, and otherwise makes its own.
  ///
  /// With no `scale`, a scene that declares a size is scaled to fit. A held `pointer` tilts the
  /// scene too, unless `tilt` does.
  public func pixels(
    size: PixelSize, scale: Double? = nil, time: Double = 0, pointer: Vector? = nil,
    tilt: Tilt? = nil,
    artwork: (any ArtworkProvider)? = nil
  ) throws -> Bitmap {
    try validate()
    func draw() throws -> Bitmap {
      let offscreen = try Offscreen(
        Renderer(), size: size, scale: scale ?? self.scale(toFill: size))
      var simulation = try Simulation(self, canvas: offscreen.canvas, artwork: artwork)
      InputScript(pointer: pointer, tilt: tilt).start(&simulation)
      simulation.advance(to: time)
      return try offscreen.pixels(of: simulation.frame)
    }
    return try Driver.hasContext ? draw() : HeadlessContext().run(draw)
  }
}
