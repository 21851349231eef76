import Foundation
import Glaze
import GlazeMotion
import TestSupport
import Testing

@Suite struct CSVTests {
  /// Each says: (0.1, −0.2) at 0 s, and (0.3, 0.4) at 0.5 s.
  private static let forms =
    [
      "time,roll,pitch\n0,0.1,-0.2\n0.5,0.3,0.4\n",
      "PITCH,Note,Time,Roll\n-0.2,\"a, \"\"b\"\"\nc\",0,0.1\n0.4,,0.5,0.3",
      "\u{FEFF}time;roll;pitch\r\n0;0,1;-0,2\r\n\r\n;;\r\n0,5;0,3;0,4\r\n",
      "Roll and pitch, on the bus\nsep=;\n\ntime;roll;pitch;;\n0;0,1;\u{2212}0,2;;\n0,5;0,3;0,4;;",
      "time\troll\tpitch\r0\t0.1\t-0.2\r0.5\t+0.3\t4E-1\r",
      "\"time\",\"roll\",\"pitch\"\n\"0\",\"0,1\",\"-0,2\"\n \"0,5\" , \"0,3\", \"0,4\"\n",
      "time,roll,pitch\n0.5,0.3,0.4\n# reversed\n0.2,,\ntime,roll,pitch\n0,0.1,-0.2\n",
      "Time (ms),Roll (°),Pitch [deg]\n7000,5.72957795,-11.4591559\n7500,17.18873385,22.9183118",
      "timestamp,motionRoll(rad),motionPitch(rad),roll_rate\n1700000000000,0.1,-0.2,9\n"
        + "1700000000500,0.3,0.4,9",
      "time,roll,pitch\n1700000000000000000,0.1,-0.2\n1700000000500000000,0.3,0.4",
      "time,seconds_elapsed,yaw,qx,qz,roll,qw,qy,pitch\n1.7E+18,0.04,0,0,0,0.1,1,0,-0.2\n"
        + "1.7E+18,0.54,0,0,0,0.3,1,0,0.4",
    ] + clockTimes.map { "time;roll;pitch\n\($0);0.1;-0.2\n\($1);0.3;0.4" }

  /// Pairs that are half a second apart.
  private static let clockTimes: [(String, String)] = [
    ("2025-03-01T10:00:00Z", "2025-03-01T10:00:00.5Z"),
    ("2024-02-29 23:59:59.750 +0000", "2024-03-01 00:00:00.250 +0000"),
    ("2025-03-30T01:59:59.9+01:00", "2025-03-30T03:00:00.4+02:00"),
    ("2025/12/31 23:59:59:995", "2026/01/01 00:00:00:495"),
    ("01.03.2025 23:59:59,6", "02.03.2025 00:00:00,1"),
    ("3/1/2025 11:59:59.6 AM", "3/1/2025 12:00:00.1 pm"),
    ("1/31/25 11:59:59.6 PM", "2/1/25 12:00:00.1 AM"),
    ("25-03-01 23:59:59.6", "25-03-02 00:00:00.1"), ("1/3/25 23:59:59.6", "2/3/25 00:00:00.1"),
    ("28-Feb-2025 23:59:59.6", "01-Mar-2025 00:00:00.1"),
    ("March 1, 2025 1:00:00", "March 1, 2025 1:00:00.5"),
    ("23:59:59.8", "00:00:00.3"), ("59:59.9", "00:00.4"), ("45717.5", "45717.50000578704"),
  ]

  private func read(_ text: String, _ options: MotionOptions = .init()) throws -> MotionTrack {
    try MotionTrack(csv: SourceText(text, name: "tilt.csv"), options: options)
  }

  @Test(arguments: forms) func everyFormGivesTheSameMotion(text: String) throws {
    let track = try read(text)
    #expect(track.tilt(at: -1).isNear(0.1, -0.2))
    #expect(track.tilt(at: 0.125).isNear(0.15, -0.05))
    #expect(track.tilt(at: 9).isNear(0.3, 0.4))
  }

  @Test(arguments: [
    ("time,roll,yaw\n0,1,2", 1, "no 'pitch' column"),
    ("0,1,2\n1,1,2", 1, "no 'roll' column"),
    ("", 1, "no rows"),
    ("title\ntime,roll,pitch\n", 2, "no readings"),
    ("roll,Roll,pitch\n0,0,0", 1, "both 'roll' and 'Roll'"),
    ("time,roll,pitch\n0,0,0\n0,5,0,1,0,2", 3, "decimal commas"),
    ("time,roll,pitch\n0,0,0\n1,45,10", 3, "'roll (deg)'"),
    ("time,roll,pitch\n0,0,0\n\n1,NaN,0", 4, "\"NaN\""),
    ("time,roll,pitch\n0,0,0\n1,0.5", 3, "'pitch' needs a plain number"),
    ("time,roll,pitch\n1.7E+18,0,0\n1.7E+18,1,1", 3, "rounded"),
    ("time,roll,pitch\n0,0,0\n1000,1,1", 1, "add its unit"),
    ("time,roll,pitch\n0,0,0\n1,\"1,1\n2,0,0", 3, "quote never ends"),
    ("roll,pitch,note\n0,0,\"a\n1,1,b\n0,0,\"c\"", 2, "runs into a later row"),
    ("time,roll,pitch\n0,0,0\n#N/A,#N/A,#N/A", 3, "\"#N/A\""),
    ("time,roll,pitch\n0,0,0\n1,,,0.5,0.5", 3, "5 cells"),
    ("time,roll,pitch\r0,0,0\r1,x,0", 3, "'roll' needs a plain number"),
    ("time,roll,pitch\n1/3/25 23:59:59,0,0\n5/3/25 00:00:00,0,0", 3, "day or its month"),
    ("time,roll,pitch\n2025-02-28 10:00:00,0,0\n2025-02-30 10:00:01,0,0", 3, "a date that exists"),
    ("time,roll,pitch\n1/3/2025 10:00,0,0\n1/3/2025 10:01,0,0", 2, "with its seconds"),
    ("time,roll,pitch\n10:00:00,0,0\n7,0,0\n10:00:02,0,0", 3, "with its seconds"),
  ])
  func whatIsAmbiguousIsNamedWithItsRow(text: String, line: Int, cause: String) throws {
    let error = try #require(diagnostic { try read(text) })
    #expect(error.message.contains(cause))
    #expect(error.location?.line == line)
  }

  @Test(arguments: ["0.25", "0.25,", "0.25;0.2;0.1", "\0\0\0", "\"a\n0.3,0.1,0.2\nb\",,"])
  func aDamagedRowIsNotSkippedInSilence(row: String) throws {
    var warnings: [Diagnostic] = []
    let source = SourceText("time,roll,pitch\n0,0,0\n0.1,,\n\(row)\n1,1,0\n", name: "tilt.csv")
    _ = try MotionTrack(csv: source) { warnings.append($0) }
    #expect(warnings.map(\.location?.line) == [4])
  }

  @Test func aColumnOfAnyNameGivesTheTimeIfItHasTimesOfDay() throws {
    #expect(try read("date,roll,pitch\n2025-03-01,0,0\n2025-03-01,1,0").duration == 1.0 / 15)
    #expect(
      try read("Zeit,roll,pitch\n2025-03-01 10:00:00,0,0\n2025-03-01 10:00:02,1,0").duration == 2)
  }

  @Test func rowsWithinOneTickOfAClockAreSpreadOverIt() throws {
    let track = try read(
      "Date,Time,roll,pitch\n1/3/25,10:00:00,0,0\n1/3/25,10:00:00,0.8,0\n1/3/25,10:00:01,0,0")
    #expect(track.tilt(at: 0.5).isNear(0.8, 0))
  }

  @Test func aStrayByteMattersOnlyWhereItCouldBeAUnit() throws {
    func read(_ before: String, _ after: String) throws -> MotionTrack {
      try MotionTrack(csv: SourceText(utf8: Array(before.utf8) + [0xB0] + after.utf8, name: ""))
    }
    #expect(try read("roll,pitch,note\n1,0,20 ", "C").tilt(at: 0).isNear(1, 0))
    #expect(diagnostic { try read("roll (", "),pitch\n1,0") }?.message.contains("UTF-8") == true)
  }

  @Test func rowsWithNoTimesComeAtTheRate() throws {
    let text = "roll,pitch\n0,0\n1,0\n"
    #expect(try read(text).tilt(at: 1.0 / 30).isNear(0.5, 0))
    #expect(try read(text, MotionOptions(rate: 2)).tilt(at: 0.25).isNear(0.5, 0))
  }

  @Test func smoothingTakesTheShortWayRound() throws {
    let track = try read("time,roll,pitch\n0,3,0\n1,-3,0")
    let gap = 2 * Double.pi - 6
    #expect(track.tilt(at: 0.25).isNear(3 + gap / 4, 0))
    #expect(track.tilt(at: 0.75).isNear(-3 - gap / 4, 0))
  }

  /// Raising the top by 0.4 is a turn about x, whose quaternion is (sin 0.2, 0, 0, cos 0.2).
  @Test(arguments: [0.4, -0.4]) func theQuaternionSettlesThePitchsSign(pitch: Double) throws {
    let text = "qx,qy,qz,qw,roll,pitch\n\(sin(0.2)),0,0,\(cos(0.2)),0,\(pitch)"
    #expect(try read(text).tilt(at: 0).isNear(0, 0.4))
  }

  @Test func recentringMakesTheFirstRowLevel() throws {
    let track = try read(Self.forms[0], MotionOptions(recenters: true))
    #expect(track.tilt(at: 0) == .level)
    #expect(track.tilt(at: 1).isNear(0.2, 0.6))
  }

  /// The device's right edge is down; the question is which edge of the picture that is.
  @Test(arguments: [
    (MotionOrientation.portrait, 0.3, 0.0), (.landscapeLeft, 0, -0.3),
    (.portraitUpsideDown, -0.3, 0), (.landscapeRight, 0, 0.3),
  ])
  func orientationTurnsTheAxes(orientation: MotionOrientation, roll: Double, pitch: Double) throws {
    let track = try read("roll,pitch\n0.3,0", MotionOptions(orientation: orientation))
    #expect(track.tilt(at: 0).isNear(roll, pitch))
  }

  @Test func damagedTextGivesAnglesOrAMessage() throws {
    let words = [
      "roll", "pitch", "time", "(deg)", "(ns)", "qx", "\n", "|", "#", "1e19", "°", "PM", "T", "/",
    ]
    let accepted = try Fuzzer(samples: Self.forms, words: words).run("csv", rounds: 600) {
      let track = try read($0)
      for time in [0, 1e-300, 0.3, track.duration / 2, track.duration] {
        #expect(track.tilt(at: time).isNear(0, 0, within: .pi))
      }
    }
    #expect(accepted > 30)
  }
}
