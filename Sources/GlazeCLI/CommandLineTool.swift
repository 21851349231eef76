import Glaze
import Glibc

/// The `glaze` command: picks a subcommand, runs it, and turns what it throws into an exit status.
struct CommandLineTool {
  static let version = "0.1.0"
  static let glaze: CommandLineTool = CommandLineTool(
    window: .window,
    commands: [
      .render, .bench, .export, .check, .explain, .new, .shaders, .info, .schema, .completion,
    ])

  /// What runs when no subcommand is named.
  let window: Command
  let commands: [Command]

  func command(named name: String?) -> Command? { commands.first { $0.name == name } }

  func run(_ words: [String]) -> Int32 {
    // A closed pipe and a file size limit then come back as errors, which can be explained.
    signal(SIGPIPE, SIG_IGN)
    signal(SIGXFSZ, SIG_IGN)
    do {
      let (command, arguments) = try parse(words)
      if arguments.has(Command.help) {
        try Terminal.print(command.help(listing: command.name.isEmpty ? commands : []))
      } else {
        try command.run(arguments)
      }
      return 0
    } catch let error as UsageError {
      let invocation = (command(named: words.first) ?? window).invocation
      Terminal.report(Diagnostic("\(error.message) (see '\(invocation) --help')"))
      return 2
    } catch {
      if !(error is Reported) { Terminal.report(Diagnostic(error)) }
      return 1
    }
  }

  func parse(_ words: [String]) throws(UsageError) -> (Command, Arguments) {
    if words.first == "help" { return try parse(words.dropFirst().prefix(1) + ["--help"]) }
    if let command = command(named: words.first) {
      return (command, try Arguments(words.dropFirst(), for: command))
    }
    let names = commands.map(\.name) + SceneRequest.builtInNames
    if let word = words.first, !names.contains(word), word.isStrayWord {
      throw UsageError(Diagnostic.unknown("command or scene", word, among: names).message)
    }
    let arguments = Result { () throws(UsageError) in try Arguments(words, for: window) }
    if case .failure = arguments, let late = words.first(where: { command(named: $0) != nil }) {
      throw UsageError("the command comes first: glaze \(late) ...")
    }
    return (window, try arguments.get())
  }
}

/// Ends a command with status 1 when what is wrong has already been said.
struct Reported: Error {}
