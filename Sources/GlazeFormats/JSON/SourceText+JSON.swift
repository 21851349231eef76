import GlazeCore

/// Unwraps JSON that was read from this text, with errors at the right place.
extension SourceText {
  /// An object's members, all of whose keys must be among `keys` if that is given.
  @discardableResult
  package func members(of json: JSON, _ what: String, keys: [String]? = nil) throws -> [JSON.Member]
  {
    guard let members = json.members else {
      throw error("\(what) must be an object in { }", at: json.offset)
    }
    if let keys, let stray = members.first(where: { !keys.contains($0.key) }) {
      throw Diagnostic.unknown("key", stray.key, among: keys, at: location(at: stray.keyOffset))
    }
    return members
  }

  /// The list under `key`; empty if the key is absent.
  package func list(_ key: String, in object: JSON) throws -> [JSON] {
    try field(key, in: object, "a list in [ ]", \.array) ?? []
  }

  package func number(_ key: String, in object: JSON) throws -> Double? {
    try field(key, in: object, "a number", \.number)
  }

  /// What `unwrap` makes of the value under `key`; nil if the key is absent.
  package func field<Field>(
    _ key: String, in object: JSON, _ noun: String, _ unwrap: (JSON) -> Field?
  ) throws -> Field? {
    guard let json = object[key] else { return nil }
    guard let field = unwrap(json) else { throw error("'\(key)' needs \(noun)", at: json.offset) }
    return field
  }
}
