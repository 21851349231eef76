import CEpoxy

/// Times stretches of GPU work without waiting for them: results arrive a few frames later.
/// It uses timestamps, so that timers can nest.
package final class GPUTimer {
  private static let capacity = 8

  private let queries = (0..<2 * capacity).map { _ in generate(glGenQueries) }
  private var (started, collected) = (0, 0)
  private var isRunning = false
  /// llvmpipe draws a batch tile by tile and stamps in each, so two stamps in one batch would
  /// span only its last tile.
  private let flushes = Driver.current.isSoftware

  package init() {}

  deinit {
    for query in queries { delete(query, with: glDeleteQueries) }
  }

  /// With too many results outstanding, this stretch goes untimed.
  package func begin() {
    isRunning = started - collected < Self.capacity
    guard isRunning else { return }
    glQueryCounter(query(started, 0), GLenum(GL_TIMESTAMP))
    if flushes { glFlush() }
  }

  package func end() {
    guard isRunning else { return }
    if flushes { glFlush() }
    glQueryCounter(query(started, 1), GLenum(GL_TIMESTAMP))
    (started, isRunning) = (started + 1, false)
  }

  /// The milliseconds of the oldest stretch not yet collected, if the GPU has finished it.
  package func collect() -> Double? {
    guard collected < started else { return nil }
    func result(_ end: Int, _ name: Int32) -> GLuint64 {
      var value: GLuint64 = 0
      glGetQueryObjectui64v(query(collected, end), GLenum(name), &value)
      return value
    }
    guard result(1, GL_QUERY_RESULT_AVAILABLE) != 0 else { return nil }
    defer { collected += 1 }
    let (start, end) = (result(0, GL_QUERY_RESULT), result(1, GL_QUERY_RESULT))
    return Double(end - min(start, end)) / 1e6
  }

  private func query(_ stretch: Int, _ end: Int) -> GLuint {
    queries[stretch % Self.capacity * 2 + end]
  }
}
