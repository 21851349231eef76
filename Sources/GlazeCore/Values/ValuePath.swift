/// The address of a value in a scene: `background`, `card.offset`, `card.shape.cornerRadius`,
/// `card.effects.0.radius`, or an item within one, such as `mesh.paint.points.4`.
public struct ValuePath: Hashable, Sendable, CustomStringConvertible {
  /// The part that has the parameter. Layers go by their ids.
  public enum Owner: Hashable, Sendable {
    case scene
    case layer(String)
    case shape(String)
    case paint(String)
    case effect(String, Int)
    case behavior(String, Int)

    package var layerID: String? {
      switch self {
      case .scene: nil
      case .layer(let id), .shape(let id), .paint(let id), .effect(let id, _), .behavior(let id, _):
        id
      }
    }

    fileprivate var prefix: String {
      switch self {
      case .scene: ""
      case .layer(let id): "\(id)."
      case .shape(let id): "\(id).shape."
      case .paint(let id): "\(id).paint."
      case .effect(let id, let index): "\(id).effects.\(index)."
      case .behavior(let id, let index): "\(id).behaviors.\(index)."
      }
    }
  }

  public var owner: Owner
  public var name: String
  public var indices: [Int]

  public init(_ owner: Owner, _ name: String, _ indices: [Int] = []) {
    self.owner = owner
    self.name = name
    self.indices = indices
  }

  /// The path of the parameter as a whole.
  package var whole: ValuePath { ValuePath(owner, name) }

  public var description: String { owner.prefix + name + indices.map { ".\($0)" }.joined() }
}
