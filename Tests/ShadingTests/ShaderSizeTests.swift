import Glaze
import TestSupport
import Testing

struct ShaderSizeTests {
  private func size(_ text: String) throws -> Int {
    let folder = try ScratchFolder()
    return try ShaderModule(path: folder.write("a.glsl", text), files: Files()).expandedSize
  }

  /// `line` thirty times, with N for its number and M for the one before.
  private static func doubling(_ line: String) -> String {
    (1...30).map { line.replacing("N", with: "\($0)").replacing("M", with: "\($0 - 1)") + "\n" }
      .joined()
  }

  /// `void f() { }` is six tokens. With two calls it is 12, and each of those inlines 7 more.
  @Test(
    arguments: [
      ("#define A x + x\nvoid f() { A A }", 12),
      ("#define D(a) a a\nvoid f() { D(D(x)) }", 10),
      ("#define A A x\nvoid f() { A }", 8),
      ("#define D(a) a a\n#define E D\nvoid f() { E((x, y)\n) D }", 17),
      ("#define AB x x x\n#define J(a, b) a ## b\nvoid f() { J(A, B) }", 9),
      ("#define A x x\n#undef A\nvoid f() { A }", 7),
      ("void g() { x } void f() { g() g() }", 26),
      ("void g(); void f() { g() g() } void g() { x } void g(int a) { x x x }", 26),
    ] as [(String, Int)])
  func macrosAreExpandedAndCallsInlined(text: String, tokens: Int) throws {
    #expect(try size(text) == tokens)
  }

  private static let expansions: [String] = [
    "#define a0 x;\n" + doubling("#define aN aM aM") + "void f() { a30 }",
    "#define a0(x) x\n" + doubling("#define aN(x) aM(aM(x x))") + "void f() { a30(1) }",
    "#define a0 1+\n" + doubling("#define aN aM aM") + "#if a30 1\n#endif",
    "#define a0(x) x\n" + doubling("#define aN(x) aM(x##x)") + "void f() { a30(b) }",
    "#define a0\n" + doubling("#define aN aM aM") + "void f() { a30 }",
  ]

  @Test(arguments: expansions) func aMacroThatDoublesIsRefusedWhereItIsUsed(text: String) {
    let error = diagnostic { try size(text) }
    #expect(error?.message.contains("macros and calls expanded") == true)
    #expect(error?.location?.line == 32)
  }

  @Test(
    arguments: [
      ("void f0() {}\n" + doubling("void fN() { fM(); fM(); }"), "macros and calls expanded"),
      ("float a = 1" + String(repeating: " + f(1, 2)", count: 4000) + ";", "one expression"),
      (
        "void f0() {}\n" + doubling("void fN(int a) {} void fN() { fM(); fM(); }"), "calls expanded"
      ),
      (
        "#ifdef GL_x\n#define a0 x\n" + doubling("#define aN aM aM")
          + "#else\n#define a30 1\n#endif\na30", "calls expanded"
      ),
      ("float a[(400000000 >> 1 | 3) - -1];", "array or struct"),
      ("const int n = 1 << 20; float a[n * 2];", "array or struct"),
      ("#define N 100000u\nvoid f() { vec4[N] a; }", "array or struct"),
      ("struct A { float x[1000]; }; struct B { A a[10], b[10]; };", "array or struct"),
    ] as [(String, String)])
  func whatWouldExhaustADriverIsRefused(text: String, limit: String) {
    #expect(diagnostic { try size(text) }?.message.contains(limit) == true)
  }

  @Test func aLongTableIsFine() throws {
    let numbers = String(repeating: "0.5, ", count: 8000)
    #expect(try size("const float a[8001] = float[](\(numbers) 1.0); void f() {}") == 6)
  }

  @Test func damagedMacrosGiveASizeOrAMessage() throws {
    let sample =
      "#define D(a, b) a ## b D(a\n#if D(1, 2)\nstruct S { int a[4 / 2]; }; void f() { D(f, (x)) f(); }\n#endif"
    let words = [
      "#define ", "#undef ", "##", "\n", "\\\n", "struct", "int n = ", "<<", "0x7FFFFFFFFFFFFFFF",
    ]
    let accepted = try Fuzzer(samples: [sample], words: words).run("shader-size", rounds: 500) {
      let tokens = try size($0)
      #expect(tokens <= Limit.expandedShaders.maximum)
    }
    #expect(accepted > 50)
  }
}
