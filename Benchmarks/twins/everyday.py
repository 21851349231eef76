"""Eight ordinary scenes that are not among race.py's tuned workloads."""

import math

import numpy as np
import skia
from skia_peer import LINEAR

from .parts import (
    BLUE,
    FONT,
    FULL,
    MESH,
    ORANGE,
    PINK,
    PURPLE,
    SHADOW,
    X,
    Y,
    blurred,
    box,
    circle,
    draw_mesh,
    hex_of,
    hexes,
    rounded,
    smooth,
    stroke,
    turn_in_space,
)
from .suite import Suite, Twin

SUITE = Suite("everyday", goal=1.25, mean_goal=2.5)
RING = [PINK, ORANGE, BLUE, PURPLE, PINK]


@SUITE.scene
def blurred_mesh() -> Twin:
    """A moving mesh under a wide blur, as behind a music player."""

    def draw(canvas: skia.Canvas, t: float) -> None:
        canvas.saveLayer(None, skia.Paint(ImageFilter=skia.ImageFilters.Blur(30, 30)))
        draw_mesh(canvas, t)
        canvas.restore()

    return Twin([MESH | {"effects": [{"blur": 30}]}], draw)


@SUITE.scene
def glow() -> Twin:
    """A turning rainbow outline, sharp over blurred."""
    rainbow = {"angularGradient": {"colors": hexes(RING), "startAngle": "60 * time"}}
    line = rounded(560, 290, 40, paint=rainbow)

    def draw(canvas: skia.Canvas, t: float) -> None:
        turn = skia.Matrix.RotateDeg(60 * t, skia.Point(X, Y))
        sweep = skia.GradientShader.MakeSweep(X, Y, RING, localMatrix=turn)
        for width, blur in (12, skia.ImageFilters.Blur(10, 10)), (3, None):
            paint = stroke(width, Shader=sweep, Dither=True, ImageFilter=blur)
            canvas.drawRoundRect(box(560, 290), 40, 40, paint)

    return Twin([line | {"stroke": 12, "effects": [{"blur": 10}]}, line | {"stroke": 3}], draw)


@SUITE.scene
def confetti() -> Twin:
    """A thousand small moving circles."""
    random = np.random.default_rng(1)
    dots = [
        (*random.uniform([-300, -160, 4, 0], [300, 160, 14, 6]).round(2), RING[i % 4])
        for i in range(1000)
    ]
    layers = [
        circle(side, paint=hex_of(color), offset=[x, f"{y} + 10 * sin(time + {phase})"])
        for x, y, side, phase, color in dots
    ]

    def draw(canvas: skia.Canvas, t: float) -> None:
        for x, y, side, phase, color in dots:
            bob = 10 * math.sin(t + phase)
            canvas.drawCircle(X + x, Y + y + bob, side / 2, smooth(Color=color))

    return Twin(layers, draw)


@SUITE.scene
def growing_cards() -> Twin:
    """Twelve shadowed cards whose size is changing."""
    places = [(150 * (i % 4) - 225, 110 * (i // 4) - 110) for i in range(12)]
    look = {"paint": "blue", "effects": [{"shadow": {"radius": 8, "y": 4}}]}
    layers = [
        rounded(f"110 + 15 * sin(2 * time + {i})", 80, 14, offset=place, **look)
        for i, place in enumerate(places)
    ]

    def draw(canvas: skia.Canvas, t: float) -> None:
        for i, (x, y) in enumerate(places):
            width = 110 + 15 * math.sin(2 * t + i)
            canvas.drawRoundRect(box(width, 80, x, y + 4), 14, 14, blurred(8, SHADOW))
            canvas.drawRoundRect(box(width, 80, x, y), 14, 14, smooth(Color=BLUE))

    return Twin(layers, draw)


@SUITE.scene
def pulsing_title() -> Twin:
    """Large shadowed text whose scale is changing."""
    font = skia.Font(skia.Typeface(FONT, skia.FontStyle.Bold()), 130)
    title = {
        "shape": {"text": {"string": "Glaze", "font": FONT, "size": 130, "weight": "bold"}},
        "paint": "blue",
        "scale": "1 + 0.2 * sin(2 * time)",
        "effects": [{"shadow": 6}],
    }

    def draw(canvas: skia.Canvas, t: float) -> None:
        scale = 1 + 0.2 * math.sin(2 * t)
        canvas.translate(X, Y)
        canvas.scale(scale, scale)
        paint = smooth(Color=BLUE, ImageFilter=skia.ImageFilters.DropShadow(0, 0, 6, 6, SHADOW))
        canvas.drawString("Glaze", -font.measureText("Glaze") / 2, 45, font, paint)

    return Twin([title], draw)


@SUITE.scene
def ramp() -> Twin:
    """A moving five-stop gradient over the whole canvas."""
    line = {"colors": hexes(RING), "startPoint": ["0.2 * sin(time)", 0], "endPoint": [1, 1]}

    def draw(canvas: skia.Canvas, t: float) -> None:
        ends = [(640 * 0.2 * math.sin(t), 0), (640, 360)]
        shader = skia.GradientShader.MakeLinear(ends, RING)
        canvas.drawRect(FULL, skia.Paint(Shader=shader, Dither=True))

    return Twin([{"paint": {"linearGradient": line}}], draw)


@SUITE.scene
def card_on_photo() -> Twin:
    """A translucent card that moves over a still photograph."""
    pixels = np.random.default_rng(2).integers(0, 256, (1080, 1920, 4), "u1")
    pixels[..., 3] = 255
    photo = skia.Image.fromarray(pixels)
    card = rounded(260, 160, 20, paint="white/0.6", offset=["120 * cos(2 * time)", 0])

    def draw(canvas: skia.Canvas, t: float) -> None:
        canvas.drawImageRect(photo, FULL, LINEAR)
        canvas.drawRoundRect(box(260, 160, 120 * math.cos(2 * t)), 20, 20, smooth(Color=0x99FFFFFF))

    return Twin([{"paint": {"image": "photo.png"}}, card], draw, pictures={"photo.png": photo})


@SUITE.scene
def turning_pass() -> Twin:
    """A group that turns in space and casts a shadow: a moving mesh under a label."""
    font = skia.Font(skia.Typeface(FONT), 28)
    words = "All access"
    label = {"shape": {"text": {"string": words, "font": FONT, "size": 28}}, "paint": "black"}
    turn = {"rotation3D": "20 * sin(2 * time)"}
    card = rounded(340, 210, 20, effects=[turn], layers=[MESH, label])

    def draw(canvas: skia.Canvas, t: float) -> None:
        shadow = skia.ImageFilters.DropShadow(0, 10, 16, 16, SHADOW)
        canvas.saveLayer(None, skia.Paint(ImageFilter=shadow))
        turn_in_space(canvas, 20 * math.sin(2 * t), 340)
        canvas.clipRRect(skia.RRect.MakeRectXY(box(340, 210), 20, 20), True)
        draw_mesh(canvas, t, box(340, 210))
        canvas.drawString(words, X - font.measureText(words) / 2, Y + 10, font, smooth())
        canvas.restore()

    return Twin([{"layers": [card], "effects": [{"shadow": {"radius": 16, "y": 10}}]}], draw)
