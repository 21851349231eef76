import CEpoxy

/// Triangles in a vertex array: either vertices, or indices alone for a vertex
/// shader that works from `gl_VertexID`. Making or updating one binds it.
package final class Geometry {
  private let array = generate(glGenVertexArrays)
  private let buffer = generate(glGenBuffers)

  package init() {}

  deinit {
    delete(array, with: glDeleteVertexArrays)
    delete(buffer, with: glDeleteBuffers)
  }

  /// Each vertex is three floats: two for attribute 0, and one for attribute 1.
  package func upload(vertices: UnsafeRawBufferPointer) {
    upload(vertices, to: GL_ARRAY_BUFFER)
    let float = MemoryLayout<Float>.stride
    for attribute in 0..<2 {
      glVertexAttribPointer(
        GLuint(attribute), GLint(2 - attribute), GLenum(GL_FLOAT), GLboolean(GL_FALSE),
        GLsizei(3 * float),
        UnsafeRawPointer(bitPattern: 2 * attribute * float))
      glEnableVertexAttribArray(GLuint(attribute))
    }
  }

  package func upload(indices: [UInt16]) {
    indices.withUnsafeBytes { upload($0, to: GL_ELEMENT_ARRAY_BUFFER) }
  }

  package func draw(vertices: Range<Int>) {
    glBindVertexArray(array)
    glDrawArrays(GLenum(GL_TRIANGLES), GLint(vertices.lowerBound), GLsizei(vertices.count))
  }

  package func draw(indices: Range<Int>, instances: Int) {
    glBindVertexArray(array)
    glDrawElementsInstanced(
      GLenum(GL_TRIANGLES), GLsizei(indices.count), GLenum(GL_UNSIGNED_SHORT),
      UnsafeRawPointer(bitPattern: indices.lowerBound * MemoryLayout<UInt16>.stride),
      GLsizei(instances))
  }

  private func upload(_ bytes: UnsafeRawBufferPointer, to target: Int32) {
    glBindVertexArray(array)
    glBindBuffer(GLenum(target), buffer)
    glBufferData(GLenum(target), bytes.count, bytes.baseAddress, GLenum(GL_STREAM_DRAW))
  }
}
