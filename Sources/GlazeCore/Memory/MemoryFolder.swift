import Synchronization

/// Files that a program holds in memory, with paths that a scene can name like any others.
///
/// It works as a browser's blob URLs do. Each file has a path, `memory:KEY/NAME`, that any reader
/// can open for as long as the folder lives, and the parts that name its files keep it alive. So no
/// renderer or provider has to be handed them. The key comes from the contents: the same contents
/// share their programs and textures, and no cache that goes by paths can be stale.
package final class MemoryFolder: Hashable, Sendable {
  package enum Content: Sendable {
    /// What a file on disk would hold.
    case bytes([UInt8])
    /// Decoded already: sRGB with straight alpha.
    case pixels(Bitmap)
  }

  private struct Entry {
    weak var folder: MemoryFolder?
  }

  private static let living = Mutex<[String: Entry]>([:])

  private let root: String
  private let files: [String: Content]

  private init(root: String, files: [String: Content]) {
    self.root = root
    self.files = files
  }

  /// The folder of these files, by name. It is shared with whatever else has the same ones.
  package static func holding(_ named: [String: Content]) -> MemoryFolder {
    var hasher = Hasher()
    for (name, content) in named.sorted(by: { $0.key < $1.key }) {
      hasher.combine(name)
      hasher.combine(content.digest)
    }
    let root = FilePath.memoryScheme + String(UInt(bitPattern: hasher.finalize()), radix: 36)
    let files = Dictionary(named.map { (path(of: $0, in: root), $1) }) { first, _ in first }
    return living.withLock { living in
      if let known = living[root]?.folder { return known }
      let folder = MemoryFolder(root: root, files: files)
      living = living.filter { $0.value.folder != nil }
      living[root] = Entry(folder: folder)
      return folder
    }
  }

  /// Nil unless `path` is of a file in a folder that is alive.
  package static func content(at path: String) -> Content? {
    guard FilePath.isInMemory(path) else { return nil }
    let root = String(path.prefix { $0 != "/" })
    return living.withLock { $0[root]?.folder }?.files[path]
  }

  package func path(of name: String) -> String { Self.path(of: name, in: root) }

  var hasPixels: Bool {
    files.values.contains { if case .pixels = $0 { true } else { false } }
  }

  package static func == (a: MemoryFolder, b: MemoryFolder) -> Bool { a === b }
  package func hash(into hasher: inout Hasher) { hasher.combine(root) }

  private static func path(of name: String, in root: String) -> String {
    FilePath.folded("\(root)/\(name)") { _ in false }
  }
}

extension MemoryFolder.Content {
  /// An array's own hash takes its bytes one by one, which is slow for a picture.
  fileprivate var digest: Int {
    var hasher = Hasher()
    switch self {
    case .bytes(let bytes):
      bytes.withUnsafeBytes { hasher.combine(bytes: $0) }
    case .pixels(let bitmap):
      hasher.combine(bitmap.size)
      bitmap.bytes.withUnsafeBytes { hasher.combine(bytes: $0) }
    }
    return hasher.finalize()
  }
}
