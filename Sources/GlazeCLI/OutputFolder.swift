import Glaze

/// A folder that a command fills, without replacing anybody's work.
struct OutputFolder {
  let path: String

  /// Writes nothing if any of the files is there already with other contents.
  func write(_ files: [(name: String, bytes: [UInt8])]) throws {
    let files = files.map { (path: "\(path)/\($0.name)", bytes: $0.bytes) }
    for file in files where Files().exists(file.path) {
      guard try Files().bytes(at: file.path) == file.bytes else {
        throw Diagnostic("it is there already; remove it, or name another folder", file: file.path)
      }
    }
    for file in files {
      try OutputFile.makeFolder(FilePath.folder(of: file.path))
      try OutputFile(file.path).commit(file.bytes)
    }
  }
}

extension String {
  /// As it must be typed for a shell to read it as one word.
  var shellQuoted: String {
    allSatisfy { $0.isLetter || $0.isNumber || "/._-".contains($0) }
      ? self : "'" + replacing("'", with: #"'\''"#) + "'"
  }
}
