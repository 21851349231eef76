import CEpoxy

/// Makes a texture unit read the nearest texel of its texture's first level, with no filtering.
package final class NearestSampler {
  private let name = generate(glGenSamplers)

  package init() {
    glSamplerParameteri(name, GLenum(GL_TEXTURE_MIN_FILTER), GL_NEAREST)
    glSamplerParameteri(name, GLenum(GL_TEXTURE_MAG_FILTER), GL_NEAREST)
    glSamplerParameteri(name, GLenum(GL_TEXTURE_WRAP_S), GL_CLAMP_TO_EDGE)
    glSamplerParameteri(name, GLenum(GL_TEXTURE_WRAP_T), GL_CLAMP_TO_EDGE)
  }

  deinit { delete(name, with: glDeleteSamplers) }

  /// Otherwise the unit filters as its texture says.
  package func apply(if isWanted: Bool, toUnit unit: Int) {
    glBindSampler(GLuint(unit), isWanted ? name : 0)
  }
}
