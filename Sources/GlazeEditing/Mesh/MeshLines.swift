import GlazeCore

/// A mesh's rows or its columns, so that what is written for one serves for both.
package struct MeshLines: Sendable {
  package enum Axis: Sendable { case rows, columns }

  let axis: Axis
  /// How many lines there are.
  package private(set) var count: Int
  /// The vertices in each.
  let length: Int

  init(_ axis: Axis, width: Int, height: Int) {
    self.axis = axis
    (count, length) = axis == .rows ? (height, width) : (width, height)
  }

  var width: Int { axis == .rows ? length : count }
  var height: Int { axis == .rows ? count : length }

  /// The handles that point to the lines before and after a vertex's own.
  var across: (back: BezierHandle, forth: BezierHandle) {
    axis == .rows ? (.top, .bottom) : (.leading, .trailing)
  }

  /// The handles that lie along a vertex's line.
  var along: (back: BezierHandle, forth: BezierHandle) {
    axis == .rows ? (.leading, .trailing) : (.top, .bottom)
  }

  func adding(_ lines: Int) -> MeshLines {
    var result = self
    result.count += lines
    return result
  }

  func line(of vertex: Int) -> Int { axis == .rows ? vertex / width : vertex % width }

  /// How far along its line a vertex is.
  func step(of vertex: Int) -> Int { axis == .rows ? vertex % width : vertex / width }

  func vertex(line: Int, step: Int) -> Int {
    axis == .rows ? line * width + step : step * width + line
  }

  /// In the coordinates of `Mesh.position(at:)`.
  func place(line: Double, step: Double) -> Vector {
    axis == .rows ? Vector(step, line) : Vector(line, step)
  }

  func inserting(_ newLine: [Value], at line: Int, into entries: [Value]) -> [Value] {
    var entries = entries
    for step in 0..<length {
      entries.insert(newLine[step], at: adding(1).vertex(line: line, step: step))
    }
    return entries
  }

  func removing(_ line: Int, from entries: [Value]) -> [Value] {
    entries.indices.filter { self.line(of: $0) != line }.map { entries[$0] }
  }
}
