import Glaze
import TestSupport
import Testing

@testable import GlazeCLI

struct ParsingTests {
  private static let commands = [CommandLineTool.glaze.window] + CommandLineTool.glaze.commands

  private func parse(_ line: some StringProtocol) throws(UsageError) -> (Command, Arguments) {
    try CommandLineTool.glaze.parse(String(line).split(separator: " ").map(String.init))
  }

  @Test func valuesComeInAnyOrderAndEitherSpelling() throws {
    let (command, arguments) = try parse(
      "render --size=64X32 --tilt -0.5,1e-1 --set a=1 flow --time 1 --time -2 -o - --set b=c=d")
    #expect(command.name == "render")
    #expect(arguments.operands == ["flow"])
    #expect(arguments.size == PixelSize(width: 64, height: 32))
    #expect(arguments[ViewOptions.tilt] == Tilt(roll: -0.5, pitch: 0.1))
    #expect(arguments.time == -2)
    #expect(arguments.request(for: "flow").overrides == ["a=1", "b=c=d"])
  }

  @Test func twoDashesEndTheOptions() throws {
    #expect(try parse("check -- --help -a.json").1.operands == ["--help", "-a.json"])
  }

  @Test(arguments: [
    ("rendr tiles", "did you mean 'render'?"), ("tils", "did you mean 'tiles'?"),
    ("--szie 1x1", "did you mean '--size'?"), ("-size 1x1", "did you mean '--size'?"),
    ("--size 9x9 render tiles", "the command comes first"),
    ("render tiles", "needs -o FILE"), ("render -o a.png", "needs SCENE"),
    ("render tiles flow -o a.png", "unexpected 'flow'"), ("--size", "needs a value: WxH"),
    ("--no-ui=yes", "takes no value"), ("--size 12", "as in 1280x720"),
    ("--size 0x5", "is empty"), ("--size 16385x1", "limit of 16384"),
    ("--size 99999999999999999999x1", "whole numbers"), ("--time nan", "give a number"),
    ("--scale inf", "give a number"), ("--scale 0", "from 0.001"),
    ("--pointer 1", "two numbers"), ("--pointer 1,5,2,5", "two numbers"),
    ("--set red", "PATH=VALUE"), ("export mesh --to swift", "did you mean 'swiftui'?"),
    ("bench --frames 0", "from 1 to"), ("render flow -o a.png --range 5-2", "as in 0-59"),
    ("--shaders /no/such/folder", "no such folder"),
  ])
  func aMistakeIsExplained(line: String, advice: String) {
    var message: String?
    do { _ = try parse(line) } catch { message = error.message }
    #expect(message?.contains(advice) == true, "\(message ?? "no usage error")")
  }

  @Test(arguments: commands.map(\.name)) func helpIsCompleteAndItsExamplesParse(name: String) throws
  {
    let command = try #require(Self.commands.first { $0.name == name })
    let help = try Workspace().succeed("glaze \(name) --help")
    let spellings = command.options.flatMap(\.spellings)
    #expect(Set(spellings).count == spellings.count)
    #expect(spellings.allSatisfy(help.contains))
    #expect(help.split(separator: "\n").allSatisfy { $0.count <= 100 })
    try #require(!command.examples.isEmpty)
    for (line, _) in command.examples {
      let words = try #require(line.firstMatch(of: /glaze([^>)]*)/)).1
      _ = try parse(words.replacing("--shaders my-shaders", with: "--shaders ."))
    }
  }

  @Test func theManualCoversEveryOption() throws {
    let manual = try ["command-line", "install"].map {
      try Files().text(at: "\(projectRoot)/docs/\($0).md").text
    }.joined()
    for command in Self.commands {
      #expect(manual.contains(command.invocation))
      #expect(command.options.map { "--\($0.name)" }.filter { !manual.contains($0) } == [])
    }
  }

  @Test func statusesTellUsageFromInput() throws {
    let workspace = try Workspace()
    #expect(try workspace.succeed("glaze --version") == "glaze \(CommandLineTool.version)\n")
    try workspace.expectFailure("glaze render", status: 2, saying: "glaze render --help")
    try workspace.expectFailure("glaze render no.json -o a.png", saying: "no.json: error: cannot")
    try workspace.expectFailure("glaze render Tiles -o a.png", saying: "did you mean 'tiles'?")
    try workspace.expectFailure("glaze schema > /dev/full", saying: "the disk is full")
  }

  @Test func mutatedCommandLinesParseOrAreRefused() throws {
    let fuzzer = Fuzzer(
      samples: Self.commands.flatMap(\.examples).map { String($0.line.dropFirst(6)) } + [
        "render card -o a.gif --matte #fff/1 --fps 25 --duration 2 --range 3 --format gif --time=1",
        "--motion iio:device0 --motion-rate 5 --orientation portrait --tilt 1,2 --set a.b=1",
      ],
      words: Self.commands.flatMap { $0.options.map { " --\($0.name) " } + [$0.name] }
        + [" ", "=", "x", " -- ", " - ", "help "])
    let accepted = try fuzzer.run("options", rounds: 3000) { text in
      let words = text.split(separator: " ", omittingEmptySubsequences: false).map(String.init)
      _ = CommandLineTool.glaze.completion(after: words.dropLast(), startingWith: words.last ?? "")
      do throws(UsageError) { _ = try CommandLineTool.glaze.parse(words) } catch {
        throw Diagnostic(error.message)
      }
    }
    #expect(accepted > 100)
  }
}
