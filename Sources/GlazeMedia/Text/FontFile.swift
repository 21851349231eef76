import CPango
import GlazeCore
import GlazeFormats
import Glibc

/// A TrueType or OpenType file that a scene names in place of an installed family.
struct FontFile {
  let bytes: [UInt8]
  private let path: String

  init(at path: String, files: Files) throws {
    self.path = path
    bytes = try files.bytes(at: path) { kind, _ in
      guard kind != .font else { return }
      let wanted = "a TrueType or OpenType font"
      throw kind?.mistaken(
        for: wanted, at: path, advice: kind == .webFont ? "convert it to TTF or OTF" : nil)
        ?? Diagnostic("this is not \(wanted)", file: path)
    }
  }

  /// Makes its faces known to fontconfig as `family`, for as long as the process lasts.
  ///
  /// They are read from a copy with no name. The libraries beneath map a font and remember it by
  /// its path, so they would miss a new version of the file, and crash if it were cut short.
  func install(as family: String) throws {
    guard let copy = tmpfile(), bytes.withUnsafeBytes({ $0.write(to: fileno(copy)) }) else {
      throw Diagnostic("cannot copy the font: \(String(cString: strerror(errno)))", file: path)
    }
    let earlierCount = Self.addedFaces.count
    FcConfigAppFontAddFile(nil, "/proc/self/fd/\(fileno(copy))")
    let faces = Self.addedFaces.dropFirst(earlierCount)
    guard !faces.isEmpty else {
      fclose(copy)
      throw Diagnostic("cannot read it as a font: the file is damaged or cut short", file: path)
    }
    // Under its own name, an installed font of the same family could be picked in its place.
    for face in faces {
      FcPatternDel(face, FC_FAMILY)
      FcPatternAddString(face, FC_FAMILY, family)
    }
  }

  private static var addedFaces: [OpaquePointer?] {
    guard let set = FcConfigGetFonts(nil, FcSetApplication)?.pointee else { return [] }
    return Array(UnsafeBufferPointer(start: set.fonts, count: Int(set.nfont)))
  }
}
