/// A GLSL scalar, vector or square matrix.
package struct ShaderType: Sendable {
  package enum Scalar: String, Sendable { case float, int, uint, bool }

  package let scalar: Scalar
  /// Numbers in a vector, or in a matrix's column.
  package let width: Int
  package let columns: Int

  package init?(_ name: String) {
    if let scalar = Scalar(rawValue: name) {
      (self.scalar, width, columns) = (scalar, 1, 1)
      return
    }
    let families: [Substring: Scalar] = [
      "vec": .float, "mat": .float, "ivec": .int, "uvec": .uint, "bvec": .bool,
    ]
    guard name.utf8.count <= 5, let size = Int(name.suffix(1)), (2...4).contains(size),
      let scalar = families[name.dropLast()]
    else { return nil }
    (self.scalar, width, columns) = (scalar, size, name.hasPrefix("mat") ? size : 1)
  }

  var count: Int { width * columns }
}
