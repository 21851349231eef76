import Glaze

/// Each script only asks the binary what can come next, so it never goes out of date.
private enum Shell: String, CaseIterable {
  case bash, zsh, fish

  /// The last line of an answer, if the shell should offer files too.
  static let files = ":files"

  var script: String {
    switch self {
    case .bash:
      #"""
      _glaze() {
        local word words=("${COMP_WORDS[@]:1:COMP_CWORD-1}")
        COMPREPLY=()
        while IFS= read -r word; do
          if [[ $word == \#(Self.files) ]]; then
            compopt -o filenames 2>/dev/null
            mapfile -t -O "${#COMPREPLY[@]}" COMPREPLY < <(compgen -f -- "$2")
          else
            COMPREPLY+=("$word")
          fi
        done < <(glaze completion --next -- "${words[@]}" ":$2")
      }
      complete -F _glaze glaze
      """#
    case .zsh:
      #"""
      #compdef glaze
      _glaze() {
        local -a found=(${(f)"$(glaze completion --next -- ${words[2,CURRENT-1]} ":$PREFIX")"})
        compadd -- ${found:#\#(Self.files)}
        [[ $found[-1] == \#(Self.files) ]] && _files
        return 0
      }
      if [[ $funcstack[1] == _glaze ]]; then _glaze "$@"; else compdef _glaze glaze; fi
      """#
    case .fish:
      #"""
      function __glaze_complete
        set -l start (commandline -ct)
        for word in (glaze completion --next -- (commandline -opc)[2..] ":$start")
          if test "$word" = \#(Self.files)
            __fish_complete_path "$start"
          else
            printf '%s\n' $word
          end
        end
      end
      complete -c glaze -f -a '(__glaze_complete)'
      """#
    }
  }
}

private let next = Option("next", "For the scripts: list what can follow the words after --")

extension Command {
  static let completion: Command = Command(
    name: "completion", summary: "Print the completion script for bash, zsh or fish",
    operands: Operands(
      usage: "SHELL", count: 1...Int.max,
      completion: Completion(words: Shell.allCases.map(\.rawValue))),
    details: "'make install' puts all three where their shells look for them.", optional: [next],
    examples: [("source <(glaze completion bash)", "Complete commands and options in this shell")]
  ) { arguments in
    var words = arguments.operands
    guard arguments.has(next) else {
      let name = words.joined(separator: " ")
      guard let shell = Shell(rawValue: name) else {
        let known = Shell.allCases.map(\.rawValue)
        throw UsageError(Diagnostic.unknown("shell", name, among: known).message)
      }
      return try Terminal.print(shell.script)
    }
    // The word being typed follows a colon, so that it is never empty.
    let start = String(words.removeLast().dropFirst())
    let completion = CommandLineTool.glaze.completion(after: words, startingWith: start)
    for line in completion.words + (completion.includesFiles ? [Shell.files] : []) {
      try Terminal.print(line)
    }
  }
}
