import Glaze
import GlazeExport

/// The settings for a still of this moment, or a video from the scene's start.
final class ExportTab {
  private static let stillFormats = ExportFormat.allCases.filter(\.isPicture)
  private static let videoFormats = ExportFormat.allCases.filter(\.isVideo)
  private static let sizes: [(name: String, size: Vector)] = [
    ("1080p", [1920, 1080]), ("4K", [3840, 2160]), ("Icon", [1024, 1024]),
  ]

  private var format = ExportFormat.png
  private var size = Vector(1920, 1080)
  private var isDeep = false
  /// Nil for one loop.
  private var duration: Double?
  private var framesPerSecond = 60.0

  func draw(_ workbench: Workbench, session: Session, name: String) {
    let period = session.frame.scene.period
    UI.row("Picture") { drawChoice(among: Self.stillFormats) }
    UI.row("Video") { drawChoice(among: Self.videoFormats) }
    UI.row("Size") {
      UI.vector(&size, span: 2000, places: 0)
      size = size.rounded(.toNearestOrEven).clamped(
        lowerBound: .one, upperBound: .one * Double(Limit.pixelsPerSide.maximum))
      var sizeName = Self.sizes.first { $0.size == size }?.name ?? ""
      UI.identified("presets") { UI.segments(&sizeName, among: Self.sizes.map(\.name)) }
      size = Self.sizes.first { $0.name == sizeName }?.size ?? size
    }
    if format.isVideo {
      var seconds = duration ?? period ?? 5
      if UI.row("Duration", { UI.slider(&seconds, in: 0.5...30, places: 2, unit: " s") }) {
        duration = seconds
      }
      UI.row("Frame rate") { UI.slider(&framesPerSecond, in: 10...120, places: 0) }
    } else if format == .png {
      UI.row("16 bits") { UI.toggle(&isDeep) }
    }
    let length = period != nil && duration == nil ? "One seamless loop" : "From time 0"
    UI.text((format.isVideo ? length : "This moment") + ", with your unsaved edits.", Theme.faint)

    if let progress = workbench.exporter.progress {
      UI.progress(progress)
      if UI.button("Stop") { workbench.exporter.cancel() }
    } else if UI.button("Export…", isProminent: true) {
      let path = workbench.exporter.unusedPath(name, suffix: format.fileExtension)
      workbench.prompt = Prompt("Export as", verb: "Export", path: path) {
        [self, unowned workbench] name, mayReplace in
        let path =
          (try? ExportFormat(of: name)) == format ? name : "\(name).\(format.fileExtension)"
        // There is no point in asking whether to replace what may not be replaced.
        try workbench.checkIsNoInput(path)
        guard mayReplace || !Files().exists(path) else { throw Prompt.FileExists() }
        try start(to: path, session: session, workbench: workbench)
      }
    }
  }

  private func drawChoice(among formats: [ExportFormat]) {
    var title = format.title
    guard UI.segments(&title, among: formats.map(\.title)) else { return }
    format = formats.first { $0.title == title } ?? format
    framesPerSecond = format.defaultFramesPerSecond
  }

  private func start(to path: String, session: Session, workbench: Workbench) throws {
    let pixels = PixelSize(width: Int(size.x), height: Int(size.y))
    // What fits the viewport fits the export.
    let scale = session.frame.scene.scale(
      toFill: pixels, displayScale: (size / session.viewport.canvasSize).min())
    var export = try Export(to: path, size: pixels, scale: scale)
    var simulation = session.simulation
    if format.isVideo {
      let period = session.frame.scene.period
      export.timeline = try Timeline(
        duration: duration ?? (period == nil ? 5 : nil), fps: framesPerSecond, loop: period)
      simulation = try session.freshSimulation(canvas: size / scale)
      var script = workbench.input.script
      // Layers are centred, so a held pointer keeps its place among them.
      script.pointer = script.pointer.map {
        $0 + (simulation.canvas - session.viewport.canvasSize) / 2
      }
      script.start(&simulation)
    } else {
      export.timeline = Timeline(still: session.clock.time)
      export.depth = isDeep && format == .png ? .sixteen : .eight
      simulation.canvas = size / scale
    }
    try workbench.exporter.start(export, of: simulation, files: session.files)
  }
}
