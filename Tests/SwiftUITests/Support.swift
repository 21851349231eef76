import Foundation
import Glaze
import GlazeSwiftUI
import TestSupport
import Testing

let sampleTimes = [0, 0.4, 1.7, 9.3, 1000.1]
let corners = "[[0, 0], [1, 0], [0, 1], [1, 1]]"
let fourColors = "[.red, .green, .blue, .white]"

/// A 2×2 mesh.
func mesh(points: String = corners, colors: String = fourColors, _ more: String = "") -> String {
  "MeshGradient(width: 2, height: 2, points: \(points), colors: \(colors)\(more))"
}

/// A mesh whose first vertex has this x.
func mesh(x: String) -> String { mesh(points: "[[\(x), 0], [1, 0], [0, 1], [1, 1]]") }

/// A mesh whose first vertex has this colour.
func mesh(color: String) -> String { mesh(colors: "[\(color), .green, .blue, .white]") }

func read(
  _ text: String, index: Int? = nil, set values: [String: String] = [:], placeholders: Bool = false
) throws -> SwiftUIImport {
  try SwiftUIImport(
    SourceText(text, name: "View.swift"),
    options: SwiftUIImport.Options(index: index, values: values, allowsPlaceholders: placeholders))
}

let fixtureFolder = projectRoot + "/Tests/SwiftUITests/Fixtures"
let fixtureNames = ((try? FileManager.default.contentsOfDirectory(atPath: fixtureFolder)) ?? [])
  .filter { $0.hasSuffix("View.swift") }.sorted()

func fixture(_ name: String) throws -> String {
  try Files().text(at: "\(fixtureFolder)/\(name)").text
}

extension Scene {
  func numbers(_ path: String, at time: Double = 0) throws -> [Double] {
    var simulation = try Simulation(self, canvas: Vector(400, 400))
    simulation.advance(to: time)
    return try #require(simulation.frame.numbers(at: self.path(path)))
  }

  func point(_ vertex: Int, at time: Double = 0) throws -> [Double] {
    Array(try numbers("paint.points", at: time)[2 * vertex..<2 * vertex + 2])
  }

  /// Premultiplied.
  func color(_ vertex: Int, at time: Double = 0) throws -> [Double] {
    Array(try numbers("paint.colors", at: time)[4 * vertex..<4 * vertex + 4])
  }
}

infix operator ≈ : ComparisonPrecedence

func ≈ (a: [Double], b: [Double]) -> Bool {
  a.count == b.count && zip(a, b).allSatisfy { abs($0 - $1) < 1e-6 }
}

func rgb(_ hex: Int, opacity: Double = 1) -> [Double] {
  [hex >> 16, hex >> 8, hex].map { Double($0 & 0xFF) / 255 * opacity } + [opacity]
}
