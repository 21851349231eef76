import FoundationEssentials
import GlazeCore

extension Scene {
  /// The scene for a file in another folder: its relative paths lead to the same files from there.
  public func relocated(to folder: String) -> Scene {
    var scene = self
    scene.folder = folder
    let (origin, destination) = (Self.steps(to: self.folder), Self.steps(to: folder))
    guard origin != destination else { return scene }
    for reference in fileReferences where !reference.file.hasPrefix("/") {
      let path = resolve(reference.file)
      scene[reference.owner]?[reference.parameter] = .text(
        path.namesBuiltInFile
          ? path : Self.path(to: reference.file, in: origin, from: destination))
    }
    return scene
  }

  /// From the root, with links followed, as they are before a `..` is.
  private static func steps(to folder: String) -> [Substring] {
    URL(filePath: folder.isEmpty ? "." : folder).resolvingSymlinksInPath().path
      .split(separator: "/")
  }

  private static func path(to file: String, in folder: [Substring], from start: [Substring])
    -> String
  {
    let steps = file.split(separator: "/").filter { $0 != "." }
    let climb = steps.prefix { $0 == ".." }.count
    let target = Array(folder.dropLast(climb) + steps.dropFirst(climb))
    let shared = zip(target.dropLast(), start).prefix { $0 == $1 }.count
    return (Array(repeating: "..", count: start.count - shared) + target[shared...])
      .joined(separator: "/")
  }
}
