import Compositor
import Foundation
import TestSupport

extension ScratchFolder {
  func writeAssets() throws {
    for (name, text) in Assets.texts { try write(name, text) }
    for (name, bytes) in Assets.pictures { try writePNG(name, rgba: bytes, size: Assets.pixels) }
  }

  func writePNG(_ name: String, rgba: [UInt8], size: SIMD2<Int>) throws {
    try write("raw", bytes: rgba)
    try convert("-size \(size.x)x\(size.y) -depth 8 rgba:raw -strip PNG32:\(name)")
  }

  func copy(to destination: String) throws {
    // This makes the folders above it, and then makes way for the copy.
    try FileManager.default.createDirectory(atPath: destination, withIntermediateDirectories: true)
    try FileManager.default.removeItem(atPath: destination)
    try FileManager.default.copyItem(atPath: path, toPath: destination)
  }
}
