import Glaze
import TestSupport
import Testing

/// Pictures in and out of the command line.
struct PictureCommandTests {
  let workspace: Workspace

  init() throws {
    workspace = try Workspace()
    try workspace.folder.write(
      "disc.json", ##"{"layers": [{"shape": "circle", "size": [61, 61], "paint": "#ff2020"}]}"##)
    try workspace.folder.write("image.json", #"{"layers": [{"paint": {"image": "picture"}}]}"#)
  }

  private func decoded(_ name: String) throws -> [UInt8] {
    try workspace.run("convert \(name) -depth 8 rgba:-").bytes
  }

  @Test func aWebPLosesNothingUnlessItIsAskedTo() throws {
    try workspace.succeed(
      "for o in a.png a.webp 'b.WEBP --quality 50'; do glaze render tiles --size 96x54 -o $o; done")
    #expect(try decoded("a.webp") == decoded("a.png"))
    #expect(try workspace.bytes("b.WEBP").count < workspace.bytes("a.webp").count / 2)
    try workspace.succeed("glaze render disc.json --size 64x64 -o disc.webp")
    #expect(try decoded("disc.webp")[3] == 0)
  }

  @Test func aJPEGLiesOverTheMatteAndKeepsItsEdges() throws {
    try workspace.succeed(
      "for o in a.png a.jpeg; do glaze render disc.json --size 64x64 --matte '#00f' -o $o; done")
    let errors = try zip(decoded("a.jpeg"), decoded("a.png")).map { abs(Int($0) - Int($1)) }
    #expect(errors.count == 64 * 64 * 4 && errors.allSatisfy { $0 <= 24 })
    #expect(try workspace.run("glaze render disc.json -o b.jpg").errors.contains("lies over white"))
  }

  @Test func eitherCanBeASequence() throws {
    try workspace.succeed(
      "for e in jpg webp; do glaze render flow --size 8x8 --range 1-2 -o f/%02d.$e; done")
    #expect(try workspace.names(in: "f") == ["01.jpg", "01.webp", "02.jpg", "02.webp"])
  }

  @Test func transparentVideoHasNoFringe() throws {
    try workspace.succeed("glaze render disc.json --size 128x128 --fps 10 --duration 0.2 -o a.webm")
    let frame = try workspace.run(
      "ffmpeg -v error -c:v libvpx-vp9 -i a.webm -frames:v 1 -f rawvideo -pix_fmt rgba "
        + "-sws_flags bilinear+full_chroma_int+accurate_rnd -"
    ).bytes
    try #require(frame.count == 128 * 128 * 4)
    // Laid over its own colour, the disc must vanish.
    let errors = frame.indices.filter { $0 % 4 < 3 }.map { (index: Int) -> Int in
      let wanted = index % 4 == 0 ? 255 : 32
      return abs(Int(frame[index]) - wanted) * Int(frame[index | 3]) / 255
    }
    #expect(errors.allSatisfy { $0 <= 4 })
  }

  @Test func aSixteenBitRampKeepsEveryStep() throws {
    try workspace.folder.convert(
      "-size 256x1 gradient:#800080008000-#840084008400 -strip PNG48:picture")
    try workspace.succeed("glaze render image.json --size 256x1 --bits 16 -o a.png")
    #expect(try workspace.succeed("identify -format %k a.png") == "256")
  }

  @Test(arguments: [1, 8]) func anSVGPaintIsSharpInItsOwnColoursAtAnyScale(scale: Int) throws {
    try workspace.folder.write(
      "picture",
      """
      <svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 2 1">
      <path d="M0 0h1v1h-1z" fill="#c86432"/><path d="M1 0h1v1h-1z" fill="#00f" opacity=".4"/></svg>
      """)
    try workspace.succeed("glaze render image.json --size \(40 * scale)x\(20 * scale) -o a.png")
    let picture = try workspace.picture("a.png")
    #expect(picture.levels(x: 20 * scale - 1, y: 5) == [200, 100, 50, 255])
    #expect(picture.levels(x: 20 * scale, y: 5) == [0, 0, 255, 102])
  }

  @Test func aHundredMegapixelPhotoOpensInAGigabyte() throws {
    try workspace.succeed(
      "ffmpeg -v error -f lavfi -i color=0xc86432:s=11648x8736 -frames 1 -q 1 -f mjpeg picture")
    try workspace.succeed("ulimit -d 1000000; glaze render image.json --size 64x48 -o a.png")
    #expect(try workspace.picture("a.png").isNear([200, 100, 50, 255], x: 32, y: 24, within: 3))
  }

  @Test(arguments: [
    "render blank.json -o a.png", "check blank.json", "bench blank.json --frames 1",
  ])
  func aBlankShapeIsReported(command: String) throws {
    try workspace.folder.write(
      "a.svg", #"<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9"/>"#)
    try workspace.folder.write("blank.json", #"{"layers": [{"shape": {"svg": "a.svg"}}]}"#)
    #expect(try workspace.run("glaze \(command)").errors.hasPrefix("a.svg: warning: "))
  }

  @Test(arguments: [
    ("check photo", "a JPEG picture"), ("check photo.frag", "a JPEG picture"),
    ("check logo", "an SVG picture"), ("check drag", "a Glaze recording"),
    ("check a.txt", "a GLSL shader"), ("check metal.glsl", "a Metal shader"),
    ("check wide", "UTF-16"), ("check image.json --set file=disc.json", "a Glaze scene"),
    ("render card -o a.png --replay disc.json", "a Glaze scene"),
    ("render card -o a.png --motion drag", "a Glaze recording"),
  ])
  func aFileOfTheWrongKindIsNamed(command: String, kind: String) throws {
    try workspace.folder.convert("-size 2x2 xc:red -write JPEG:photo JPEG:photo.frag")
    let files = [
      "logo": "<?xml version='1.0'?>\n<svg/>", "drag": "{\"time\": 0}\n{\"time\": 1}",
      "a.txt": "vec4 paint(vec2 p) { return vec4(1); }", "metal.glsl": "#include <metal_stdlib>",
    ]
    for (name, text) in files { try workspace.folder.write(name, text) }
    try workspace.succeed("iconv -t UTF-16 disc.json > wide")
    try workspace.expectFailure("glaze \(command)", saying: "this is \(kind)")
  }

  @Test func aFontFileTravelsWithItsScene() throws {
    try workspace.folder.write(
      "in/a.json", #"{"layers": [{"shape": {"text": {"string": "Ag", "font": "f/a.ttf"}}}]}"#)
    try workspace.succeed(
      """
      mkdir in/f && cp "$(fc-match -f %{file} 'DejaVu Serif')" in/f/a.ttf &&
      glaze render in/a.json --set 'font=DejaVu Serif' --size 40x30 -o installed.png &&
      glaze export in/a.json --to json -o moved.json && glaze render moved.json --size 40x30 -o moved.png &&
      cmp installed.png moved.png && glaze new copy --from in/a.json && rm -r in && glaze check copy/scene.json
      """)
  }
}
