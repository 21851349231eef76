import CEpoxy

/// Triangles in a vertex array: either points for attribute 0, or indices alone for a vertex
/// shader that works from `gl_VertexID`. Making or updating one binds it.
package final class Geometry {
  private let array = generate(glGenVertexArrays)
  private let buffer = generate(glGenBuffers)

  package init() {}

  deinit {
    delete(array, with: glDeleteVertexArrays)
    delete(buffer, with: glDeleteBuffers)
  }

  package func upload(points: [SIMD2<Float>]) {
    upload(points, to: GL_ARRAY_BUFFER)
    glVertexAttribPointer(0, 2, GLenum(GL_FLOAT), GLboolean(GL_FALSE), 0, nil)
    glEnableVertexAttribArray(0)
  }

  package func upload(indices: [UInt16]) { upload(indices, to: GL_ELEMENT_ARRAY_BUFFER) }

  package func draw(points: Range<Int>) {
    glBindVertexArray(array)
    glDrawArrays(GLenum(GL_TRIANGLES), GLint(points.lowerBound), GLsizei(points.count))
  }

  package func draw(indices: Range<Int>, instances: Int) {
    glBindVertexArray(array)
    glDrawElementsInstanced(
      GLenum(GL_TRIANGLES), GLsizei(indices.count), GLenum(GL_UNSIGNED_SHORT),
      UnsafeRawPointer(bitPattern: indices.lowerBound * MemoryLayout<UInt16>.stride),
      GLsizei(instances))
  }

  private func upload<Item: BitwiseCopyable>(_ items: [Item], to target: Int32) {
    glBindVertexArray(array)
    glBindBuffer(GLenum(target), buffer)
    items.withUnsafeBytes {
      glBufferData(GLenum(target), $0.count, $0.baseAddress, GLenum(GL_STREAM_DRAW))
    }
  }
}
