import GlazeCore
import GlazeFormats

/// A `MeshGradient` read from Swift source: a whole file, or a bare snippet.
package struct SwiftUIImport: ImportedScene {
  package typealias Options = SceneImporter.Options

  /// A colour that is defined elsewhere. `Options.values[name]` supplies it.
  package struct Placeholder: Hashable, Sendable {
    /// A shade of this is drawn in its place.
    package static let color = Color(red: 1, green: 0, blue: 1)

    package var name: String
    /// The vertices that have it, row by row from 0.
    package var vertices: [Int]
  }

  /// The id of the scene's mesh layer.
  package static let layerID = "mesh"

  package let source: SourceText
  package let options: Options
  package let scene: Scene
  /// What was left out or assumed, with one for each placeholder.
  package let warnings: [Diagnostic]
  package let placeholders: [Placeholder]
  package let meshCount: Int
  /// The keys of `options.values` that the source asked for.
  package let usedValues: Set<String>
  /// Those and the ones in the source's own header.
  let values: [String: String]
  let origin: MeshOrigin

  package init(_ source: SourceText, options: Options = Options()) throws {
    try Limit.fileBytes.check(source.bytes.count, at: Diagnostic.Location(file: source.name))
    self = try source.reading(as: .swift) {
      try source.requireUTF8()
      return try withDeepStack { try Self(reading: SourceFile(source), options: options) }
    }
  }

  private init(reading file: SourceFile, options: Options) throws {
    try Limit.swiftTokens.check(file.tokens.count, at: Diagnostic.Location(file: file.source.name))
    let header = try Header(of: file)
    let meshes = file.meshes
    let session = ImportSession(
      file, values: header.values.merging(options.values) { _, given in given })
    let call = try Self.pick(options.index ?? header.index, of: meshes, session: session)
    var reading: MeshReading
    do {
      reading = try MeshReading(animating: call, session: session)
      if let gap = reading.gaps.first, !options.allowsPlaceholders { throw gap.fault }
    } catch let fault as Fault {
      throw file.diagnostic(fault)
    }
    try header.apply(to: &reading.scene, except: session.usedValues)
    do {
      try reading.scene.validate()
    } catch let error as Diagnostic {
      throw file.diagnostic(Fault(error.message, at: call))
    }
    let gaps = Dictionary(grouping: reading.gaps) { $0.fault.missingName ?? "" }
    let placeholders = gaps.map { Placeholder(name: $0, vertices: $1.compactMap(\.vertex)) }
    self.placeholders = placeholders.sorted {
      ($0.vertices.first ?? .max, $0.name) < ($1.vertices.first ?? .max, $1.name)
    }
    for gap in reading.gaps { session.warn(gap.fault) }
    warnings = session.warnings.sorted { $0.token < $1.token }.map {
      file.diagnostic($0, severity: .warning)
    }
    (source, self.options, scene, values) = (file.source, options, reading.scene, session.values)
    (meshCount, usedValues, origin) = (meshes.count, session.usedValues, reading.origin)
  }

  private static func pick(_ index: Int?, of meshes: [Int], session: ImportSession) throws -> Int {
    let name = session.file.source.name
    guard let first = meshes.first else {
      throw Diagnostic("there is no MeshGradient(…) here, outside comments and strings", file: name)
    }
    guard let index else {
      if meshes.count > 1 {
        session.warn(
          Fault(
            "this is the first of \(meshes.count) meshes; choose another with --index", at: first))
      }
      return first
    }
    guard (1...meshes.count).contains(index) else {
      throw Diagnostic(
        "there is no mesh \(index); --index runs from 1 to \(meshes.count) here", file: name)
    }
    return meshes[index - 1]
  }
}
