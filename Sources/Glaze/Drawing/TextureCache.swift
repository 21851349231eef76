import GlazeGL

/// Textures by the fingerprint of what is in them, so that nothing unchanged is made twice and
/// layers that look alike share one.
final class TextureCache {
  struct Entry {
    var texture: Texture
    /// For one that was drawn, and can be drawn into again once it is stale.
    var framebuffer: Framebuffer?
    /// For a mask.
    var cells: Cells?
  }

  private struct Record {
    var entry: Entry
    var lastUse: Int
    var wasReused = false
  }

  private var records: [Fingerprint: Record] = [:]
  private var spares: [(framebuffer: Framebuffer, lastUse: Int)] = []
  private var stale: [Fingerprint] = []
  private var frame = 0

  /// A texture that has lasted may be wanted again, as when a layer swings back into view.
  private static let patience = 240
  private static let mostIdleBytes = 64 << 20

  func entry(for key: Fingerprint, make: () throws -> Entry) rethrows -> Entry {
    if let index = records.index(forKey: key) {
      if records.values[index].lastUse != frame {
        records.values[index].wasReused = true
        records.values[index].lastUse = frame
      }
      return records.values[index].entry
    }
    let entry = try make()
    records[key] = Record(entry: entry, lastUse: frame)
    return entry
  }

  /// Throws if `count` more bytes of pictures or masks would be too many for one frame.
  func checkRoom(forArtworkBytes count: Int, at location: Diagnostic.Location? = nil) throws {
    // Whatever has no framebuffer was uploaded, not drawn.
    let inUse = records.values.filter { $0.entry.framebuffer == nil && $0.lastUse == frame }
    try Limit.artworkBytes.check(
      inUse.reduce(count) { $0 + $1.entry.texture.byteCount }, at: location)
  }

  /// A framebuffer with undefined contents.
  func framebuffer(size: PixelSize, format: Texture.Format) throws -> Framebuffer {
    let spare = spares.firstIndex {
      $0.framebuffer.size == size && $0.framebuffer.texture.format == format
    }
    return try spare.map { spares.remove(at: $0).framebuffer }
      ?? Framebuffer(size: size, format: format)
  }

  func recycle(_ framebuffer: Framebuffer) { spares.append((framebuffer, frame)) }

  func endFrame() {
    spares.removeAll { $0.lastUse < frame }
    var idleBytes = 0
    for (key, record) in records where record.lastUse < frame {
      idleBytes += record.wasReused ? record.entry.texture.byteCount : 0
      if !record.wasReused || frame - record.lastUse > Self.patience
        || idleBytes > Self.mostIdleBytes
      {
        stale.append(key)
      }
    }
    for key in stale { records.removeValue(forKey: key)?.entry.framebuffer.map(recycle) }
    stale.removeAll(keepingCapacity: true)
    frame += 1
  }

  func removeAll() {
    records.removeAll()
    spares.removeAll()
  }
}
