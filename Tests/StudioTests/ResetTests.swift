import CEpoxy
import Glaze
import GlazeGL
import TestSupport
import Testing

/// A GPU is reset when a shader runs for too long, and what was being drawn is lost.
@Suite struct ResetTests {
  @Test func aHeadlessContextAsksToBeToldOfAReset() throws {
    try withExtendedLifetime(HeadlessContext()) {
      var strategy: GLint = 0
      glGetIntegerv(GLenum(GL_RESET_NOTIFICATION_STRATEGY), &strategy)
      #expect(strategy == GL_LOSE_CONTEXT_ON_RESET)
    }
  }

  @Test func aDriverThatCannotTellOfOneStillRenders() throws {
    let folder = try ScratchFolder()
    let outcome = try Subprocess.run(
      [Subprocess.glaze, "render", "card", "--size", "16x9", "-o", folder["card.png"]],
      environment: ["GALLIUM_DRIVER": "softpipe"])
    #expect(outcome.status == 0, "\(outcome.errors)")
  }

  /// epoxy calls GL through variables, so the test can answer in the driver's place.
  @Test func aResetWhileThePictureIsAwaitedIsAnError() {
    inOwnProcess {
      let scene = try Scene(json: Sample.scene(color: .red))
      #expect(try render(scene, width: 4, height: 4)[0, 0] == [255, 0, 0, 255])
      epoxy_glGetGraphicsResetStatusARB = {
        var buffer: GLint = 0
        var isMapped = GL_FALSE
        glGetIntegerv(GLenum(GL_PIXEL_PACK_BUFFER_BINDING), &buffer)
        if buffer != 0 {
          epoxy_glGetBufferParameteriv(
            GLenum(GL_PIXEL_PACK_BUFFER), GLenum(GL_BUFFER_MAPPED), &isMapped)
        }
        return GLenum(isMapped == GL_TRUE ? GL_GUILTY_CONTEXT_RESET : GL_NO_ERROR)
      }
      let error = diagnostic { try render(scene, width: 4, height: 4) }
      #expect(error?.message.contains("the GPU was reset") == true)
    }
  }
}
