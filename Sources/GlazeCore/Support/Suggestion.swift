extension Diagnostic {
  /// The message for a name that is not one of `candidates`, with the nearest if one is near.
  package static func unknown(
    _ what: String, _ name: String, among candidates: [String], at location: Location? = nil
  ) -> Diagnostic {
    let shown = name.count > 60 ? name.prefix(60) + "…" : name
    let ranked = candidates.map { (name: $0, distance: editDistance(shown, $0)) }
    let nearest = ranked.min { $0.distance < $1.distance }
    let advice =
      if let nearest, nearest.distance <= max(1, (shown.count + 1) / 3) {
        "did you mean '\(nearest.name)'?"
      } else if candidates.isEmpty {
        "there are none here"
      } else {
        "use one of: " + candidates.prefix(24).joined(separator: ", ")
      }
    return Diagnostic("unknown \(what) '\(shown)'; \(advice)", at: location)
  }
}

/// Levenshtein distance, ignoring case.
private func editDistance(_ first: String, _ second: String) -> Int {
  let target = Array(second.lowercased().utf8)
  var row = Array(0...target.count)
  for byte in first.lowercased().utf8 {
    var diagonal = row[0]
    row[0] += 1
    for (column, other) in target.enumerated() {
      let best = min(row[column] + 1, row[column + 1] + 1, diagonal + (byte == other ? 0 : 1))
      diagonal = row[column + 1]
      row[column + 1] = best
    }
  }
  return row[target.count]
}
