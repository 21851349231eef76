import Foundation
import Glaze
import TestSupport
import Testing

struct DocumentationTests {
  private func text(_ path: String) throws -> String {
    try String(contentsOfFile: "\(projectRoot)/\(path)", encoding: .utf8)
  }

  private func blocks(_ language: String, in path: String) throws -> [String] {
    try text(path).components(separatedBy: "```\(language)\n").dropFirst().map {
      $0.components(separatedBy: "```")[0]
    }
  }

  @Test func swiftInTheManualIsCompiled() throws {
    let compiled = try text("Tests/ManualTests/LibraryExamples.swift").filter { !$0.isWhitespace }
    let examples = try blocks("swift", in: "docs/library.md")
    #expect(!examples.isEmpty)
    for block in examples {
      #expect(compiled.contains(block.filter { !$0.isWhitespace }), "\(block)")
    }
  }

  /// The words that the library's page has in code font, outside its examples.
  private func namesInTheManual() throws -> Set<String> {
    let prose = try text("docs/library.md").replacing(/(?s)```.*?```/, with: "")
    return Set(prose.matches(of: /`\.?(\w+)[^`]*`/).map { String($0.1) })
  }

  @Test func theManualNamesEveryPublicType() throws {
    let exported = try TypeDeclaration.all().filter { $0.modifiers.contains("public") }
    #expect(Set(exported.map(\.name)).isSuperset(of: ["Scene", "Player", "Shape", "Vector"]))
    let named = try namesInTheManual()
    for type in exported {
      let isNamed = named.contains(type.name)
      #expect(isNamed, "describe \(type.name) of \(type.file), or make it `package`")
    }
  }

  @Test func everyModuleThatTheManualImportsIsAProduct() throws {
    let modules = try text("docs/library.md").matches(of: /`import (\w+)`/).map { String($0.1) }
    let products = try text("Package.swift").matches(of: /\.library\(name: "(\w+)"/)
    #expect(modules.contains("Glaze"))
    #expect(Set(modules) == Set(products.map { String($0.1) }))
  }

  @Test(arguments: ["docs/scenes.md", "README.md"])
  func scenesInTheDocsDraw(page: String) throws {
    let scenes = try blocks("json", in: page)
    #expect(!scenes.isEmpty)
    for block in scenes {
      #expect(
        Set(try render(Scene(json: block), width: 160, height: 90, scale: 0.25).bytes).count > 8,
        "\(block)")
    }
  }

  @Test func referenceListsEveryParameter() throws {
    let page = try text("docs/scenes.md")
    for kind in [Scene.kind, Layer.kind] + Kind.shapes + Kind.paints + Kind.effects + Kind.behaviors
    {
      #expect(page.contains(kind.summary), "\(kind.name)")
      for parameter in kind.parameters {
        #expect(
          page.contains("`\(parameter.name)`") && page.contains(parameter.summary),
          "\(parameter.name)")
      }
    }
  }
}
