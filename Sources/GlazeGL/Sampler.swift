import CEpoxy

/// Overrides how a texture unit filters: it reads the first level alone, and extends the edge.
package final class Sampler {
  package enum Filter: Sendable { case nearest, bilinear }

  private let name = generate(glGenSamplers)

  package init(_ filter: Filter) {
    let value = filter == .nearest ? GL_NEAREST : GL_LINEAR
    glSamplerParameteri(name, GLenum(GL_TEXTURE_MIN_FILTER), value)
    glSamplerParameteri(name, GLenum(GL_TEXTURE_MAG_FILTER), value)
    glSamplerParameteri(name, GLenum(GL_TEXTURE_WRAP_S), GL_CLAMP_TO_EDGE)
    glSamplerParameteri(name, GLenum(GL_TEXTURE_WRAP_T), GL_CLAMP_TO_EDGE)
  }

  deinit { delete(name, with: glDeleteSamplers) }

  /// With no sampler, the unit filters as its texture says.
  package static func bind(_ sampler: Sampler?, unit: Int) {
    glBindSampler(GLuint(unit), sampler?.name ?? 0)
  }
}
