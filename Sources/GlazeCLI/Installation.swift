import Glaze
import Glibc

/// What lies around the running binary.
enum Installation {
  private static let executable = FilePath.target(ofLink: "/proc/self/exe") ?? ""

  /// `Shaders/`, if the binary is in its checkout's `.build`.
  static var checkoutShaders: String? {
    guard let build = executable.ranges(of: "/.build/").last else { return nil }
    let shaders = executable[..<build.lowerBound] + "/Shaders"
    return Files().exists(shaders + "/BuiltInShaders.swift") ? String(shaders) : nil
  }

  /// The archive brings a font, for a machine that has none set up.
  static func useBundledFontsIfNeeded() {
    let bundled = FilePath.folder(of: executable) + "/../share/glaze/fonts/fonts.conf"
    guard !Files().exists("/etc/fonts/fonts.conf"), Files().exists(bundled) else { return }
    setenv("FONTCONFIG_FILE", bundled, 0)
  }
}
