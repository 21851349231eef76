import GlazeCore

/// Where in a scene a merge is, and the record of the changes that it has had to leave out.
struct MergeContext {
  struct Loss: Hashable {
    /// Whose change it was.
    var side: Side
    /// As `--set` would name it.
    var place: String
  }

  private final class Record {
    var losses: [Loss] = []
  }

  /// Whether a point, or a value that has gained keyframes, may take something from each side.
  let blendsValues: Bool
  /// That of the merged scene, for the colours that the merge makes between named ones.
  var palette = Palette()
  /// The side that wrote no Bézier handles for the mesh here, and was given automatic ones.
  var sideWithAutomaticHandles: Side?

  private var place = ""
  private var record = Record()

  init(blendsValues: Bool) { self.blendsValues = blendsValues }

  var losses: [Loss] { record.losses }

  /// The context of something inside this place.
  subscript(name: some CustomStringConvertible) -> MergeContext {
    var inner = self
    inner.place = place.isEmpty ? name.description : "\(place).\(name)"
    return inner
  }

  /// The same place with a record of its own, for a merge whose result may not be used.
  func trial() -> MergeContext {
    var trial = self
    trial.record = Record()
    return trial
  }

  /// Notes that the result lacks a change that `side` made here.
  func leaveOut(_ side: Side) {
    record.losses.append(Loss(side: side, place: place.isEmpty ? "the whole scene" : place))
  }
}
