"""The pieces that twins are made of.

Colours are Skia's 0xAARRGGBB, and places are in points from the canvas's centre, as Glaze's
offsets are. Where Skia lacks one of Glaze's defaults, the layers ask for what Skia does, so that
the pictures match: corners are circular, and gradients blend in the device's colour space.
"""

from collections.abc import Sequence
from functools import cache
from typing import Any, NamedTuple

import numpy as np
import skia
import skia_peer as peer

Layer = dict[str, Any]

FULL = skia.Rect(peer.CANVAS_W, peer.CANVAS_H)
X, Y = peer.CENTRE
FONT = "DejaVu Sans"

WHITE, BLACK, GRAY, PALE = 0xFFFFFFFF, 0xFF000000, 0xFF8E8E93, 0xFFF2F2F7
PINK, ORANGE, GREEN, BLUE, PURPLE = 0xFFFF2D55, 0xFFFF9500, 0xFF34C759, 0xFF007AFF, 0xFFAF52DE
ACCENTS = [PINK, ORANGE, GREEN, BLUE, PURPLE]
# This is the colour of Glaze's shadows by default.
SHADOW = 0x54000000


def faded(color: int, opacity: float) -> int:
    return round(255 * opacity) << 24 | color & 0xFFFFFF


# For Glaze


def hex_of(color: int) -> str:
    alpha = color >> 24
    return f"#{color & 0xFFFFFF:06x}" + ("" if alpha == 255 else f"{alpha:02x}")


def hexes(colors: Sequence[int]) -> list[str]:
    return [hex_of(color) for color in colors]


MESH_COLORS = ["red", "purple", "indigo", "orange", "white", "blue", "yellow", "green", "mint"]
MESH: Layer = {
    "paint": {"mesh": {"width": 3, "height": 3, "colors": MESH_COLORS}},
    "behaviors": ["drift"],
}


def rounded(width: float | str, height: float, radius: float, **settings: object) -> Layer:
    shape = {"roundedRectangle": {"cornerRadius": radius, "style": "circular"}}
    return {"shape": shape, "size": [width, height], **settings}


def circle(side: float, **settings: object) -> Layer:
    return {"shape": "circle", "size": [side, side], **settings}


def gradient(kind: str, colors: Sequence[int], **settings: object) -> dict[str, object]:
    return {f"{kind}Gradient": {"colors": hexes(colors), "colorSpace": "device", **settings}}


def shadow(radius: float, color: int, x: float | str = 0, y: float | str = 0) -> dict[str, object]:
    return {"shadow": {"radius": radius, "color": hex_of(color), "x": x, "y": y}}


# For Skia


def box(width: float, height: float, x: float = 0, y: float = 0) -> skia.Rect:
    return skia.Rect.MakeXYWH(X + x - width / 2, Y + y - height / 2, width, height)


def smooth(**settings: object) -> skia.Paint:
    return skia.Paint(AntiAlias=True, **settings)


def stroke(width: float, **settings: object) -> skia.Paint:
    return smooth(Style=skia.Paint.kStroke_Style, StrokeWidth=width, **settings)


def blurred(radius: float, color: int) -> skia.Paint:
    """Skia blurs a circle or a rounded rectangle with this paint by a shortcut, with no layer."""
    blur = skia.MaskFilter.MakeBlur(skia.kNormal_BlurStyle, radius)
    return skia.Paint(Color=color, MaskFilter=blur)


def linear(
    colors: Sequence[int], start: tuple[float, float], end: tuple[float, float], **settings: object
) -> skia.Paint:
    """The ends are in points from the top left. It is dithered, as Glaze's gradients are."""
    shader = skia.GradientShader.MakeLinear([start, end], colors)
    return smooth(Shader=shader, Dither=True, **settings)


@cache
def font_of(size: float, bold: bool) -> skia.Font:
    """Each font is made once, as in an app, so that all frames share Skia's cache of its glyphs."""
    style = skia.FontStyle.Bold() if bold else skia.FontStyle.Normal()
    font = skia.Font(skia.Typeface(FONT, style), size)
    # Otherwise Skia rounds each letter's advance to a whole point, and spaces them unevenly.
    font.setSubpixel(True)
    font.setLinearMetrics(True)
    return font


def draw_mesh(
    canvas: skia.Canvas, t: float, area: skia.Rect = FULL, paint: skia.Paint = peer.MESH_PAINT
) -> None:
    """Draws the twin of `MESH`."""
    peer.draw_triangles(canvas, peer.drift(peer.even_points(3), t), peer.SYSTEM_COLORS, area, paint)


def scale_about(canvas: skia.Canvas, scale: float, x: float = 0, y: float = 0) -> None:
    canvas.translate(X + x, Y + y)
    canvas.scale(scale, scale)
    canvas.translate(-X - x, -Y - y)


def turn_in_space(canvas: skia.Canvas, degrees: float, longer_side: float) -> None:
    """Turns about the upright line through the canvas's centre, as `rotation3D` does."""
    cos, sin = np.cos(np.radians(degrees)), np.sin(np.radians(degrees))
    canvas.translate(X, Y)
    canvas.concat(skia.Matrix.MakeAll(cos, 0, 0, 0, 1, 0, sin / longer_side, 0, 1))
    canvas.translate(-X, -Y)


# For both


class Label(NamedTuple):
    """A line of text that is centred on its place or, if it is `leading`, starts there."""

    string: str
    size: float
    color: int
    x: float = 0
    y: float = 0
    bold: bool = False
    leading: bool = False

    def width(self) -> float:
        return float(font_of(self.size, self.bold).measureText(self.string))

    def centre_x(self) -> float:
        return self.x + self.width() / 2 if self.leading else self.x

    def layer(self) -> Layer:
        weight = "bold" if self.bold else "regular"
        text = {"string": self.string, "font": FONT, "size": self.size, "weight": weight}
        offset = [round(self.centre_x(), 2), self.y]
        return {"shape": {"text": text}, "paint": hex_of(self.color), "offset": offset}

    def draw(self, canvas: skia.Canvas) -> None:
        font = font_of(self.size, self.bold)
        metrics = font.getMetrics()
        left = X + self.centre_x() - self.width() / 2
        baseline = Y + self.y - (metrics.fAscent + metrics.fDescent) / 2
        canvas.drawString(self.string, left, baseline, font, smooth(Color=self.color))


def landscape(width: int, height: int, seed: int) -> skia.Image:
    """Stands in for a photograph: hills under a sky, with noise so that no two pixels agree."""
    random = np.random.default_rng(seed)
    x, y = np.linspace(0, 1, width)[None, :, None], np.linspace(0, 1, height)[:, None, None]
    sky, horizon = random.uniform(40, 200, 3), random.uniform(170, 255, 3)
    pixels = sky + (horizon - sky) * np.minimum(2 * y, 1)
    for level in (0.45, 0.6, 0.75):
        ridge = level + sum(0.2 / k * np.sin(k * x + random.uniform(0, 6)) for k in (5, 13, 37))
        pixels = np.where(y > ridge, sky * (1.2 - level), pixels)
    rgba = np.full((height, width, 4), 255, "u1")
    rgba[..., :3] = (pixels + random.integers(-8, 9, (height, width, 1))).clip(0, 255)
    return skia.Image.fromarray(rgba, colorType=skia.kRGBA_8888_ColorType)
