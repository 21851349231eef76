import GlazeCore

/// Small pictures that are drawn, since no font can be counted on to have them.
enum Icon {
  case play, pause, restart, right, down, close, undo, redo, plus, minus

  func draw(at center: Vector, _ color: Color) {
    func fill(_ points: Vector...) { DrawList.panel.path(points.map { $0 + center }, color) }
    func stroke(_ points: Vector...) {
      DrawList.panel.path(points.map { $0 + center }, color, width: 1.5)
    }
    func bar(at x: Double, width: Double) {
      DrawList.panel.rect(Rect(origin: center + [x, -5], size: [width, 10]), color)
    }
    switch self {
    case .play:
      fill([-3.5, -5.5], [5.5, 0], [-3.5, 5.5])
    case .pause:
      bar(at: -4, width: 3)
      bar(at: 1, width: 3)
    case .restart:
      bar(at: -5, width: 2)
      fill([5, -5], [5, 5], [-3, 0])
    case .right:
      stroke([-2, -4], [2, 0], [-2, 4])
    case .down:
      stroke([-4, -2], [0, 2], [4, -2])
    case .close:
      stroke([-4, -4], [4, 4])
      stroke([-4, 4], [4, -4])
    case .undo, .redo:
      let flip = Vector(self == .undo ? 1 : -1, 1)
      let shaft: [Vector] = [
        [-4.5, -2], [1.5, -2], [3.8, -1], [4.7, 1.2], [3.8, 3.5], [1.5, 4.5], [-2, 4.5],
      ]
      for line in [shaft, [[-2, -5], [-5, -2], [-2, 1]]] {
        DrawList.panel.path(line.map { $0 * flip + center - 0.5 }, color, width: 1.5)
      }
    case .plus:
      stroke([0, -4.5], [0, 4.5])
      fallthrough
    case .minus:
      stroke([-4.5, 0], [4.5, 0])
    }
  }
}
