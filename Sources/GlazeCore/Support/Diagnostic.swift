/// A message for the user: what is wrong, where, and what to do. Glaze throws nothing else.
public struct Diagnostic: Error, Hashable, Sendable, CustomStringConvertible {
  public enum Severity: String, Sendable { case error, warning }

  /// A place in a file. Lines and columns count from 1.
  public struct Location: Hashable, Sendable {
    public var file: String
    public var line: Int?
    public var column: Int?
    /// The text of that line, for display under the message.
    public var excerpt: String?

    public init(file: String, line: Int? = nil, column: Int? = nil, excerpt: String? = nil) {
      self.file = FilePath.shown(file)
      self.line = line
      self.column = column
      self.excerpt = excerpt
    }
  }

  public var message: String
  public var location: Location?
  public var severity: Severity
  /// The scene value at fault, from which a file's reader finds the location.
  public var path: ValuePath?

  public init(
    _ message: String, at location: Location? = nil, severity: Severity = .error,
    path: ValuePath? = nil
  ) {
    self.message = message
    self.location = location
    self.severity = severity
    self.path = path
  }

  public init(_ message: String, file: String) {
    self.init(message, at: Location(file: file))
  }

  public init(_ error: any Error) {
    self = error as? Diagnostic ?? Diagnostic("\(error)")
  }

  /// `file:line:column: error: message`, the form that editors link.
  public var description: String {
    guard let location else {
      return "glaze: \(severity.rawValue): \(path.map { "\($0): " } ?? "")\(message)"
    }
    let numbers = [location.line, location.column].compactMap { $0.map { ":\($0)" } }
    return "\(location.file)\(numbers.joined()): \(severity.rawValue): \(message)"
  }
}
