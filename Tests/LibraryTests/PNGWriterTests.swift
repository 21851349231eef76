import Glaze
import GlazeMedia
import TestSupport
import Testing

@Suite struct PNGWriterTests {
  @Test func rowsThatDoNotFitAreRefusedAndLeaveNoFile() throws {
    let folder = try ScratchFolder()
    func mistake(bits: Int = 8, byteCount: Int) -> String {
      let error = diagnostic {
        let size = PixelSize(width: 1, height: 2)
        let png = try PNGWriter(
          OutputFile(folder["a.png"]), size: size, bits: bits, isOpaque: false)
        try [UInt8](repeating: 0, count: byteCount).withUnsafeBytes(png.write)
        try png.finish()
      }
      return error?.message ?? ""
    }
    #expect(mistake(bits: 12, byteCount: 8).contains("not 12"))
    #expect(mistake(byteCount: 7).hasPrefix("7 bytes do not fit"))
    #expect(mistake(byteCount: 12).hasPrefix("12 bytes do not fit"))
    #expect(mistake(byteCount: 4).hasPrefix("1 of its rows"))
    #expect(!Files().exists(folder["a.png"]))
  }
}
