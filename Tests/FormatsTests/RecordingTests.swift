import Glaze
import TestSupport
import Testing

@Suite struct RecordingTests {
  private static let sample = """
    {"version": 1, "canvas": [640, 360]}
    {"time":0.1,"pointer":[320,180],"down":true}
    {"time":0.2,"tilt":[0.3,-0.1]}

    """

  private func read(_ text: String) throws -> Recording {
    try Recording(jsonLines: SourceText(text, name: "in.jsonl"))
  }

  @Test func readsEventsWithOrWithoutAHeader() throws {
    let expected = [
      InputEvent(time: 0.1, pointer: [320, 180], isDown: true),
      InputEvent(time: 0.2, tilt: Tilt(roll: 0.3, pitch: -0.1)),
    ]
    #expect(try read(Self.sample).events == expected)
    #expect(try read(String(Self.sample.drop { $0 != "\n" })).events(on: [9, 9]) == expected)
  }

  @Test func untidyTextReadsTheSame() throws {
    let untidy =
      "\u{FEFF}// A drag.\r\n{\"size\": [640, 360],}\r\n\r\n\t{\"tilt\":[0.3,-0.1],\"time\":0.2}\r\n"
      + "{\"time\":0.1,\"pointer\":[320,180],\"down\":true} // press"
    #expect(try read(untidy) == read(Self.sample))
  }

  @Test func anotherCanvasMovesThePointerWithItsCentre() throws {
    #expect(try read(Self.sample).events(on: [1000, 300])[0].pointer == [500, 150])
  }

  @Test(arguments: [
    (#"{"pointer": [1, 2]}"#, "needs a 'time'"),
    (#"{"time": -1}"#, "from 0 to 1e9"),
    (#"{"time": 1, "ponter": [1, 2]}"#, "did you mean 'pointer'"),
    (#"{"time": 1, "tilt": [1]}"#, "[roll, pitch]"),
    (#"{"time": 1, "down": 1}"#, "true or false"),
    (#"{"time": 1, "pointer": [1, "#, "the text ends"),
    ("[", "one event in { } on each line"),
    (#"{"version": 1}"#, "a header comes first"),
  ])
  func aBadLineIsNamed(line: String, cause: String) throws {
    let error = try #require(diagnostic { try read(Self.sample + line + "\n{\"time\": 2}") })
    #expect(error.location?.line == 4)
    #expect(error.message.contains(cause))
  }

  @Test func aNewerVersionSaysSo() {
    let error = diagnostic { try read(#"{"version": 2, "touches": 5}"#) }
    #expect(error?.message.contains("format version 2") == true)
  }

  @Test func eachEventIsOnDiskAtOnceAndAResizeIsUndone() throws {
    let folder = try ScratchFolder()
    let writer = try RecordingWriter(path: folder["in.jsonl"])
    let first = InputEvent(time: 1.0 / 3, pointer: [0.1, 7], isDown: false, tilt: .level)
    try writer.append(first, canvas: [640, 360])
    try writer.append(InputEvent(time: 1, pointer: [400, 300]), canvas: [800, 600])
    let recording = try Recording(jsonLines: Files().text(at: folder["in.jsonl"]))
    #expect(recording.events == [first, InputEvent(time: 1, pointer: [320, 180])])
    withExtendedLifetime(writer) {}
  }

  @Test(arguments: [sample, ""]) func anOldRecordingStandsUntilThereIsAnEvent(old: String) throws {
    let folder = try ScratchFolder()
    let path = try folder.write("in.jsonl", old)
    _ = try RecordingWriter(path: path)
    let writer = try RecordingWriter(path: path)
    #expect(try Files().text(at: path).text == old)
    try writer.append(InputEvent(time: 7), canvas: [1, 1])
    #expect(try Recording(jsonLines: Files().text(at: path)).events == [InputEvent(time: 7)])
  }

  @Test(arguments: [#"{"version": 1, "layers": []}"#, "// Notes", "\0\u{1}\0\0"])
  func nothingButARecordingIsReplaced(text: String) throws {
    let folder = try ScratchFolder()
    let early = try RecordingWriter(path: folder["a"])
    try folder.write("a", text)
    #expect(
      diagnostic { try RecordingWriter(path: folder["a"]) }?.message.contains("not a recording")
        == true)
    #expect(diagnostic { try early.append(InputEvent(time: 0), canvas: [1, 1]) } != nil)
    #expect(try folder.bytes(of: "a") == Array(text.utf8))
  }

  @Test func aFullDiskIsReported() {
    let error = diagnostic {
      try RecordingWriter(path: "/dev/full").append(InputEvent(time: 0), canvas: [1, 1])
    }
    #expect(error?.message.contains("the disk is full") == true)
  }

  @Test func damagedTextGivesOrderedEventsOrAMessage() throws {
    let words = ["time", "pointer", "down", "tilt", "canvas", "version", "false", "\n"]
    let accepted = try Fuzzer(samples: [Self.sample], words: words).run("recording", rounds: 8000) {
      let events = try read($0).events(on: [100, 100])
      #expect(zip(events, events.dropFirst()).allSatisfy { $0.time <= $1.time })
      #expect(events.compactMap(\.pointer).allSatisfy { $0.length.isFinite })
    }
    #expect(accepted > 100)
  }
}
