import Glaze

/// What an export writes.
public enum ExportFormat: String, CaseIterable, Sendable {
  case png, jpeg, webp, mp4, webm, gif
  /// Frames of straight RGBA, top row first, with nothing before or between them.
  case raw

  /// By the path's extension, in any case. Standard output, `-`, is raw.
  package init(of path: String) throws {
    let suffix = path == "-" ? "raw" : path.split(separator: ".").last.map(String.init) ?? ""
    guard let format = Self(name: suffix), path == "-" || path.contains(".") else {
      let known = Self.allCases.map { ".\($0.fileExtension)" }.joined(separator: ", ")
      throw Diagnostic("its extension must say what to write: \(known)", file: path)
    }
    self = format
  }

  /// By its name or usual extension, in any case.
  package init?(name: String) {
    let name = name.lowercased()
    guard
      let format = Self.allCases.first(where: { [$0.rawValue, $0.fileExtension].contains(name) })
    else { return nil }
    self = format
  }

  package var fileExtension: String { self == .jpeg ? "jpg" : rawValue }
  /// As people write it.
  package var title: String { [.webp: "WebP", .webm: "WebM"][self] ?? rawValue.uppercased() }

  /// Whether a file holds one frame.
  package var isPicture: Bool { [.png, .jpeg, .webp].contains(self) }
  /// Whether ffmpeg encodes it.
  package var isVideo: Bool { [.mp4, .webm, .gif].contains(self) }
  package var defaultFramesPerSecond: Double { self == .gif ? 25 : 60 }
  var keepsAlpha: Bool { ![.jpeg, .mp4, .gif].contains(self) }
  var takesSixteenBits: Bool { [.png, .mp4, .raw].contains(self) }
}
