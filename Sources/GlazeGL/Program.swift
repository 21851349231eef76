import CEpoxy

/// A linked vertex and fragment shader. Contexts that share objects can all use it.
package final class Program: Sendable {
  package enum Stage: Sendable { case vertex, fragment }

  /// The driver's own words, with lines of the text that it was given.
  package struct Failure: Error {
    /// Nil when both compiled but did not link.
    package let stage: Stage?
    package let log: String
  }

  private let name: GLuint

  package init(vertex: String, fragment: String) throws(Failure) {
    name = glCreateProgram()
    GLObjectCount.add(1)
    try attach(vertex, as: .vertex)
    try attach(fragment, as: .fragment)
    glLinkProgram(name)
    if let log = Self.log(name, GL_LINK_STATUS, glGetProgramiv, glGetProgramInfoLog) {
      throw Failure(stage: nil, log: log)
    }
  }

  deinit {
    glDeleteProgram(name)
    GLObjectCount.add(-1)
  }

  package func use() { glUseProgram(name) }

  /// Gives each sampler the texture unit of its place in the list. The program in use stays so.
  package func assign(samplers: [String]) {
    let previous = GLuint(Driver.integer(GL_CURRENT_PROGRAM))
    use()
    for (unit, sampler) in samplers.enumerated() {
      glUniform1i(glGetUniformLocation(name, sampler), GLint(unit))
    }
    glUseProgram(previous)
  }

  /// Nil for a uniform that the compiler found unused.
  package func uniform(_ uniformName: String) -> Uniform? {
    let location = glGetUniformLocation(name, uniformName)
    return location < 0 ? nil : Uniform(location: location)
  }

  private func attach(_ text: String, as stage: Stage) throws(Failure) {
    let shader = glCreateShader(GLenum(stage == .vertex ? GL_VERTEX_SHADER : GL_FRAGMENT_SHADER))
    // An attached shader lives on until its program goes.
    defer { glDeleteShader(shader) }
    text.withCString { glShaderSource(shader, 1, [$0], nil) }
    glCompileShader(shader)
    if let log = Self.log(shader, GL_COMPILE_STATUS, glGetShaderiv, glGetShaderInfoLog) {
      throw Failure(stage: stage, log: log)
    }
    glAttachShader(name, shader)
  }

  /// The object's log, if `status` says that it failed.
  private static func log(
    _ object: GLuint, _ status: Int32, _ query: PFNGLGETSHADERIVPROC,
    _ read: PFNGLGETSHADERINFOLOGPROC
  ) -> String? {
    var succeeded: GLint = 0
    query(object, GLenum(status), &succeeded)
    guard succeeded == 0 else { return nil }
    var (log, length) = ([GLchar](repeating: 0, count: 8192), GLsizei(0))
    read(object, GLsizei(log.count), &length, &log)
    return String(
      decoding: log.prefix(Int(length)).map { UInt8(truncatingIfNeeded: $0) }, as: UTF8.self)
  }
}

/// A uniform of the program in use.
package struct Uniform: Sendable {
  let location: GLint

  /// Sets an array of `vec4`.
  package func set(_ vectors: UnsafeBufferPointer<SIMD4<Float>>) {
    vectors.withMemoryRebound(to: Float.self) {
      glUniform4fv(location, GLsizei(vectors.count), $0.baseAddress)
    }
  }
}
