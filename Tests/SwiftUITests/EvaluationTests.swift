import Foundation
import Glaze
import TestSupport
import Testing

/// Where the expected value repeats the source, it is the Swift compiler's own answer.
@Suite struct EvaluationTests {
  static let arithmetic: [(String, Double)] = [
    ("18 / 255", 18 / 255), ("Float(18 / 255)", Double(18 / 255)), ("Float(1) / 2", 0.5),
    ("1 + 2 * 3 - 8 / 4", 5), ("-(1 - 3) * -2", -4), ("Float(7 % 4)", 3), ("Float(-7 / 2)", -3),
    ("Float(Int(2.9))", 2), ("Float(CGFloat(3) / 4)", 0.75), ("1e-2 + 1_0 + 0x10 + 0b11", 29.01),
    (".pi / 4", .pi / 4), ("Float(Double.pi)", .pi), ("min(1, 3 / 4)", 0.75), ("max(1, 2, 3)", 3),
    ("abs(-0.5)", 0.5), ("sin(1) + cosf(2) * tan(0.5)", sin(1) + cos(2) * tan(0.5)),
    ("atan2(1, 2) + pow(2, 0.5) + sqrt(3)", atan2(1, 2) + pow(2, 0.5) + sqrt(3)),
    ("hypot(3, 4) + log2(8) + exp(1)", 8 + exp(1)), ("fmod(5.5, 2)", 1.5), ("floor(-1.5)", -2),
    ("Float(5.5).truncatingRemainder(dividingBy: 2)", 1.5), ("(2.5).rounded(.down)", 2),
    ("Float((0xFF8800 >> 8) & 0xFF)", 0x88), ("1 < 2 && !(2 <= 1) ? 0.25 : 0.75", 0.25),
    ("false ? 1 : true ? 2 : 3", 2), ("(0.2...0.8).upperBound", 0.8), ("(1, 0.5).1", 0.5),
    ("(-0.8...(-0.2)).lowerBound", -0.8), ("[0.25, 0.5].last!", 0.5),
    ("[Float]().first ?? 0.125", 0.125),
    ("(1...4).map { Float($0) }.reduce(0, +)", 10), ("Float([5, 6, 7][1...].count)", 2),
    ("simd_length(SIMD2<Float>(3, 4))", 5), ("(SIMD2<Float>(1, 2) * 2 + [1, 1]).y", 5),
    ("Float(Angle(degrees: 90).radians)", .pi / 2), ("[\"a\": 0.5][\"a\"]!", 0.5),
    ("Array(stride(from: 0, through: 1, by: 0.25))[3]", 0.75), ("3 as Float", 3),
    ("zip([1.0, 2], [3.0, 4]).map { $0 * $1 }.max()!", 8), ("{ (a: Float) in a / 2 }(3)", 1.5),
  ]

  @Test(arguments: arithmetic) func arithmeticFollowsSwiftsTyping(
    _ text: String, _ expected: Double
  ) throws {
    #expect(try read(mesh(x: text)).scene.point(0) ≈ [expected, 0])
  }

  static let programs: [(String, Double)] = [
    ("let a = 18; let x = Float(a / 255)", 0),
    ("let x: Float = 18 / 255", 18 / 255),
    ("let half = 1 / 2; let x = Float(half)", 0),
    ("let y = true ? 1 : 0.5; let x = y / 2", 0.5),
    ("let all = [1, 0.5]; let x = all[0] / 2", 0.5),
    ("var x = 0.0\nx = 1\nx /= 4", 0.25),
    ("func half(_ a: Float) -> Float { a / 2 }\nlet x = half(1)", 0.5),
    ("func f(a: Float = 2, b: Float...) -> Float { a + b[1] }\nlet x = f(b: 1, 5)", 7),
    ("func f(_ n: Int) -> Int { n == 0 ? 1 : n * f(n - 1) }\nlet x = Float(f(5))", 120),
    ("func f(_ n: Int) -> Float { 1 }\nfunc f(_ n: Double) -> Float { 2 }\nlet x = f(0.5)", 2),
    (
      "var x: Float { var s: Float = 0\nfor i in 0..<9 where i % 2 == 1 { s += Float(i) }\nreturn s }",
      16
    ),
    ("var x: Float { var n = 1\nwhile true { n *= 2\nif n > 20 { break } }\nreturn Float(n) }", 32),
    ("let k = 3\nlet x: Float = if k < 2 { 1 } else if k < 4 { 2 } else { 3 }", 2),
    ("let x: Float = switch 7 { case 0, 1: 1\ncase 2..<9: 2\ndefault: 3 }", 2),
    (
      "let x: Float = switch (1, true) { case (0, _): 1\ncase (let n, true) where n > 0: 2\ndefault: 3 }",
      2
    ),
    ("var y: Float?\nvar x: Float { guard let y else { return 4 }\nreturn y }", 4),
    ("let y: Float? = 3\nvar x: Float { if let z = y, z > 1 { z } else { 0 } }", 3),
    ("enum K { static let a: Float = 2; static var b: Float { Self.a * a } }\nlet x = K.b", 4),
    ("enum E: Int, CaseIterable { case a = 5, b }\nlet x = Float(E.allCases[1].rawValue)", 6),
    (
      "enum E { case a, b\nvar v: Float { switch self { case .a: 1\ncase .b: 2 } } }\nlet e: E = .b; let x = e.v",
      2
    ),
    (
      "struct P { var a: Float; var b: Float = 2 }\nlet p = P(a: 1)\nvar q = p\nq.a = 9\nlet x = p.a / p.b",
      0.5
    ),
    ("struct P { let a: Float\ninit(twice b: Float) { a = 2 * b } }\nlet x = P(twice: 3).a", 6),
    ("extension Float { var half: Float { self / 2 } }\nlet x = Float(3).half", 1.5),
    (
      "struct P { var a: Float = 1\nmutating func bump() { a += 4 } }\nvar p = P()\nlet q = p\nvar x: Float { var r = p\nr.bump()\nreturn r.a * q.a }",
      5
    ),
    ("var all: [Float] = []\nfunc add() { all.append(3) }\nadd()\nlet x = all[0]", 3),
    ("let p: SIMD2<Float> = .init(x: 1, y: 1) / 2; let x = p.x", 0.5),
    ("typealias N = Float\nlet x: N = 1 / 4", 0.25),
    ("let (a, b) = (1.0, 4.0); let x = a / b", 0.25),
    ("let rows: [(a: Float, b: Float)] = [(1, 2)]; let x = rows.map(\\.a)[0] / rows[0].b", 0.5),
    (
      "var p: [SIMD2<Float>] = []\np.append([1, 2])\np[0].y += 1\nlet q = p[0]; let x = q.y / 2",
      1.5
    ),
    ("#if os(macOS)\nlet x = 1.0\n#elseif os(iOS)\nlet x = 2.0\n#else\nlet x = 3.0\n#endif", 2),
  ]

  @Test(arguments: programs) func declarations(_ text: String, _ expected: Double) throws {
    #expect(try read(text + "\n" + mesh(x: "x")).scene.point(0) ≈ [expected, 0])
  }

  @Test(arguments: [
    "[0.25, 0.5]", ".init(0.25, 0.5)", ".init(x: 0.25, y: 0.5)", "SIMD2<Float>(0.25, 0.5)",
    "SIMD2(x: 1 / 4, y: 1 / 2)", "simd_float2(0.25, 0.5)", "SIMD2<Float>([0.25, 0.5])",
    ".zero + [0.25, 0.5]", "SIMD2(repeating: 0.5) - .init(0.25, 0)",
  ])
  func points(_ text: String) throws {
    let scene = try read(mesh(points: "[\(text), [1, 0], [0, 1], [1, 1]]")).scene
    #expect(try scene.point(0) ≈ [0.25, 0.5])
  }

  @Test(arguments: [
    "(0..<4).map { SIMD2(Float($0 % 2), Float($0 / 2)) }",
    "(0...1).flatMap { y in (0...1).map { x in [Float(x), Float(y)] } }",
    "[[0, 0], [1, 0]] + [.init(0, 1), .init(1, 1)]",
    "[(0, 0), (1, 0), (0, 1), (1, 1)].map { x, y in .init(x, y) }",
    "[CGPoint(x: 1, y: 1), CGPoint(x: 0, y: 1), CGPoint(x: 1, y: 0), .zero].reversed().map { [Float($0.x), Float($0.y)] }",
  ])
  func computedArrays(_ text: String) throws {
    #expect(try read(mesh(points: text)).scene == read(mesh()).scene)
  }

  @Test func everyInitializer() throws {
    let wrapped =
      "MeshGradient(width: 2, height: 2, locations: .points(\(corners)), colors: .colors(\(fourColors)))"
    #expect(try read(wrapped).scene == read(mesh()).scene)
    let implied = "var m: MeshGradient { \(mesh().replacing("MeshGradient", with: ".init")) }"
    #expect(try read(implied).scene == read(mesh()).scene)
    let point = """
      .init(position: [0, 1], leadingControlPoint: [2, 3], topControlPoint: [4, 5],
        trailingControlPoint: [6, 7], bottomControlPoint: [8, 9])
      """
    for argument in [
      "bezierPoints: Array(repeating: \(point), count: 4)",
      "locations: .bezierPoints((0..<4).map { _ in MeshGradient.BezierPoint\(point) })",
    ] {
      let scene = try read("MeshGradient(width: 2, height: 2, \(argument), colors: \(fourColors))")
        .scene
      #expect(try scene.numbers("bezierPoints") == (0..<40).map { Double($0 % 10) })
    }
    let options = try read(
      mesh(", background: .mint, smoothsColors: false, colorSpace: .perceptual"))
    let values = try #require(options.scene.layers[0].paint?.values)
    #expect(values["background"] == .color(.mint))
    #expect(values["smoothsColors"] == false && values["colorSpace"] == "perceptual")
  }

  @Test func randomValuesAreSeededAndInRange() throws {
    let text = mesh(
      points: "(0..<4).map { _ in [.random(in: 0.25...0.5), Float(Int.random(in: 2...3))] }",
      colors: "(0..<4).map { _ in [Color.red, .blue].randomElement()! }")
    let scene = try read(text).scene
    #expect(try read(text).scene == scene)
    let points = try (0..<4).map { try scene.point($0) }
    #expect(points.allSatisfy { (0.25...0.5).contains($0[0]) && [2, 3].contains($0[1]) })
    #expect(Set(points).count == 4)
    #expect(
      try (0..<4).allSatisfy { [rgb(0xFF383C), rgb(0x0088FF)].contains(try scene.color($0)) })
  }

  @Test(arguments: [
    "struct V: View { let x: Float\nvar body: some View { MESH } }\n#Preview { V(x: 0.25) }",
    "struct V: View { @Binding var x: Float\nvar body: some View { MESH } }\n#Preview { V(x: .constant(1 / 4)) }",
    "struct V: View { var x: Float = 9\nvar body: some View { MESH } }\nstruct P: PreviewProvider { static var previews: some View { V(x: 0.25) } }",
    "struct V: View { @State var x: Float\ninit(y: Float = 0.5) { _x = State(initialValue: y / 2) }\nvar body: some View { MESH } }",
    "struct V: View { var body: some View { make(x: 0.25) }\nfunc make(x: Float) -> some View { MESH } }",
    "class M { var x: Float = 0.25 }\nstruct V: View { @State var m = M()\nvar body: some View { let x = m.x\nMESH } }",
    "struct V { let x: Float = 0.25 }\nextension V: View { var body: some View { if #available(iOS 18, *) { MESH } } }",
    "struct V: View { @State var x: Float = 0.25\nvar body: some View { if isAdmin { Button { x = 1 } }\nMESH } }",
    "@State private var x: Float = 0.25\nvar body: some View {\nZStack { MESH",
  ])
  func valuesReachTheMesh(_ text: String) throws {
    #expect(try read(text.replacing("MESH", with: mesh(x: "x"))).scene.point(0) ≈ [0.25, 0])
  }
}
