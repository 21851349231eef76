import CEpoxy
import GlazeCore

/// A magnifier beside the pointer, with the exact value of the pixel under it.
enum PixelProbe {
  private static let side = 11
  private static let zoom = 14.0

  /// Reads the window, so it must come after the scene is drawn and before the interface is.
  static func draw(at pointer: Vector, on viewport: Viewport) {
    let pixel = (pointer * viewport.displayScale + 1e-6).rounded(.down)
    guard Rect(size: viewport.pixels.vector - 1).contains(pixel) else { return }
    let colors = read(around: SIMD2<Int>(pixel), of: viewport.pixels)
    let pivot = Vector(
      pointer.x > viewport.size.x - 220 ? 1 : 0, pointer.y > viewport.size.y - 290 ? 1 : 0)
    UI.panel("probe", at: pointer + (1 - 2 * pivot) * 18, pivot: pivot, as: .overlay) {
      let grid = UI.space(Vector(repeating: Double(side) * zoom))
      func cell(_ index: Int) -> Rect {
        let place = Vector(Double(index % side), Double(side - 1 - index / side))
        return Rect(origin: grid.min + place * zoom, size: [zoom, zoom])
      }
      for (index, levels) in colors.enumerated() {
        let rgb = SIMD4<Double>(levels) / 255
        DrawList.panel.rect(cell(index), Color(red: rgb.x, green: rgb.y, blue: rgb.z))
      }
      let middle = colors.count / 2
      DrawList.panel.rect(cell(middle).outset(by: 2), .black, width: 1)
      DrawList.panel.rect(cell(middle).outset(by: 1), .white, width: 1)
      UI.font(.code) {
        let levels = (0..<4).map { String(colors[middle][$0]) }
        UI.text(levels.joined(separator: " "), wrap: grid.size.x)
        UI.text("at \(Int(pixel.x)), \(Int(pixel.y))", Theme.secondary, wrap: grid.size.x)
      }
    }
  }

  /// Premultiplied, from the bottom row up. What lies outside the viewport is clear.
  private static func read(around center: SIMD2<Int>, of size: PixelSize) -> [SIMD4<UInt8>] {
    let corner = SIMD2(center.x, size.height - 1 - center.y) &- side / 2
    var colors = [SIMD4<UInt8>](repeating: .zero, count: side * side)
    glBindFramebuffer(GLenum(GL_READ_FRAMEBUFFER), 0)
    glReadPixels(
      GLint(corner.x), GLint(corner.y), GLsizei(side), GLsizei(side), GLenum(GL_RGBA),
      GLenum(GL_UNSIGNED_BYTE), &colors)
    return colors.enumerated().map { index, color in
      let (x, y) = (corner.x + index % side, corner.y + index / side)
      return (0..<size.width).contains(x) && (0..<size.height).contains(y) ? color : .zero
    }
  }
}
