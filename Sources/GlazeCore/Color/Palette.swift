/// What decides the values of named colours.
package struct Palette: Hashable, Sendable {
  package var appearance: Appearance
  package var systemColors: SystemColors

  /// By default, that of a scene which says nothing.
  package init(appearance: Appearance = .light, systemColors: SystemColors = .ios18) {
    self.appearance = appearance
    self.systemColors = systemColors
  }
}

/// Which of its two values a named colour takes.
public enum Appearance: String, CaseIterable, Sendable { case light, dark }

/// The release of iOS whose named colours are used.
public enum SystemColors: String, CaseIterable, Sendable {
  case ios18, ios26

  /// What Swift source is read with.
  package static let newest = ios26
}
