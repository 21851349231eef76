"""Glass, a mask and a blend mode. The mesh in each is moving, so it cannot be kept."""

import skia

from .parts import (
    BLACK,
    FULL,
    MESH,
    WHITE,
    Label,
    box,
    draw_mesh,
    faded,
    gradient,
    hex_of,
    linear,
    rounded,
    smooth,
)
from .suite import Suite, Twin

SUITE = Suite("compositing", goal=1.5)


@SUITE.scene
def frosted_glass() -> Twin:
    """A tinted card that blurs the mesh beneath it."""
    tint = faded(WHITE, 0.25)
    glass = rounded(360, 220, 28, paint={"backdrop": {"blur": 20}})

    def draw(canvas: skia.Canvas, t: float) -> None:
        draw_mesh(canvas, t)
        area = box(360, 220)
        canvas.clipRRect(skia.RRect.MakeRectXY(area, 28, 28), True)
        blur = skia.ImageFilters.Blur(20, 20, skia.TileMode.kClamp)
        canvas.saveLayer(skia.Canvas.SaveLayerRec(area, None, blur, 0))
        canvas.drawPaint(smooth(Color=tint))
        canvas.restore()

    return Twin([MESH, glass, glass | {"paint": hex_of(tint)}], draw)


@SUITE.scene
def text_mask() -> Twin:
    """The mesh, seen only through large text."""
    title = Label("Glaze", 190, BLACK, bold=True)
    inside = skia.Paint(Color=WHITE, Dither=True, BlendMode=skia.BlendMode.kSrcIn)

    def draw(canvas: skia.Canvas, t: float) -> None:
        # The mesh covers all of the text, so one layer of the text's size is enough.
        canvas.saveLayer(box(title.width(), title.size))
        title.draw(canvas)
        draw_mesh(canvas, t, paint=inside)
        canvas.restore()

    return Twin([MESH | {"mask": title.layer()}], draw, background=BLACK)


@SUITE.scene
def overlay_blend() -> Twin:
    """A gradient over the whole canvas that lights the mesh from above, in the overlay mode."""
    light = [0xFFE6E6E6, 0xFF1A1A1A]

    def draw(canvas: skia.Canvas, t: float) -> None:
        draw_mesh(canvas, t)
        canvas.drawRect(FULL, linear(light, (0, 0), (0, 360), BlendMode=skia.BlendMode.kOverlay))

    return Twin([MESH, {"paint": gradient("linear", light), "blendMode": "overlay"}], draw)
