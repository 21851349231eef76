public enum Drift {
  package static let amount = Parameter(
    "amount", .number, .value(0.15), limits: 0...10, slider: 0...0.5,
    summary: "The circles' radius, as a share of the even distance between vertices")
  package static let period = Parameter(
    "period", .number, .value(.number(2 * .pi)), limits: 0.001...1e6, slider: 1...30,
    isAnimatable: false, summary: "Seconds a turn")

  public static let kind = Kind(
    "drift", summary: "A mesh's inner vertices move in circles", parameters: [amount, period])
}
