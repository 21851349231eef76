/// One shader file's part in a pass.
struct StageRecipe: Hashable, Sendable {
  enum Role: Hashable, Sendable {
    case vertex, shape, paint, colorEffect, innerShadow, dropShadow
    /// These read the paint at other positions.
    case distortion, layerEffect
  }

  var role: Role
  /// For a built-in shader, this starts from `Shaders/`.
  var path: String
  var isBuiltIn = false
  /// Uniforms that are compiled in, such as choices. A number never is, so no slider recompiles.
  var constants: [String: Int] = [:]
  /// The lengths of uniform arrays.
  var lengths: [String: Int] = [:]

  init(_ role: Role, path: String) {
    self.role = role
    self.path = path
  }

  init(_ role: Role, builtIn name: String) {
    self.init(role, path: name)
    isBuiltIn = true
  }
}

/// The stages of a pass, in order. Layers with the same recipe share their programs.
typealias PassRecipe = [StageRecipe]
