import CEpoxy
import Glaze
import GlazeGL

extension Workbench {
  func drawFrame(elapsed: Double) throws {
    let viewport = bareViewport
    interface.begin(elapsed: elapsed)
    // The inspector comes first, so that this frame's picture has this frame's edits.
    if showsPanels { inspector.draw(for: self, beside: viewport) }
    if let (_, session, editor) = open, drawScene(of: session) {
      drawBackdrop(behind: session.frame, on: viewport)
      if showsProbe, let pointer = session.pointer { PixelProbe.draw(at: pointer, on: viewport) }
      editor.drawHandles(session)
    } else {
      DrawList.viewport.rect(Rect(size: viewport.size + 1), Color(hex: 0x0E0E11))
    }
    if let error = failure ?? open?.session.drawFailure, Messages.error(error, on: viewport) {
      dismissFailure()
    }
    Messages.toasts(notices.current.filter { showsPanels || $0.severity != nil }, on: viewport)
    prompt?.draw(on: viewport)
    if let prompt, !prompt.isReady || prompt.isDone { redrawPanels() }
    if prompt?.isDone == true { prompt = nil }
    interface.draw()
    window.present()
    try window.checkContext()
    if let latency = cost.framePresented() {
      Terminal.note("glaze: reloaded in \(Int(latency.rounded())) ms")
      if showsPanels { redraw() }
    }
  }

  /// Returns whether there is a picture.
  private func drawScene(of session: Session) -> Bool {
    if session.applyEdits() { redraw() }
    guard session.drawFailure == nil else { return false }
    defer { Pipeline.bind(framebuffer: 0, size: window.pixelSize) }
    do {
      let isTimed = showsPanels && inspector.tab == .cost
      try cost.measure(renderer, if: isTimed) {
        session.advance()
        try picture.show(
          session.frame, size: session.viewport.pixels, scale: session.viewport.scale,
          repaintsAll: isTimed)
      }
    } catch {
      session.drawFailure = Diagnostic(error)
      Terminal.report(Diagnostic(error), withSource: true)
      redrawPanels()
    }
    loader.watchList.followLaterReads()
    return session.drawFailure == nil
  }

  /// Shows through a clear background what an app's screen would: white, or black in the dark.
  private func drawBackdrop(behind frame: Frame, on viewport: Viewport) {
    guard !frame.isOpaque else { return }
    let isDark = frame.scene.palette.appearance == .dark
    DrawList.viewport.withState {
      glBlendFunc(GLenum(GL_ONE_MINUS_DST_ALPHA), GLenum(GL_ONE))
    } _: {
      DrawList.viewport.rect(Rect(size: viewport.size), isDark ? .black : .white)
    }
  }
}
