import Foundation

/// A type that is declared at the top level of one of the project's Swift files.
public struct TypeDeclaration: Sendable {
  public let name: String
  /// From `Sources/`.
  public let file: String
  /// The words before its keyword, such as `public` and `final`.
  public let modifiers: [String]

  /// The formatter indents whatever is nested, so a line that begins with a declaration is at the
  /// top level.
  public static func all() throws -> [TypeDeclaration] {
    let pattern = /((?:[@\w]+ )*?)(?:struct|class|enum|protocol|actor|typealias) (\w+)/
    let folder = "\(projectRoot)/Sources"
    let files = try FileManager.default.subpathsOfDirectory(atPath: folder)
    return try files.filter { $0.hasSuffix(".swift") }.sorted().flatMap { file in
      let lines = try Data(contentsOf: URL(filePath: "\(folder)/\(file)")).split(separator: 0x0A)
      return lines.filter { $0.first != 0x20 }.compactMap { line -> TypeDeclaration? in
        let text = String(decoding: line, as: UTF8.self)
        guard let match = text.prefixMatch(of: pattern) else { return nil }
        let modifiers = match.1.split(separator: " ").map(String.init)
        return TypeDeclaration(name: String(match.2), file: file, modifiers: modifiers)
      }
    }
  }
}
