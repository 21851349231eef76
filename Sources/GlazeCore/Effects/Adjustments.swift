// SwiftUI's colour adjustments. Each acts on straight, gamma-encoded sRGB.

package enum Brightness {
  package static let amount = Parameter(
    "amount", .number, .value(0), limits: -1000...1000, slider: -1...1,
    summary: "Added to each channel: 1 is white and -1 is black")

  package static let kind = Kind(
    "brightness", summary: "Lightens or darkens", parameters: [amount], action: .color,
    keepsOpaque: true)
}

package enum Contrast {
  package static let amount = Parameter(
    "amount", .number, .value(1), limits: -1000...1000, slider: 0...3,
    summary: "0 is flat grey, 1 changes nothing, and a negative amount inverts")

  package static let kind = Kind(
    "contrast", summary: "Moves colours away from middle grey", parameters: [amount],
    action: .color, keepsOpaque: true)
}

package enum Saturation {
  package static let amount = Parameter(
    "amount", .number, .value(1), limits: -1000...1000, slider: 0...3,
    summary: "0 is grey and 1 changes nothing")

  package static let kind = Kind(
    "saturation", summary: "Makes colours more or less vivid", parameters: [amount],
    action: .color, keepsOpaque: true)
}

package enum HueRotation {
  package static let angle = Parameter(
    "angle", .number, .value(0), slider: -180...180, summary: "Degrees")

  package static let kind = Kind(
    "hueRotation", summary: "Turns colours around the colour wheel", parameters: [angle],
    action: .color, keepsOpaque: true)
}
