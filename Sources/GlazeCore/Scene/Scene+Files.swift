extension Scene {
  /// A value that names a file.
  package struct FileReference {
    package let owner: ValuePath.Owner
    package let parameter: Parameter
    /// As it is written, which may be relative to the scene's folder.
    package let file: String
  }

  /// Every shader, picture and font file that the scene names, a shader's default images included.
  package var fileReferences: [FileReference] {
    parts.flatMap { owner, part in
      part.kind.parameters.compactMap { parameter in
        guard let text = part[parameter]?.text, !text.isEmpty else { return nil }
        let isFontFile = part.kind == Text.kind && parameter == Text.font && text.namesFontFile
        guard parameter.type == .file || isFontFile else { return nil }
        return FileReference(owner: owner, parameter: parameter, file: text)
      }
    }
  }

  /// The path by which a file that the scene names can be opened.
  package func resolve(_ file: String) -> String {
    FilePath.resolve(file, from: folder)
  }
}
