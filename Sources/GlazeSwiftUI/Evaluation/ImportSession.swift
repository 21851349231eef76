import GlazeCore

/// What all the interpreters of one import share: the file, the budget and the findings.
final class ImportSession {
  let file: SourceFile
  let values: [String: String]
  private(set) var usedValues: Set<String>
  /// In the order in which they were met.
  private(set) var loops: [Loop] = []
  private(set) var warnings: [Fault] = []
  private var allowance: Int
  private var steps = 0

  private static let mostSteps = 4_000_000
  private static let mostWarnings = 50
  /// `--set` means these for the scene, so they do not replace a Swift variable's value. A layer's
  /// finer settings, such as `padding`, are likelier to be meant for a variable of that name.
  private static let sceneKeys = Set(
    (Scene.kind.parameters + MeshGradient.kind.parameters + mainLayerSettings).map(\.name))
  private static let mainLayerSettings = [
    Layer.size, Layer.offset, Layer.opacity, Layer.scale, Layer.rotation, Layer.stroke, Layer.stack,
    Layer.spacing, Layer.fit,
  ]

  init(_ file: SourceFile, values: [String: String]) {
    self.file = file
    self.values = values
    usedValues = Set(values.keys).intersection(["colorScheme"])
    allowance = 200_000 + 2 * file.tokens.count
  }

  var palette: Palette {
    let scheme = values[Scene.appearance.name] ?? values["colorScheme"]
    return Palette(
      appearance: scheme?.lowercased().hasSuffix("dark") == true ? .dark : .light,
      systemColors: values[Scene.systemColors.name].flatMap(SystemColors.init) ?? .newest)
  }

  /// The budget grows with the mesh, so that an endless loop beside a small one ends at once.
  func allow(vertices: Int) { allowance = min(allowance + 5000 + 200 * vertices, Self.mostSteps) }

  /// Unlike a `Fault`, running out ends the import.
  func spend(_ count: Int, at token: Int) throws {
    steps += count
    guard steps > allowance else { return }
    let message = "evaluating this takes more than \(allowance) steps; is there an endless loop?"
    throw file.diagnostic(Fault(message, at: token))
  }

  func warn(_ warning: Fault) {
    guard warnings.count < Self.mostWarnings,
      !warnings.contains(where: { $0.message == warning.message })
    else { return }
    warnings.append(warning)
  }

  func register(_ loop: Loop) {
    if !loops.contains(loop) { loops.append(loop) }
  }

  /// The user's value for `name`. `Color.brand` can be given as `brand`, and the other way round.
  func supplied(_ name: String, at token: Int) -> Datum? {
    guard !values.isEmpty else { return nil }
    let spellings = [name, "." + name, "Color." + name, String(name.trimmingPrefix("Color."))]
    guard let key = spellings.first(where: { values[$0] != nil }), let text = values[key] else {
      return nil
    }
    usedValues.insert(key)
    return Datum(supplied: text, for: key, at: token, palette: palette)
  }

  /// The user's value in place of one that the file does give.
  func replacement(for property: Property) -> Datum? {
    guard !values.isEmpty, !Self.sceneKeys.contains(property.name) else { return nil }
    return supplied(property.name, at: property.token)
  }
}
