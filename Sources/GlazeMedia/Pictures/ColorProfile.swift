import CLCMS
import Dispatch
import GlazeCore

/// What a picture's stored values mean as colours. LittleCMS converts them to sRGB.
enum ColorProfile: Sendable {
  case icc([UInt8])
  /// PNG's short form: the exponent that encoded the light, or nil for sRGB's curve; and the white,
  /// red, green and blue chromaticities.
  case calibrated(gamma: Double?, chromaticities: [Vector])
  /// One that Glaze cannot convert from, such as HDR video's.
  case unsupported

  static let usualGamma = 1 / 2.2
  static let sRGBChromaticities: [Vector] = [
    [0.3127, 0.3290], [0.64, 0.33], [0.30, 0.60], [0.15, 0.06],
  ]

  /// Nil where they come to sRGB. Programs write a gamma of about 1/2.2 to mean sRGB's curve.
  init?(encodingGamma gamma: Double, chromaticities: [Vector]) {
    let hasOwnCurve = abs(gamma / Self.usualGamma - 1) > 0.05
    let hasOwnPrimaries = zip(chromaticities, Self.sRGBChromaticities).contains {
      ($0 - $1).length > 0.005
    }
    guard hasOwnCurve || hasOwnPrimaries else { return nil }
    self = .calibrated(gamma: hasOwnCurve ? gamma : nil, chromaticities: chromaticities)
  }

  /// From the code points of ITU-T H.273, which PNG's `cICP` chunk holds.
  init?(primaries: UInt8, transfer: UInt8) {
    let white = Self.sRGBChromaticities[0]
    let known: [UInt8: [Vector]] = [
      1: Self.sRGBChromaticities,
      9: [white, [0.708, 0.292], [0.170, 0.797], [0.131, 0.046]],  // BT.2020
      12: [white, [0.680, 0.320], [0.265, 0.690], [0.150, 0.060]],  // Display P3
    ]
    // Screens show the curves of standard video, 1, 6, 14 and 15, much as they do sRGB's, 13.
    let isUsual = [1, 4, 6, 13, 14, 15].contains(transfer)
    let isLinear = transfer == 8
    guard let chromaticities = known[primaries], isUsual || isLinear else {
      self = .unsupported
      return
    }
    self.init(encodingGamma: isLinear ? 1 : Self.usualGamma, chromaticities: chromaticities)
  }

  /// Converts the first three channels to sRGB, and leaves the fourth. Returns false, with nothing
  /// changed, if the profile is damaged or does not suit the pixels.
  func convert(_ bitmap: inout Bitmap, isCMYK: Bool) -> Bool {
    guard let source = open() else { return false }
    defer { cmsCloseProfile(source) }
    let sRGB = cmsCreate_sRGBProfile()
    defer { cmsCloseProfile(sRGB) }

    let isDeep = bitmap.bytesPerPixel == 8
    let rgba = isDeep ? glaze_cms_rgba16 : glaze_cms_rgba8
    let gray = isDeep ? glaze_cms_gray16 : glaze_cms_gray8
    let isGray = cmsGetColorSpace(source) == cmsSigGrayData
    // The quick way for 16 bits is a coarse table, which would bend a smooth ramp.
    let flags = isDeep ? cmsFLAGS_NOOPTIMIZE : 0
    guard
      let transform = cmsCreateTransform(
        source, isCMYK ? glaze_cms_cmyk8 : isGray ? gray : rgba, sRGB, rgba,
        UInt32(INTENT_PERCEPTUAL), UInt32(flags))
    else { return false }
    defer { cmsDeleteTransform(transform) }
    let size = bitmap.size
    let rowBytes = size.width * bitmap.bytesPerPixel
    bitmap.bytes.withUnsafeMutableBytes { bytes in
      // LittleCMS lets threads share a transform, and each of these has a row of its own.
      nonisolated(unsafe) let (transform, pixels) = (transform, bytes.baseAddress)
      DispatchQueue.concurrentPerform(iterations: size.height) { y in
        let row = pixels?.advanced(by: y * rowBytes)
        cmsDoTransform(transform, row, row, UInt32(size.width))
      }
    }
    return true
  }

  private func open() -> cmsHPROFILE? {
    switch self {
    case .unsupported:
      return nil
    case .icc(let bytes):
      return cmsOpenProfileFromMem(bytes, UInt32(bytes.count))
    case .calibrated(let gamma, let chromaticities):
      let points = chromaticities.map { cmsCIExyY(x: $0.x, y: $0.y, Y: 1) }
      var white = points[0]
      var primaries = cmsCIExyYTRIPLE(Red: points[1], Green: points[2], Blue: points[3])
      // ICC's fourth kind of curve is sRGB's: a power, with a straight toe.
      let sRGBCurve = [2.4, 1 / 1.055, 0.055 / 1.055, 1 / 12.92, 0.04045]
      let curve =
        gamma.map { cmsBuildGamma(nil, 1 / $0) } ?? cmsBuildParametricToneCurve(nil, 4, sRGBCurve)
      defer { cmsFreeToneCurve(curve) }
      return cmsCreateRGBProfile(&white, &primaries, [curve, curve, curve])
    }
  }
}
