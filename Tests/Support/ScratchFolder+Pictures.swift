import CLCMS
import Foundation
import Glaze

/// Pictures for tests are made by ImageMagick, which shares no code with Glaze's readers.
extension ScratchFolder {
  /// Runs `convert` with these words in this folder.
  public func convert(_ words: String) throws {
    let outcome = try Subprocess.run(
      ["convert"] + words.split(separator: " ").map(String.init), in: path)
    guard outcome.status == 0 else { throw Diagnostic("convert \(words): \(outcome.errors)") }
  }

  @discardableResult
  public func write(_ name: String, bytes: some Sequence<UInt8>) throws -> String {
    try Data(bytes).write(to: URL(filePath: self[name]))
    return self[name]
  }

  public func bytes(of name: String) throws -> [UInt8] {
    Array(try Data(contentsOf: URL(filePath: self[name])))
  }

  /// Writes `p3.icc`, with Display P3's published primaries and curve, and `linear-gray.icc`.
  public func writeProfiles() {
    var white = cmsCIExyY(x: 0.3127, y: 0.3290, Y: 1)
    var primaries = cmsCIExyYTRIPLE(
      Red: cmsCIExyY(x: 0.680, y: 0.320, Y: 1), Green: cmsCIExyY(x: 0.265, y: 0.690, Y: 1),
      Blue: cmsCIExyY(x: 0.150, y: 0.060, Y: 1))
    let curve = cmsBuildParametricToneCurve(nil, 4, [2.4, 0.9479, 0.0521, 0.0774, 0.04045])
    let straight = cmsBuildGamma(nil, 1)
    let profiles = [
      "p3.icc": cmsCreateRGBProfile(&white, &primaries, [curve, curve, curve]),
      "linear-gray.icc": cmsCreateGrayProfile(cmsD50_xyY(), straight),
    ]
    for (name, profile) in profiles {
      cmsSaveProfileToFile(profile, self[name])
      cmsCloseProfile(profile)
    }
    cmsFreeToneCurve(curve)
    cmsFreeToneCurve(straight)
  }
}
