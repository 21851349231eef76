import CImGui
import GlazeCore

/// Draws smooth shapes and text, in the interface's points from the window's top left.
struct DrawList {
  private let list: UnsafeMutableRawPointer

  /// Into the panel that is being built.
  static var panel: DrawList { DrawList(list: ui_panel_list()) }
  /// Over the scene, under every panel.
  static var viewport: DrawList { DrawList(list: ui_stage_list()) }

  /// Fills, or with a `width` outlines. So do `circle` and `path`.
  func rect(_ rect: Rect, _ color: Color, rounding: Double = 0, width: Double = 0) {
    ui_draw_rect(
      list, UIPoint(rect.min), UIPoint(rect.max), color.packed, Float(rounding), Float(width))
  }

  func circle(at center: Vector, radius: Double, _ color: Color, width: Double = 0) {
    ui_draw_circle(list, UIPoint(center), Float(radius), color.packed, Float(width))
  }

  /// An open line through the points or, with no `width`, the convex shape they bound clockwise.
  func path(_ points: [Vector], _ color: Color, width: Double = 0) {
    ui_draw_path(list, points.map(UIPoint.init), Int32(points.count), color.packed, Float(width))
  }

  func line(from start: Vector, to end: Vector, _ color: Color, width: Double = 1) {
    path([start, end], color, width: width)
  }

  func bezier(
    _ start: Vector, _ first: Vector, _ second: Vector, _ end: Vector, _ color: Color,
    width: Double = 1
  ) {
    ui_draw_bezier(list, [start, first, second, end].map(UIPoint.init), color.packed, Float(width))
  }

  /// Quads between the rows of a lattice that has a colour at each point.
  func grid(points: [Vector], colors: [Color], columns: Int) {
    ui_draw_grid(
      list, points.map(UIPoint.init), colors.map(\.packed), Int32(columns),
      Int32(min(points.count, colors.count) / columns))
  }

  /// One line, centred in the height of `rect` and shortened to its width. An `alignment` of 0 is left,
  /// 0.5 the middle and 1 right.
  func text(_ text: String, in rect: Rect, _ color: Color = Theme.text, alignment: Double = 0) {
    let text = UI.shortened(text, to: rect.size.x)
    paragraph(text, at: rect.min + (rect.size - UI.size(of: text)) * [alignment, 0.5], color)
  }

  /// A `wrap` of 0 never breaks a line.
  func paragraph(_ text: String, at corner: Vector, _ color: Color = Theme.text, wrap: Double = 0) {
    ui_draw_text(list, UIPoint(corner), color.packed, text, Float(wrap))
  }

  /// A colour over a chequerboard, which shows how translucent it is.
  func swatch(_ color: Color, in rect: Rect) {
    if color.components().w < 1 {
      let (inner, side) = (rect.outset(by: -1.5), (rect.size.y - 3) / 3)
      self.rect(rect, Color(white: 0.8), rounding: Theme.rounding)
      for column in 0..<Int((inner.size.x / side).rounded(.up)) {
        for row in 0..<3 where (column + row).isMultiple(of: 2) {
          let corner = inner.min + Vector(Double(column), Double(row)) * side
          let square = Rect(origin: corner, size: Vector(side, side))
          self.rect(square.intersection(inner), Color(white: 0.55))
        }
      }
    }
    self.rect(rect, color, rounding: Theme.rounding)
    self.rect(rect, .white.opacity(0.14), rounding: Theme.rounding, width: 1)
  }

  func clipped(to rect: Rect, _ body: () -> Void) {
    ui_push_clip(list, UIPoint(rect.min), UIPoint(rect.max))
    body()
    ui_pop_clip(list)
  }

  /// Draws `body` with the GL state that `change` leaves.
  func withState(_ change: @convention(c) () -> Void, _ body: () -> Void) {
    ui_draw_callback(list, change)
    body()
    ui_draw_callback(list, nil)
  }
}
