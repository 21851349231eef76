#!/usr/bin/env python3
"""Times Skia's OpenGL backend on the workloads in docs/performance.md.

    skia_peer.py [WORKLOAD ...] [--size 1920x1080] [--frames 60] [--png DIR]

Prints one JSON object a workload. `direct` draws the effect with Skia's own patches, layers
and filters; the other variants cache and pre-tessellate whatever a careful programmer could.
`floor` is the faster of a clear and one flat triangle. Drawing is recorded into pictures
beforehand, so Python, the animation's arithmetic and pre-tessellation cost Skia nothing.
"""

import argparse
import json
import math
import statistics
import time
from collections.abc import Callable, Iterator
from functools import partial
from pathlib import Path
from typing import Any

import moderngl
import numpy as np
import skia

Array = np.ndarray[Any, Any]
Draw = Callable[[skia.Canvas, float], None]
Variants = dict[str, Draw]

CANVAS_W, CANVAS_H = 640, 360
WARM_UP = 5
DISTINCT_FRAMES = 12
SEGMENTS = 16
CENTRE = (CANVAS_W / 2, CANVAS_H / 2)
LINEAR = skia.SamplingOptions(skia.FilterMode.kLinear)
MESH_PAINT = skia.Paint(Color=skia.ColorWHITE, Dither=True)

TILE_POINTS = np.array(
    [
        [0, 0],
        [0.33, 0],
        [0.66, 0],
        [1, 0],
        [0, 0.42],
        [0.24, 0.38],
        [0.78, 0.39],
        [1, 0.44],
        [0, 1],
        [0.26, 1],
        [0.40, 1],
        [1, 1],
    ]
).reshape(3, 4, 2)
TILE_COLORS = [
    0xFF12144A,
    0xFF6E00AA,
    0xFFFF42AD,
    0xFFFF3B7A,
    0xFFFA3399,
    0xFFFF8C1A,
    0xFFFFCC66,
    0xD9FFFFFF,
    0xFF0C0F36,
    0xFF503CDC,
    0xFF5D1878,
    0xFF080C3C,
]
SYSTEM_COLORS = [
    0xFFFF3B30,
    0xFFAF52DE,
    0xFF5856D6,
    0xFFFF9500,
    0xFFFFFFFF,
    0xFF007AFF,
    0xFFFFCC00,
    0xFF34C759,
    0xFF00C7BE,
]
GRAIN = """half4 main(float2 p) {
  return half4(half3(fract(sin(dot(p, float2(32.235, 23.542))) * 52123.512)), 1); }"""


def pointer(t: float) -> tuple[float, float]:
    return CENTRE[0] + 120 * math.cos(2 * t), CENTRE[1] + 90 * math.sin(2 * t)


def even_points(n: int) -> Array:
    return np.stack(np.meshgrid(np.linspace(0, 1, n), np.linspace(0, 1, n)), -1)


def drift(points: Array, t: float) -> Array:
    rows, columns, _ = points.shape
    phase = t + np.arange(rows * columns).reshape(rows, columns)
    step = np.stack([np.cos(phase) / (columns - 1), np.sin(phase) / (rows - 1)], -1) * 0.15
    moved = points.copy()
    moved[1:-1, 1:-1] += step[1:-1, 1:-1]
    return moved


def patches(points: Array, colors: list[int], box: skia.Rect) -> Iterator[tuple[Array, list[int]]]:
    """Yields each patch's twelve boundary points, clockwise, and its four corner colours."""
    p = points * [box.width(), box.height()] + [box.left(), box.top()]
    du, dv = np.gradient(p, axis=1) / 3, np.gradient(p, axis=0) / 3
    rows, columns, _ = p.shape
    for r in range(rows - 1):
        for c in range(columns - 1):
            a, b, d, e = corners = (r, c), (r, c + 1), (r + 1, c + 1), (r + 1, c)
            boundary = [
                p[a],
                p[a] + du[a],
                p[b] - du[b],
                p[b],
                p[b] + dv[b],
                p[d] - dv[d],
                p[d],
                p[d] - du[d],
                p[e] + du[e],
                p[e],
                p[e] - dv[e],
                p[a] + dv[a],
            ]
            yield np.array(boundary), [colors[(i * columns + j) % len(colors)] for i, j in corners]


def draw_patches(canvas: skia.Canvas, points: Array, colors: list[int], box: skia.Rect) -> None:
    """Skia's own mesh primitive. Its colours are bilinear."""
    for boundary, corners in patches(points, colors, box):
        cubics = [skia.Point(*q) for q in boundary]
        canvas.drawPatch(cubics, corners, cubics[::3], skia.BlendMode.kModulate, MESH_PAINT)


def draw_triangles(
    canvas: skia.Canvas,
    points: Array,
    colors: list[int],
    box: skia.Rect,
    paint: skia.Paint = MESH_PAINT,
) -> None:
    """Vertex-coloured triangles, as many as a cubic ramp needs to stay within one level.

    The handles and ramps are simpler than SwiftUI's, which changes the picture but not its cost.
    """
    t = np.linspace(0, 1, SEGMENTS + 1)
    basis = np.stack([(1 - t) ** 3, 3 * t * (1 - t) ** 2, 3 * t * t * (1 - t), t**3], -1)
    u, v = t[None, :, None], t[:, None, None]
    k = np.arange(t.size**2).reshape(t.size, t.size)
    indices = np.stack([k[:-1, :-1], k[:-1, 1:], k[1:, :-1], k[1:, :-1], k[:-1, 1:], k[1:, 1:]], -1)

    def bilinear(q: Array, x: Array, y: Array) -> Array:
        top, bottom = (1 - x) * q[0] + x * q[1], (1 - x) * q[3] + x * q[2]
        return np.asarray((1 - y) * top + y * bottom)

    for boundary, corners in patches(points, colors, box):
        top, bottom, left, right = (
            basis @ boundary[edge]
            for edge in ([0, 1, 2, 3], [9, 8, 7, 6], [0, 11, 10, 9], [3, 4, 5, 6])
        )
        xy = (
            (1 - v) * top
            + v * bottom
            + (1 - u) * left[:, None]
            + u * right[:, None]
            - bilinear(boundary[::3], u, v)
        )
        channels = np.array(corners, "<u4").view("u1").reshape(4, 4)
        argb = bilinear(channels, u * u * (3 - 2 * u), v * v * (3 - 2 * v)).round().astype("u1")
        canvas.drawVertices(
            skia.Vertices(
                skia.Vertices.kTriangles_VertexMode,
                [skia.Point(*q) for q in xy.reshape(-1, 2).tolist()],
                None,
                argb.view("<u4").ravel().tolist(),
                indices.ravel().tolist(),
            ),
            paint,
        )


class Stage:
    def __init__(self, width: int, height: int) -> None:
        settings: dict[str, Any] = {"backend": "egl"}
        self.gl = moderngl.create_context(standalone=True, require=330, **settings)
        self.skia = skia.GrDirectContext.MakeGL(skia.GrGLInterface.MakeEGL())
        self.size, self.scale = (width, height), height / CANVAS_H
        self.surface = self.new_surface()

    def new_surface(self) -> skia.Surface:
        info = skia.ImageInfo.MakeN32Premul(*self.size)
        return skia.Surface.MakeRenderTarget(self.skia, skia.Budgeted.kNo, info)

    def record(
        self, draw: Callable[[skia.Canvas], object], clear: int | None = skia.ColorWHITE
    ) -> skia.Picture:
        recorder = skia.PictureRecorder()
        canvas = recorder.beginRecording(skia.Rect(*self.size))
        if clear is not None:
            canvas.clear(clear)
        canvas.scale(self.scale, self.scale)
        draw(canvas)
        return recorder.finishRecordingAsPicture()

    def save(self, path: Path) -> None:
        """Writes what was last drawn as a PNG."""
        self.surface.makeImageSnapshot().makeRasterImage().save(str(path), skia.kPNG)

    def cache(self, draw: Callable[[skia.Canvas], object]) -> skia.Shader:
        """Draws once into a texture, and returns a shader that maps it onto the canvas."""
        surface = self.new_surface()
        surface.getCanvas().drawPicture(self.record(draw, clear=0))
        return surface.makeImageSnapshot().makeShader(
            skia.TileMode.kClamp,
            skia.TileMode.kClamp,
            LINEAR,
            skia.Matrix.Scale(1 / self.scale, 1 / self.scale),
        )

    def time(self, draw: Draw, frames: int, clear: int | None) -> float:
        def draw_at(t: float, canvas: skia.Canvas) -> None:
            draw(canvas, t)

        moments = np.linspace(0, frames / 60, DISTINCT_FRAMES)
        pictures = [self.record(partial(draw_at, t), clear) for t in moments]

        def frame(i: int) -> None:
            self.surface.getCanvas().drawPicture(pictures[i % DISTINCT_FRAMES])
            self.skia.flushAndSubmit()

        return self.median_ms(frame, frames)

    def median_ms(self, frame: Callable[[int], object], frames: int) -> float:
        samples = []
        for i in range(WARM_UP + frames):
            start = time.perf_counter()
            frame(i)
            self.gl.finish()
            samples.append(time.perf_counter() - start)
        return round(statistics.median(samples[WARM_UP:]) * 1e3, 4)

    def floor_ms(self, frames: int) -> float:
        program = self.gl.program(
            vertex_shader="""#version 330
                void main() { gl_Position = vec4(gl_VertexID == 1 ? 3 : -1,
                                                 gl_VertexID == 2 ? 3 : -1, 0, 1); }""",
            fragment_shader="""#version 330
                uniform vec4 fill; out vec4 color; void main() { color = fill; }""",
        )
        target = self.gl.framebuffer(self.gl.texture(self.size, 4))
        target.use()
        triangle = self.gl.vertex_array(program, [])

        def frame(i: int) -> None:
            program["fill"] = (i % 97 / 97, 0.5, 0.25, 1)
            triangle.render(vertices=3)

        ms = min(
            self.median_ms(frame, frames),
            self.median_ms(lambda i: target.clear(i % 97 / 97, 0.5, 0.25, 1), frames),
        )
        self.skia.resetContext()
        return ms


def tiles(
    stage: Stage,
    columns: int = 8,
    rows: int = 6,
    side: int = 48,
    gap: int = 2,
    flowing: bool = False,
) -> Variants:
    step = side + gap
    width, height = columns * step - gap, rows * step - gap
    box = skia.Rect.MakeXYWH(CENTRE[0] - width / 2, CENTRE[1] - height / 2, width, height)
    grain = skia.RuntimeEffect.MakeForShader(GRAIN).makeShader(skia.Data.MakeEmpty())

    def shapes(t: float) -> Iterator[skia.RRect]:
        for r in range(rows):
            for c in range(columns):
                x, y = box.left() + c * step, box.top() + r * step
                near = 1 - min(math.dist(pointer(t), (x + side / 2, y + side / 2)) / 200, 1)
                radius = side * (0.2 + 0.3 * near)
                yield skia.RRect.MakeRectXY(skia.Rect.MakeXYWH(x, y, side, side), radius, radius)

    def paint(canvas: skia.Canvas, t: float, draw_mesh: Callable[..., None] = draw_patches) -> None:
        draw_mesh(canvas, drift(TILE_POINTS, t) if flowing else TILE_POINTS, TILE_COLORS, box)
        canvas.drawRect(box, skia.Paint(Shader=grain, Alphaf=0.12))

    def direct(canvas: skia.Canvas, t: float) -> None:
        canvas.saveLayer(box)
        paint(canvas, t)
        canvas.saveLayer(box, skia.Paint(BlendMode=skia.BlendMode.kDstIn))
        for shape in shapes(t):
            canvas.drawRRect(shape, skia.Paint(AntiAlias=True))
        canvas.restore()
        canvas.restore()

    def from_cache(canvas: skia.Canvas, t: float) -> None:
        for shape in shapes(t):
            canvas.drawRRect(shape, cached)

    def without_layers(canvas: skia.Canvas, t: float) -> None:
        paint(canvas, t, draw_triangles)
        for shape in shapes(t):  # A stroke covers the gap and the corners, but not the tile.
            reach = gap / 2 + side * 0.21
            canvas.save()
            canvas.clipRect(shape.rect().makeOutset(gap / 2, gap / 2))
            shape.outset(reach / 2, reach / 2)
            canvas.drawRRect(
                shape,
                skia.Paint(
                    AntiAlias=True,
                    Color=skia.ColorWHITE,
                    Style=skia.Paint.kStroke_Style,
                    StrokeWidth=reach,
                ),
            )
            canvas.restore()

    def one_layer(canvas: skia.Canvas, t: float) -> None:
        canvas.clear(0)
        for shape in shapes(t):
            canvas.drawRRect(shape, skia.Paint(AntiAlias=True))
        canvas.saveLayer(box, skia.Paint(BlendMode=skia.BlendMode.kSrcIn))
        paint(canvas, t, draw_triangles)
        canvas.restore()
        canvas.drawColor(skia.ColorWHITE, skia.BlendMode.kDstOver)

    if flowing:
        return {"direct": direct, "tuned": without_layers, "one_layer": one_layer}
    cached = skia.Paint(AntiAlias=True, Shader=stage.cache(lambda c: paint(c, 0)))
    return {"direct": direct, "tuned": from_cache}


def mesh(stage: Stage, n: int) -> Variants:
    box = skia.Rect(CANVAS_W, CANVAS_H)
    unblended = skia.Paint(Color=skia.ColorWHITE, BlendMode=skia.BlendMode.kSrc)

    def direct(canvas: skia.Canvas, t: float) -> None:
        draw_patches(canvas, drift(even_points(n), t), SYSTEM_COLORS, box)

    def tessellated(canvas: skia.Canvas, t: float) -> None:
        draw_triangles(canvas, drift(even_points(n), t), SYSTEM_COLORS, box, unblended)

    return {"direct": direct, "tuned": tessellated}


def card(stage: Stage) -> Variants:
    def shape(t: float) -> skia.RRect:
        x, y = pointer(t)
        return skia.RRect.MakeRectXY(skia.Rect.MakeXYWH(x - 75, y - 125, 150, 250), 12, 12)

    def direct(canvas: skia.Canvas, t: float) -> None:
        shadow = skia.ImageFilters.DropShadow(0, 0, 4, 4, 0x54000000)
        canvas.drawRRect(shape(t), skia.Paint(AntiAlias=True, Color=0xFF34C759, ImageFilter=shadow))

    def analytic(canvas: skia.Canvas, t: float) -> None:
        blur = skia.MaskFilter.MakeBlur(skia.kNormal_BlurStyle, 4)
        canvas.drawRRect(shape(t), skia.Paint(Color=0x54000000, MaskFilter=blur))
        canvas.drawRRect(shape(t), skia.Paint(AntiAlias=True, Color=0xFF34C759))

    return {"direct": direct, "tuned": analytic}


def depth(stage: Stage) -> Variants:
    box = skia.Rect.MakeXYWH(CENTRE[0] - 150, CENTRE[1] - 150, 300, 300)
    symbol = skia.Path().addRoundRect(box, 90, 90)
    symbol.addPoly(
        [
            skia.Point(CENTRE[0] + x, CENTRE[1] + y)
            for x, y in ((-25, -90), (25, -90), (25, 10), (70, 10), (0, 95), (-70, 10), (-25, 10))
        ],
        True,
    )
    symbol.setFillType(skia.PathFillType.kEvenOdd)
    fill = skia.GradientShader.MakeLinear(
        [(0, box.top()), (0, box.bottom())], [0xFF47A0FF, 0xFF007AFF]
    )

    def tilt(canvas: skia.Canvas, t: float) -> tuple[float, float]:
        roll, pitch = 0.5 * math.cos(2 * t), 0.4 * math.sin(2 * t)
        a, b = math.radians(20 * roll), math.radians(20 * pitch)
        canvas.translate(*CENTRE)
        canvas.concat(skia.Matrix.MakeAll(1, 0, 0, 0, math.cos(b), 0, 0, math.sin(b) / 300, 1))
        canvas.concat(skia.Matrix.MakeAll(math.cos(a), 0, 0, 0, 1, 0, math.sin(a) / 300, 0, 1))
        canvas.translate(-CENTRE[0], -CENTRE[1])
        return 50 * roll, 50 * pitch

    def direct(canvas: skia.Canvas, t: float) -> None:
        dx, dy = tilt(canvas, t)
        filters = skia.ImageFilters
        outside = filters.ColorFilter(skia.ColorFilters.Blend(0xFF000000, skia.BlendMode.kSrcOut))
        inner = filters.Offset(dx, dy, filters.Blur(10, 10, input=outside))
        carved = filters.Xfermode(skia.BlendMode.kSrcATop, None, inner)
        canvas.drawPath(
            symbol,
            skia.Paint(
                AntiAlias=True,
                Shader=fill,
                ImageFilter=filters.DropShadow(dx, dy, 10, 10, 0x33000000, carved),
            ),
        )

    sharp = stage.cache(lambda c: c.drawPath(symbol, skia.Paint(AntiAlias=True, Shader=fill)))
    soft = stage.cache(
        lambda c: c.drawPath(
            symbol, skia.Paint(AntiAlias=True, ImageFilter=skia.ImageFilters.Blur(10, 10))
        )
    )
    shadows = skia.RuntimeShaderBuilder(
        skia.RuntimeEffect.MakeForShader("""
        uniform shader sharp; uniform shader soft; uniform float2 offset;
        half4 main(float2 p) {
          half4 body = sharp.eval(p); half blur = soft.eval(p - offset).a;
          return half4(body.rgb * blur, body.a + (1 - body.a) * .2 * blur); }""")
    )
    shadows.setChild("sharp", sharp)
    shadows.setChild("soft", soft)

    def blurred_once(canvas: skia.Canvas, t: float) -> None:
        dx, dy = tilt(canvas, t)
        shadows.setUniform("offset", skia.V2(dx, dy))
        reach = box.makeOffset(dx, dy).makeOutset(30, 30)
        reach.join(box)
        canvas.drawRect(reach, skia.Paint(Shader=shadows.makeShader()))

    return {"direct": direct, "tuned": blurred_once}


WORKLOADS: dict[str, Callable[[Stage], Variants]] = {
    "tiles": tiles,
    "tiles-flow": lambda stage: tiles(stage, flowing=True),
    "tiles-dense": lambda stage: tiles(stage, 80, 45, 7, 1, flowing=True),
    "mesh": lambda stage: mesh(stage, 3),
    "mesh-dense": lambda stage: mesh(stage, 16),
    "card": card,
    "depth": depth,
}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("workloads", nargs="*", default=list(WORKLOADS))
    parser.add_argument("--size", default="1920x1080")
    parser.add_argument("--frames", type=int, default=60)
    parser.add_argument("--png", type=Path, help="save each variant's last frame here")
    options = parser.parse_args()
    stage = Stage(*map(int, options.size.split("x")))
    floor = stage.floor_ms(options.frames)
    for name in options.workloads:
        times = {}
        clear = None if name.startswith("mesh") else skia.ColorWHITE  # A mesh covers the frame.
        for variant, draw in WORKLOADS[name](stage).items():
            times[variant] = stage.time(draw, options.frames, clear)
            if options.png:
                options.png.mkdir(parents=True, exist_ok=True)
                stage.save(options.png / f"{name}-{variant}.png")
        print(
            json.dumps(
                {
                    "workload": name,
                    "size": options.size,
                    "renderer": stage.gl.info["GL_RENDERER"],
                    "floor_ms": floor,
                    "skia_ms": times,
                    "best_ms": min(times.values()),
                }
            ),
            flush=True,
        )


if __name__ == "__main__":
    main()
