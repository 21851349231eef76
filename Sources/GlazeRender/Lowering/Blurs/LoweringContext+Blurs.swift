import GlazeCore
import Glibc

/// What blurs and shadows share.
extension LoweringContext {
  func blurPlan(
    of id: PictureID, deviation: Double, detail: BlurPlan.Detail, needed: Rect,
    seenFrom view: Viewpoint
  ) -> BlurPlan? {
    BlurPlan(
      of: measures[id].extent, deviation: deviation, detail: detail, needed: needed,
      mostWholeTexels: mostWholeTexels(isAnimated: plan[id].isAnimated), isBand: output.isBand,
      seenFrom: view, maximumSide: maximumSide)
  }

  func content(of id: PictureID, through blur: BlurPlan, seenFrom view: Viewpoint) -> Fingerprint? {
    guard var content = content(of: id, seenFrom: Viewpoint(of: blur.source, within: view)) else {
      return nil
    }
    content.add(blur.source.fingerprint)
    content.add(blur.remainingDeviation)
    return content
  }

  /// The alpha at the centre of the picture's bounds, if they were filled and then blurred.
  func peakAlpha(of id: PictureID, blurredBy radius: Slot) -> Double {
    let spans = measures[id].bounds.size / max(8.0.squareRoot() * frame.number(radius), 1e-9)
    return erf(spans.x) * erf(spans.y)
  }
}
