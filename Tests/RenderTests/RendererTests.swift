import CEpoxy
import Glaze
import GlazeGL
import GlazeMedia
import TestSupport
import Testing

struct RendererTests {
  private let size = PixelSize(width: 160, height: 90)

  /// The framebuffer's rows, turned to run from the top down.
  private func pixels(of framebuffer: Framebuffer) -> Pixels {
    var bytes = [UInt8](repeating: 0, count: 4 * size.area)
    bytes.withUnsafeMutableBytes { framebuffer.read(rows: size.height, into: $0) }
    let length = 4 * size.width
    let rows = (0..<size.height).reversed().flatMap { bytes[(length * $0)...].prefix(length) }
    return Pixels(Bitmap(size: size, bytes: rows))
  }

  @Test func drawingLeavesTheCallersStateAndIsNotDisturbedByIt() throws {
    let scene = try SceneRequest("tiles").load().scene
    let expected = try render(scene, width: 160, height: 90, scale: 0.25)
    try TestRenderer.run { test in
      let (target, other) = (
        try Framebuffer(size: size, format: .rgba8), try Framebuffer(size: size, format: .r8)
      )
      for unit in 0..<6 { other.texture.bind(unit: unit) }
      let switches = [
        GL_BLEND, GL_SCISSOR_TEST, GL_CULL_FACE, GL_DEPTH_TEST, GL_RASTERIZER_DISCARD,
      ]
      for name in switches { glEnable(GLenum(name)) }
      glViewport(1, 2, 3, 4)
      glScissor(5, 6, 7, 8)
      glColorMask(1, 0, 0, 1)
      glBlendFunc(GLenum(GL_DST_COLOR), GLenum(GL_SRC_COLOR))
      glBlendEquation(GLenum(GL_MAX))
      glPolygonMode(GLenum(GL_FRONT_AND_BACK), GLenum(GL_LINE))
      glPixelStorei(GLenum(GL_UNPACK_ROW_LENGTH), 3)
      func state() -> [[GLint]] {
        let names =
          switches + [
            GL_VIEWPORT, GL_SCISSOR_BOX, GL_COLOR_WRITEMASK, GL_BLEND_SRC_RGB, GL_BLEND_DST_ALPHA,
            GL_BLEND_EQUATION_RGB,
            GL_POLYGON_MODE, GL_UNPACK_ROW_LENGTH, GL_UNPACK_ALIGNMENT, GL_CURRENT_PROGRAM,
            GL_VERTEX_ARRAY_BINDING,
            GL_ARRAY_BUFFER_BINDING, GL_DRAW_FRAMEBUFFER_BINDING, GL_ACTIVE_TEXTURE,
          ]
        func read(_ name: Int32) -> [GLint] {
          var values = [GLint](repeating: 0, count: 4)
          glGetIntegerv(GLenum(name), &values)
          return values
        }
        return names.map(read)
          + (0..<6).map { unit in
            glActiveTexture(GLenum(GL_TEXTURE0) + GLenum(unit))
            return read(GL_TEXTURE_BINDING_2D)
          }
      }
      let before = state()
      let player = try Player(scene)
      try player.draw(at: 0, into: RenderTarget(framebuffer: target.name, size: size, scale: 0.25))
      #expect(state() == before)
      #expect(pixels(of: target).errors(from: expected).worst <= 1)
      try test.checkMessages()
    }
  }

  @Test func itCanDrawOverWhatIsThere() throws {
    try TestRenderer.run { _ in
      let framebuffer = try Framebuffer(size: size, format: .rgba8)
      Pipeline.clear(to: Color(hex: 0xFF0000).premultiplied())
      let player = try Player(
        Scene(background: .green) {
          Color(hex: 0x0000FF, opacity: 0.2).frame(height: 20).offset(y: -35)
        })
      try player.draw(
        at: 0, into: RenderTarget(framebuffer: framebuffer.name, size: size, keepsContents: true))
      #expect(
        pixels(of: framebuffer).errors { $1 < 20 ? opaque(204, 0, 51) : opaque(255, 0, 0) }.worst
          == 0)
    }
  }

  /// A window's rows run the other way, and one with several samples a pixel cannot be copied from.
  @Test(arguments: [0, 4] as [GLsizei])
  func layersReadWhatIsBeneathInTheCallersFramebuffer(samples: GLsizei) throws {
    let scene = Scene(background: .white) {
      Color.black.frame(height: 30).offset(y: -30)
      Backdrop(blur: 7).frame(width: 60, height: 50).offset(x: -40, y: -10)
      Color.orange.frame(width: 40, height: 50).offset(x: 40, y: -10).blendMode(.difference)
    }
    let expected = try render(scene, width: 160, height: 90)
    try TestRenderer.run { test in
      var (buffer, target) = (GLuint(0), GLuint(0))
      epoxy_glGenRenderbuffers(1, &buffer)
      epoxy_glBindRenderbuffer(GLenum(GL_RENDERBUFFER), buffer)
      var mostSamples: GLint = 0
      glGetIntegerv(GLenum(GL_MAX_SAMPLES), &mostSamples)
      epoxy_glRenderbufferStorageMultisample(
        GLenum(GL_RENDERBUFFER), min(samples, mostSamples), GLenum(GL_RGBA8), 160, 90)
      glGenFramebuffers(1, &target)
      glBindFramebuffer(GLenum(GL_DRAW_FRAMEBUFFER), target)
      epoxy_glFramebufferRenderbuffer(
        GLenum(GL_DRAW_FRAMEBUFFER), GLenum(GL_COLOR_ATTACHMENT0), GLenum(GL_RENDERBUFFER), buffer)
      try Player(scene).draw(at: 0, into: RenderTarget(framebuffer: target, size: size))

      let resolved = try Framebuffer(size: size, format: .rgba8)
      Pipeline.copy(from: target, at: .zero, to: Rect(size: size.vector))
      #expect(pixels(of: resolved).errors(from: expected).worst <= 1)
      try test.checkMessages()
    }
  }

  @Test func aSteadyFrameMakesNoTextureAndNoProgram() throws {
    let scene = Scene(background: .white) {
      Circle().fill(AngularGradient(colors: [.red, .blue], startAngle: 90 * Formula.time)).blur(
        radius: 9)
      Backdrop(blur: 4).frame(width: 40, height: 40).shadow(radius: 3)
    }
    try TestRenderer.run { test in
      var simulation = try test.simulation(of: scene, width: 160, height: 90)
      try test.renderer.prepare(simulation.frame, files: Files())
      let prepared = test.renderer.compiler.compileCount
      let counts = try (0..<4).map { step in
        simulation.advance(to: Double(step))
        _ = try test.pixels(of: simulation.frame)
        return test.renderer.madeTextureCount
      }
      #expect(test.renderer.compiler.compileCount == prepared)
      #expect(counts[0] > 0 && counts[1] == counts[3])
    }
  }

  @Test func aUsersEffectReadsAcrossBandsWhateverItDeclares() throws {
    let folder = try ScratchFolder()
    var scene = try folder.load(
      shader: "vec2 distortionEffect(vec2 p) { return vec2(p.x, glaze.size.y - p.y); }"
    ).scene
    let flip = try #require(scene[layer: Scene.shaderLayerID]?.effects.last)
    scene.layers = [
      LinearGradient(colors: [.black, .white], colorSpace: .device).effect(flip).id("ramp")
    ]
    try TestRenderer.run { test in
      let offscreen = try Offscreen(test.renderer, size: size, scale: 1, depth: .eight, bandRows: 7)
      let frame = try test.simulation(of: scene, width: 160, height: 90).frame
      let errors = Pixels(try offscreen.pixels(of: frame)).errors { _, y in
        grey(255 * (89.5 - Double(y)) / 90)
      }
      #expect(errors.worst < 1.05, "\(errors)")
    }
  }

  @Test func aUsersShaderIsCheckedWhileItsLayerIsOutOfSight() throws {
    let folder = try ScratchFolder()
    var scene = try folder.load(shader: "vec4 paint(vec2 p) { return missing; }").scene
    scene.layers[0] = scene.layers[0].opacity(0)
    try TestRenderer.run { test in
      let frame = try test.simulation(of: scene, width: 8, height: 8).frame
      let error = diagnostic { try test.renderer.prepare(frame, files: Files()) }
      #expect(error?.location?.file == folder["test.frag"])
    }
  }

  @Test func misuseThrows() throws {
    #expect(diagnostic { try Renderer() }?.message.contains("context") == true)
    let scene = Scene { Color.red }
    #expect(
      diagnostic { try scene.pixels(size: PixelSize(width: 0, height: 4)) }?.message.contains(
        "empty") == true)
    #expect(
      diagnostic { try scene.pixels(size: PixelSize(width: 16385, height: 4)) }?.message.contains(
        "16384") == true)
    #expect(
      diagnostic { try scene.pixels(size: size, scale: .nan) }?.message.contains("scale") == true)
    #expect(
      diagnostic { try Scene { Text("a") }.pixels(size: size) }?.message.contains("ArtworkLibrary")
        == true)
    #expect(
      diagnostic { try Scene { Circle().opacity(Double.nan) }.pixels(size: size) }?.path?
        .description == "layer1.opacity")
  }

  @Test func aSceneRendersWithNoContextOfTheCallers() throws {
    let bitmap = try Scene { Color(hex: 0x102030) }.pixels(size: PixelSize(width: 1, height: 1))
    #expect(bitmap.bytes == [0x10, 0x20, 0x30, 255])
    #expect(!Driver.hasContext)
  }

  @Test func changingNumbersCompilesNothing() throws {
    try TestRenderer.run { test in
      var scene = try SceneRequest("tiles").load().scene
      var simulation = try test.simulation(of: scene, width: 640, height: 360)
      var last = try test.pixels(of: simulation.frame).bytes
      let count = test.renderer.compiler.compileCount
      for (path, value) in [
        ("columns", "5"), ("effects.0.opacity", "0.5"), ("colors.0", "red"),
        ("points.5", "0.4,0.5"), ("from", "0.4"),
      ] {
        try scene.set(path, to: value)
        try simulation.replaceScene(scene, artwork: nil)
        let next = try test.pixels(of: simulation.frame).bytes
        #expect(next != last, "\(path)")
        last = next
      }
      #expect(test.renderer.compiler.compileCount == count)
    }
  }

  @Test func anEditReadsNoImageAgainButAReloadDoes() throws {
    let folder = try ScratchFolder()
    try writeFlag(to: folder["flag.png"])
    try TestRenderer.run { test in
      let artwork = ArtworkLibrary()
      func scene(opacity: Double) -> Scene {
        Scene(background: .black) { Image(file: folder["flag.png"]).opacity(opacity) }
      }
      var simulation = try Simulation(scene(opacity: 1), canvas: Vector(20, 20), artwork: artwork)
      #expect(try test.pixels(of: simulation.frame)[5, 5] == opaque(255, 0, 0))
      try folder.write("flag.png", "half saved")
      try simulation.replaceScene(scene(opacity: 0.4), artwork: artwork)
      #expect(try test.pixels(of: simulation.frame)[5, 5] == opaque(102, 0, 0))
      try simulation.replaceScene(scene(opacity: 0.4), artwork: ArtworkLibrary())
      let error = diagnostic { try test.renderer.prepare(simulation.frame, files: Files()) }
      #expect(error?.location?.file == folder["flag.png"])
    }
  }

  @Test func aBrokenShaderNamesItsLineAndChangesNothing() throws {
    let folder = try ScratchFolder()
    try TestRenderer.run { test in
      let frame = try test.simulation(
        of: Scene { Color.red.frame(width: 2).offset(x: -1) }, width: 4, height: 2
      ).frame
      try folder.write(
        "paints/color.glsl", "// Green.\n\nvec4 paint(vec2 p) { return vec4(0, 1, 0, 1); }\n")
      try test.renderer.prepare(frame, files: Files(shaderFolder: folder.path))
      #expect(try test.pixels(of: frame)[0, 0] == opaque(0, 255, 0))

      let path = try folder.write(
        "paints/color.glsl", "// Broken.\n\nvec4 paint(vec2 p) { return missing; }\n")
      let error = diagnostic {
        try test.renderer.prepare(frame, files: Files(shaderFolder: folder.path))
      }
      #expect(error?.location?.file == path && error?.location?.line == 3)
      #expect(try test.pixels(of: frame)[0, 0] == opaque(0, 255, 0))
    }
  }

  /// 2,100 pixels square takes three bands.
  @Test func bandsJoinWithoutASeam() throws {
    let scene = Scene(background: .black) {
      LinearGradient(colors: [.black, .white], colorSpace: .device).blur(radius: 30)
    }
    let pixels = try render(scene, width: 2100, height: 2100)
    for y in 200..<1900 { #expect(abs(pixels[1000, y].x - 255 * (Double(y) + 0.5) / 2100) < 1.1) }
  }

  @Test func sixteenBitsHoldWhatEightCannot() throws {
    try TestRenderer.run { test in
      let frame = try test.simulation(
        of: Scene { Color(white: 0.3, opacity: 0.001) }, width: 1, height: 1
      ).frame
      let bitmap = try Offscreen(
        test.renderer, size: PixelSize(width: 1, height: 1), depth: .sixteen
      ).pixels(of: frame)
      let levels = bitmap.bytes.withUnsafeBytes { Array($0.bindMemory(to: UInt16.self)) }
      #expect(abs(Int(levels[0]) - 19660) <= 1 && levels[3] == 66)
    }
  }
}
