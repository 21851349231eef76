import CImGui
import GlazeCore

extension UI {
  /// A button in a colour.
  static func swatch(_ color: Color, id: String = "swatch", isSelected: Bool = false) -> Bool {
    let button = area(id, size: Vector(width, Theme.controlHeight))
    DrawList.panel.swatch(color, in: button.rect)
    if isSelected || button.isHovered {
      let rim = Theme.text.opacity(isSelected ? 1 : 0.5)
      DrawList.panel.rect(button.rect, rim, rounding: Theme.rounding, width: 2)
    }
    return button.isClicked
  }

  /// A swatch that opens a picker.
  @discardableResult
  static func colorButton(_ color: inout Color, in palette: Palette = Palette()) -> Bool {
    var changed = false
    popup("picker", opens: swatch(color.resolved(in: palette)), width: 240) {
      changed = colorPicker(&color, in: palette)
    }
    return changed
  }

  /// A swatch that opens a picker, beside the colour as text.
  @discardableResult
  static func colorWell(_ color: inout Color, in palette: Palette = Palette()) -> Bool {
    let rest = width - 36 - 4
    let picked = group(width: 36) { colorButton(&color, in: palette) }
    sameLine(gap: 4)
    return group(width: rest) { colorField(&color) } || picked
  }

  /// Hue, saturation, brightness and opacity, the named colours, and the colour as text.
  @discardableResult
  static func colorPicker(_ color: inout Color, in palette: Palette = Palette()) -> Bool {
    let old = color
    var rgba = SIMD4<Float>(color.components(in: palette))
    let shown = rgba
    let picked = withUnsafeMutableBytes(of: &rgba) {
      ui_color_picker("##picker", $0.baseAddress?.assumingMemoryBound(to: Float.self))
    }
    if picked {
      // A change of opacity alone keeps the colour's name.
      if rgba.lowHalf != shown.lowHalf || rgba.z != shown.z || color == .clear {
        color = Color(red: Double(rgba.x), green: Double(rgba.y), blue: Double(rgba.z)).eightBit
      }
      color.alpha = Double(rgba.w).rounded(places: 2)
    }
    let names = Color.Name.allCases
    for start in stride(from: 0, to: names.count, by: 8) {
      columns(8) { column in
        let name = names[start + column]
        let isChosen = color.base == .named(name)
        if swatch(Color(name).resolved(in: palette), id: name.rawValue, isSelected: isChosen) {
          color = Color(name)
        }
        tooltip(name.rawValue)
      }
    }
    colorField(&color)
    return color != old
  }

  /// Takes what a scene file does: `#ff8800`, `blue`, `black/0.2`. Anything else changes nothing.
  @discardableResult
  private static func colorField(_ color: inout Color) -> Bool {
    var text = color.eightBit.text ?? ""
    guard textField(&text), let typed = try? Color(parsing: text) else { return false }
    color = typed
    return true
  }
}

extension Color {
  /// The nearest colour that has a short text.
  fileprivate var eightBit: Color {
    var color = self
    if case .components(let rgb) = base {
      color.base = .components((rgb * 255).rounded(.toNearestOrEven) / 255)
    }
    color.alpha = alpha.rounded(places: 3)
    return color
  }
}
