extension Rectangle: Shape {
  public init() { part = Part(Self.kind) }
}

extension Circle: Shape {
  public init() { part = Part(Self.kind) }
}

extension Ellipse: Shape {
  public init() { part = Part(Self.kind) }
}

extension RoundedRectangle: Shape {
  public init(cornerRadius: any Scalar, style: CornerStyle = .continuous) {
    part = Part(
      Self.kind,
      setting: [Self.cornerRadius: cornerRadius.asValue, Self.style: .text(style.rawValue)])
  }
}

extension Capsule: Shape {
  public init(style: CornerStyle = .continuous) {
    part = Part(Self.kind, setting: [RoundedRectangle.style: .text(style.rawValue)])
  }
}

extension Tiles: Shape {
  public init(
    columns: Int, rows: Int, size: (any Scalar)? = nil, spacing: (any Scalar)? = nil,
    roundness: (any Scalar)? = nil, style: CornerStyle = .continuous
  ) {
    part = Part(
      Self.kind,
      setting: [
        Self.columns: columns.asValue, Self.rows: rows.asValue, Self.size: size?.asValue,
        Self.spacing: spacing?.asValue, Self.roundness: roundness?.asValue,
        RoundedRectangle.style: .text(style.rawValue),
      ])
  }
}

extension Text: Shape {
  public init(
    _ string: String, font: String? = nil, size: Double? = nil, weight: Weight = .regular,
    italic: Bool = false, alignment: Alignment = .center, tracking: Double? = nil,
    lineSpacing: Double? = nil, wrapWidth: Double? = nil
  ) {
    part = Part(
      Self.kind,
      setting: [
        Self.string: .text(string), Self.font: font.map(Value.text), Self.size: size?.asValue,
        Self.weight: .text(weight.rawValue), Self.italic: .flag(italic),
        Self.alignment: .text(alignment.rawValue), Self.tracking: tracking?.asValue,
        Self.lineSpacing: lineSpacing?.asValue, Self.wrapWidth: wrapWidth?.asValue,
      ])
  }

  public func tracking(_ points: Double) -> Text { replacing(Self.tracking, with: points) }
  public func lineSpacing(_ points: Double) -> Text { replacing(Self.lineSpacing, with: points) }

  private func replacing(_ parameter: Parameter, with number: Double) -> Text {
    var part = part
    part[parameter] = .number(number)
    return Text(part: part)
  }
}

extension SVG: Shape {
  public init(file: String) { part = Part(Self.kind, setting: [Self.file: .text(file)]) }
}

extension AlphaMask: Shape {
  public init(file: String) { part = Part(Self.kind, setting: [Self.file: .text(file)]) }
}
