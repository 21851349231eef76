import CEpoxy

/// Lends a context to Glaze: notes the state that its owner had, sets neutral values for all that
/// could disturb drawing, uploads or reads, and afterwards puts everything back.
package final class SavedState {
  private static let switches =
    [
      GL_BLEND, GL_SCISSOR_TEST, GL_DEPTH_TEST, GL_STENCIL_TEST, GL_CULL_FACE, GL_DITHER,
      GL_FRAMEBUFFER_SRGB, GL_RASTERIZER_DISCARD, GL_PRIMITIVE_RESTART, GL_COLOR_LOGIC_OP,
      GL_SAMPLE_ALPHA_TO_COVERAGE, GL_SAMPLE_ALPHA_TO_ONE, GL_SAMPLE_COVERAGE, GL_POLYGON_SMOOTH,
      GL_DEPTH_CLAMP, GL_SAMPLE_MASK,
    ] + (GL_CLIP_DISTANCE0...GL_CLIP_DISTANCE7)
  private static let pixelLayout = [
    GL_UNPACK_ALIGNMENT, GL_UNPACK_ROW_LENGTH, GL_UNPACK_SKIP_ROWS, GL_UNPACK_SKIP_PIXELS,
    GL_PACK_ALIGNMENT, GL_PACK_ROW_LENGTH, GL_PACK_SKIP_ROWS, GL_PACK_SKIP_PIXELS,
    GL_UNPACK_SWAP_BYTES, GL_PACK_SWAP_BYTES,
  ]
  private static let buffers = [
    (GL_ARRAY_BUFFER, GL_ARRAY_BUFFER_BINDING),
    (GL_PIXEL_PACK_BUFFER, GL_PIXEL_PACK_BUFFER_BINDING),
    (GL_PIXEL_UNPACK_BUFFER, GL_PIXEL_UNPACK_BUFFER_BINDING),
  ]

  /// Filled and emptied in the same order, so that a frame allocates nothing.
  private var saved: [SIMD4<GLint>] = []
  private var next = 0

  package init() {}

  /// `body` may use the first `textureUnits` units. Calls can nest.
  package func lend<Result>(textureUnits: Int, _ body: () throws -> Result) rethrows -> Result {
    guard saved.isEmpty else { return try body() }
    save(textureUnits: textureUnits)
    defer { restore(textureUnits: textureUnits) }
    return try body()
  }

  private func save(textureUnits: Int) {
    for name in Self.switches {
      if note(name) != 0 { glDisable(GLenum(name)) }
    }
    for name in Self.pixelLayout {
      let isAlignment = name == GL_UNPACK_ALIGNMENT || name == GL_PACK_ALIGNMENT
      if note(name) != 0, !isAlignment { glPixelStorei(GLenum(name), 0) }
    }
    for (target, binding) in Self.buffers {
      if note(binding) != 0 { glBindBuffer(GLenum(target), 0) }
    }
    let activeUnit = Driver.integer(GL_ACTIVE_TEXTURE)
    for unit in (0..<GLuint(textureUnits)).reversed() {
      glActiveTexture(GLenum(GL_TEXTURE0) + unit)
      note(GL_TEXTURE_BINDING_2D)
      if note(GL_SAMPLER_BINDING) != 0 { glBindSampler(unit, 0) }
    }
    saved.append(SIMD4(repeating: activeUnit))
    for name in Self.others { note(name) }
    glBlendEquation(GLenum(GL_FUNC_ADD))
    glColorMask(1, 1, 1, 1)
    glPolygonMode(GLenum(GL_FRONT_AND_BACK), GLenum(GL_FILL))
  }

  /// In the order in which `restore` takes them.
  private static let others = [
    GL_CURRENT_PROGRAM, GL_VERTEX_ARRAY_BINDING, GL_DRAW_FRAMEBUFFER_BINDING,
    GL_READ_FRAMEBUFFER_BINDING, GL_BLEND_SRC_RGB, GL_BLEND_DST_RGB, GL_BLEND_SRC_ALPHA,
    GL_BLEND_DST_ALPHA, GL_BLEND_EQUATION_RGB, GL_BLEND_EQUATION_ALPHA, GL_POLYGON_MODE,
    GL_VIEWPORT, GL_SCISSOR_BOX, GL_COLOR_WRITEMASK,
  ]

  private func restore(textureUnits: Int) {
    for name in Self.switches {
      if take() != 0 { glEnable(GLenum(name)) } else { glDisable(GLenum(name)) }
    }
    for name in Self.pixelLayout { glPixelStorei(GLenum(name), GLint(take())) }
    for (target, _) in Self.buffers { glBindBuffer(GLenum(target), take()) }
    for unit in (0..<GLuint(textureUnits)).reversed() {
      glActiveTexture(GLenum(GL_TEXTURE0) + unit)
      glBindTexture(GLenum(GL_TEXTURE_2D), take())
      glBindSampler(unit, take())
    }
    glActiveTexture(take())
    glUseProgram(take())
    glBindVertexArray(take())
    glBindFramebuffer(GLenum(GL_DRAW_FRAMEBUFFER), take())
    glBindFramebuffer(GLenum(GL_READ_FRAMEBUFFER), take())
    glBlendFuncSeparate(take(), take(), take(), take())
    glBlendEquationSeparate(take(), take())
    glPolygonMode(GLenum(GL_FRONT_AND_BACK), take())
    let (viewport, box, mask) = (
      saved[next], saved[next + 1], SIMD4<GLboolean>(clamping: saved[next + 2])
    )
    glViewport(viewport.x, viewport.y, viewport.z, viewport.w)
    glScissor(box.x, box.y, box.z, box.w)
    glColorMask(mask.x, mask.y, mask.z, mask.w)
    saved.removeAll(keepingCapacity: true)
    next = 0
  }

  @discardableResult
  private func note(_ name: Int32) -> GLint {
    var values = SIMD4<GLint>.zero
    withUnsafeMutableBytes(of: &values) {
      glGetIntegerv(GLenum(name), $0.assumingMemoryBound(to: GLint.self).baseAddress)
    }
    saved.append(values)
    return values.x
  }

  private func take() -> GLuint {
    next += 1
    return GLuint(truncatingIfNeeded: saved[next - 1].x)
  }
}
