/// What a shell should offer for a word.
struct Completion: Equatable {
  var words: [String] = []
  var includesFiles = false

  static let nothing = Completion()
  static let files = Completion(includesFiles: true)
}

extension CommandLineTool {
  /// What can come after `words`, which follow `glaze`, given the start of the next one.
  func completion(after words: [String], startingWith start: String) -> Completion {
    let command = command(named: words.first) ?? window
    var completion: Completion
    if let option = words.last.flatMap(command.option(spelt:)), option.placeholder != nil {
      completion = option.completion
    } else if start.hasPrefix("-") {
      completion = Completion(words: command.options.map { "--\($0.name)" })
    } else {
      completion = command.operands.completion
      if words.isEmpty { completion.words += commands.map(\.name) }
    }
    completion.words.removeAll { !$0.hasPrefix(start) }
    return completion
  }
}
