import GlazeCore
import GlazeFormats

/// Imported text to write in place of generated text, by the names of the mesh's parameters.
struct KeptText {
  var source: SourceText?
  /// Arguments that stay as they are.
  var arguments: [String: String] = [:]
  /// The text of each entry that has some.
  var entries: [String: [String?]] = [:]
  /// Arrays that the entries refer to, as `ViewWriter.original`.
  var originals: [String: String] = [:]
}

extension ViewWriter {
  private static let lineLength = 100

  /// The lines of `MeshGradient(…)`.
  mutating func call(of layer: Layer, keeping kept: KeptText) -> [String] {
    let mesh = layer.driftingMesh
    let width = mesh.integer(MeshGradient.width)
    var arguments: [[String]] = []
    for parameter in MeshGradient.kind.parameters {
      guard let value = mesh.values[parameter.name],
        value != parameter.defaultValue || kept.arguments[parameter.name] != nil
      else { continue }
      var lines =
        if let text = kept.arguments[parameter.name] {
          [text]
        } else if case .list = parameter.type {
          list(value, of: parameter, width: width, keeping: kept)
        } else {
          [scalar(value, of: parameter)]
        }
      lines[0] = "\(parameter.name): \(lines[0])"
      arguments.append(lines)
    }
    for index in arguments.indices.dropLast() {
      arguments[index][arguments[index].count - 1] += ","
    }
    return ["MeshGradient("] + arguments.flatMap(\.indented) + [")"]
  }

  mutating func scalar(_ value: Value, of parameter: Parameter) -> String {
    switch parameter.type {
    case .color: color(value)
    case .flag: "\(value.flag == true)"
    case .choice(let names): "." + (names.first { $0 == value.text } ?? names[0])
    default: number(value, cast: "CGFloat")
    }
  }

  mutating func entry(_ value: Value, of parameter: Parameter) -> String {
    parameter == MeshGradient.colors
      ? color(value) : parameter == MeshGradient.points ? point(value) : bezierPoint(value)
  }

  /// An array with a line for each row, or for each entry if a row would be too long.
  private mutating func list(
    _ value: Value, of parameter: Parameter, width: Int, keeping kept: KeptText
  ) -> [String] {
    let given = kept.entries[parameter.name]
    let texts = value.entries.enumerated().map { (given?[$0] ?? entry($1, of: parameter)) + "," }
    let rows = stride(from: 0, to: texts.count, by: width).map { Array(texts[$0..<$0 + width]) }
    let body = rows.flatMap { row in
      let line = row.joined(separator: " ")
      return line.utf8.count > Self.lineLength - 8 ? row : [line]
    }
    guard let array = kept.originals[parameter.name] else { return ["["] + body.indented + ["]"] }
    let type =
      parameter == MeshGradient.colors
      ? "Color" : parameter == MeshGradient.points ? "SIMD2<Float>" : "MeshGradient.BezierPoint"
    return ["{"]
      + (["let \(original): [\(type)] = \(array)", "return ["] + body.indented + ["]"]).indented + [
        "}()"
      ]
  }
}

extension Layer {
  /// Its mesh with every point given, and with its drift as formulas, since SwiftUI has no drift.
  var driftingMesh: Part {
    var mesh = paint ?? Part(MeshGradient.kind)
    let width = mesh.integer(MeshGradient.width)
    let height = mesh.integer(MeshGradient.height)
    let parameter =
      mesh[MeshGradient.bezierPoints] == nil ? MeshGradient.points : MeshGradient.bezierPoints
    var points =
      mesh[parameter]?.entries
      ?? MeshGradient.evenPoints(width: width, height: height).map(Value.init)
    for drift in behaviors where drift.kind == Drift.kind {
      guard let amount = drift[Drift.amount]?.formula else { continue }
      let period = drift.number(Drift.period)
      let turn = period == 2 * .pi ? Formula(.time) : Formula(2 * .pi / period) * Formula(.time)
      for index in points.indices
      where (1..<width - 1).contains(index % width) && (1..<height - 1).contains(index / width) {
        let angle = turn + Formula(Double(index))
        let offset = zip([Formula.Operation.cos, .sin], [width, height]).map {
          let radius = amount / Formula(Double($1 - 1))
          return (radius.constant.map { Formula($0.rounded(places: 12)) } ?? radius)
            * Formula($0, [angle])
        }
        points[index] = points[index].adding(
          offset, pointsDeep: parameter == MeshGradient.points ? 0 : 1)
      }
    }
    mesh[parameter] = .list(points)
    return mesh
  }
}

extension Value {
  var formula: Formula? {
    if case .formula(let formula) = self { formula } else { number.map { Formula($0) } }
  }

  /// Moves a point, or each of a list of points, and keeps any animation that it has.
  fileprivate func adding(_ offset: [Formula], pointsDeep depth: Int) -> Value {
    if case .keyframes(var track) = self {
      for index in track.keys.indices {
        track.keys[index].value = track.keys[index].value.adding(offset, pointsDeep: depth)
      }
      return .keyframes(track)
    }
    if let formula { return Value(formula + offset[0]) }
    return .list(
      entries.enumerated().map {
        $1.adding(depth > 0 ? offset : [offset[$0]], pointsDeep: depth - 1)
      })
  }
}
